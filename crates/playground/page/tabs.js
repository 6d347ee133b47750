// What each tab offers: its jobs, each a command, and its fields, each a flag.

import { byId, range } from "../../replay/page/dom.js";
import { boardPicture } from "./board.js";
import { coinsPicture, graphPicture } from "./drawing.js";
import { examplesWith } from "./examples.js";
import { mazePicture } from "./maze.js";
import { PLACES, READING } from "./problem.js";

/** @import { Commands } from "./commands.js" */
/** @import { Example } from "./examples.js" */
/** @import { Form } from "./form.js" */
/** @import { Problem } from "./problem.js" */

/** @typedef {Record<string, string>} Values By the field's name. `text` is the file's. */

/** @typedef {{ names: string[], help?: string | null }} MenuEntry Any later names are aliases. */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string} [key] Its name in the record, if another job gives its own another meaning.
 * @property {string} [file] It is the text of this file.
 * @property {boolean} [offersFlags] Each entry of its menu is a flag itself, and its name is none.
 * @property {string} [hint] What goes without saying, or an example. It makes the field a text box.
 * @property {boolean} [isTick] A flag with no value.
 * @property {string[]} [menu] Otherwise the menu has what the command offers.
 * @property {string[]} [except] What the command offers, and the menu does not.
 * @property {MenuEntry[]} [options] The menu, once `loadOptions` has run.
 * @property {string} [unset] The menu's entry for leaving it empty.
 * @property {string[]} [otherwise] The command's words while it is empty.
 * @property {string} [prompt] It can't be left empty, and this says so.
 * @property {string} [group] The heading under which it is folded away.
 * @property {(values: Values) => boolean} [when]
 */

/**
 * @typedef {object} Job
 * @property {string} name
 * @property {string} label
 * @property {string} command Its first words.
 * @property {Field[]} fields
 * @property {boolean} [plays] Whether it has a search or a solution to show.
 * @property {boolean} [answersEarly] To record its search takes the longer, so the text comes first.
 * @property {string} [goal] A board's goal, where the command fixes it.
 */

/**
 * @typedef {object} Picture
 * @property {HTMLElement} element
 * @property {(commands: Commands, problem: Problem) => Promise<void>} [refresh] Draws what the text says.
 */

/**
 * @typedef {object} Tab
 * @property {string} name
 * @property {string} label
 * @property {string} file The name of its text, or "" if it has none.
 * @property {string} [editor] Its text's label.
 * @property {(form: Form) => Picture} [picture]
 * @property {Job[]} jobs
 * @property {Example[]} examples
 */

const RULES = "Your course's rules";

/** @type {Field[]} */
const LIMITS = [
  { name: "state-limit", label: "Most states", hint: "", group: "Limits" },
  { name: "time-limit", label: "Most seconds", hint: "", group: "Limits" },
];

/** @type {Field} */
const COUNT = {
  name: "expect-count",
  label: "Your count, or the key's",
  hint: "empty, to see every course's",
  otherwise: ["--counts"],
};
const WHY = { name: "why", label: "Why is my count different?" };

const INFORMED = ["greedy", "astar", "weighted", "ida", "beam", "hill", "bnb", "rbfs"];

/** @type {(...names: string[]) => (values: Values) => boolean} */
const isFor =
  (...names) =>
  (values) =>
    !values.algorithm || names.includes(values.algorithm);

/** @type {(order: string) => Field[]} */
const rules = (order) =>
  [
    { name: "convention", label: "Course" },
    { name: "order", label: "Order", hint: order },
    { name: "ties", label: "Ties" },
    { name: "duplicates", label: "Repeats" },
    { name: "goal-test", label: "Goal test" },
    { name: "count-goal", label: "Count goal", menu: ["yes", "no"] },
    { name: "backtrack", label: "Go back", menu: ["yes", "no"], when: isFor("hill") },
    { name: "sideways", label: "Go sideways", menu: ["yes", "no"], when: isFor("hill") },
    { name: "depth", label: "Depth limit", hint: "3", when: isFor("dls") },
    { name: "width", label: "Beam", hint: "2", when: isFor("beam") },
    { name: "weight", label: "Weight of h", hint: "2", when: isFor("weighted") },
  ].map((field) => ({ ...field, group: RULES }));

/** @type {Field} */
const BOARD_GOAL = {
  name: "goal",
  label: "Goal: blank-first, spiral or a board",
  hint: "blank-last",
};

/** @type {Field[]} */
const BOARD_SEARCH = [
  { name: "heuristic", label: "Heuristic", unset: "Manhattan distance", when: isFor(...INFORMED) },
  ...rules("UDLR"),
  ...LIMITS,
];
const BOARD_ALGORITHM = { name: "algorithm", label: "Algorithm", except: ["auto", "tables"] };

/** Each choice of one or more of them. */
const QUIRKS = range(1, 8).map((bits) =>
  ["count-blank", "parent-estimate", "count-goal"].filter((_, at) => (bits >> at) & 1).join(),
);

/** @type {Job[]} */
const SLIDING_JOBS = [
  {
    name: "mp1",
    label: "MP1's trace",
    command: "mp1 board.txt",
    plays: true,
    answersEarly: true,
    goal: "blank-first",
    fields: [
      {
        name: "loop",
        offersFlags: true,
        label: "Search",
        menu: ["skeleton", "handout"],
        unset: "textbook A*",
      },
      { name: "quirks", label: "The skeleton's quirks", menu: QUIRKS, unset: "none" },
      ...LIMITS,
    ],
  },
  {
    name: "counts",
    label: "MP1's count under every convention",
    command: "mp1 board.txt --counts",
    goal: "blank-first",
    fields: [],
  },
  {
    name: "css324",
    label: "CSS324's task 2",
    command: "task-2 board.txt",
    plays: true,
    answersEarly: true,
    goal: "blank-last",
    fields: [
      {
        name: "heuristic",
        key: "task-heuristic",
        label: "Heuristic",
        unset: "h3, as the task asks",
      },
    ],
  },
  {
    name: "compare",
    label: "CSS324's counts for every heuristic",
    command: "task-2 board.txt --compare",
    goal: "blank-last",
    fields: [],
  },
  {
    name: "course",
    label: "Any goal, algorithm and heuristic",
    command: "slide solve board.txt",
    plays: true,
    fields: [BOARD_GOAL, { ...BOARD_ALGORITHM, unset: "A*" }, ...BOARD_SEARCH],
  },
  {
    ...WHY,
    command: "slide solve board.txt",
    fields: [
      COUNT,
      BOARD_GOAL,
      { ...BOARD_ALGORITHM, unset: "A*", otherwise: ["--algorithm", "astar"] },
      ...BOARD_SEARCH,
    ],
  },
  {
    name: "shortest",
    label: "A shortest solution, up to 4x4",
    command: "slide solve board.txt --algorithm tables",
    plays: true,
    fields: [BOARD_GOAL, { name: "notation", label: "Moves" }, LIMITS[1]],
  },
  {
    name: "quick",
    label: "A quick solution, for any size",
    command: "slide solve board.txt --quick",
    plays: true,
    fields: [
      BOARD_GOAL,
      // By the clock, a link would give another answer each time.
      { name: "effort", label: "Effort", hint: "300", otherwise: ["--effort", "300"] },
      { name: "notation", label: "Moves" },
    ],
  },
];

/** @type {Field[]} */
const JUG_FIELDS = [
  { name: "capacities", label: "What each jug holds", hint: "8,5,3" },
  { name: "start", label: "At the start", hint: "the first is full; with a tap, none" },
  { name: "goal", label: "At the end, with _ for any amount", hint: "4,4,_" },
  { name: "any", label: "Or this much in any one jug", hint: "such as 4" },
  { name: "cost", label: "A step costs", unset: "litres, as the task asks" },
  { name: "tap", label: "There is a tap, and a drain", isTick: true },
  { name: "explain", label: "Say each step in words", isTick: true },
  {
    name: "algorithm",
    label: "Algorithm",
    unset: "uniform-cost, as the task asks",
    except: ["bidirectional"],
  },
  ...rules("").filter(({ name }) => name !== "order"),
  ...LIMITS,
];

/**
 * @param {string} file
 * @param {Field[]} own
 * @param {string} order An example of `--order`.
 * @returns {Job[]}
 */
function mapJobs(file, own, order) {
  const command = `pathfind ${file}`;
  const algorithm = { name: "algorithm", label: "Algorithm" };
  const expect = {
    name: "expect",
    label: "Your order of expansion",
    hint: "the states, in turn",
    prompt: "Type the states in the order in which you expanded them, and they will be checked.",
  };
  const fields = [...own, ...rules(order), ...LIMITS];
  return [
    {
      name: "search",
      label: "Run a search",
      command,
      plays: true,
      fields: [{ ...algorithm, unset: "a cheapest path" }, ...fields],
    },
    { name: "compare", label: "Compare the algorithms", command: `${command} --compare`, fields },
    {
      name: "expect",
      label: "Check an order worked by hand",
      command,
      fields: [expect, { ...algorithm, unset: "any" }, ...fields],
    },
    { ...WHY, command, fields: [COUNT, { ...algorithm, unset: "any" }, ...fields] },
    {
      name: "audit",
      label: "Audit h: admissible? consistent?",
      command: `${command} --audit`,
      fields: [...own, ...LIMITS],
    },
  ];
}

/** @type {(state: string) => Field[]} */
const ends = (state) => [
  { name: "from", label: "Start", hint: state, group: READING },
  { name: "to", label: "Goal", hint: state, group: READING },
  { name: "visit", label: "Goals to visit", group: READING },
];

const DISTANCES = ["euclidean", "manhattan", "great-circle"];

/** @type {Field[]} */
const GRAPH_FIELDS = [
  {
    name: "heuristic",
    label: "Heuristic",
    menu: [...DISTANCES, "zero"],
    unset: "the text's own h",
  },
  ...ends("a name"),
  {
    name: "edges",
    offersFlags: true,
    label: "Edges with no arrow",
    menu: ["directed", "undirected"],
    group: READING,
  },
  { name: "format", label: "The text's form", except: ["maze"], group: READING },
  { name: "columns", label: "An edge's columns", hint: "from,to,cost", group: READING },
  { name: "positions", label: "Each node's name, x and y", file: "places.txt", group: PLACES },
  { name: "edge-costs", label: "An edge costs", unset: "what the text says", group: PLACES },
];

/** @type {Field[]} */
const MAZE_FIELDS = [
  {
    name: "heuristic",
    label: "Heuristic",
    menu: ["manhattan", "octile", "euclidean", "chebyshev", "zero"],
  },
  ...ends("row,column"),
  { name: "moves", label: "Neighbours", group: READING },
  { name: "wall", label: "Walls", hint: "#", group: READING },
];

const EXAMPLES = examplesWith(byId("romania").innerHTML.trim());

/** @type {Tab[]} */
export const TABS = [
  {
    name: "sliding",
    label: "Sliding puzzle",
    file: "board.txt",
    editor: "The board, with 0 for the blank",
    picture: boardPicture,
    jobs: SLIDING_JOBS,
    examples: EXAMPLES.sliding,
  },
  {
    name: "jugs",
    label: "Jugs",
    file: "",
    jobs: [{ name: "", label: "", command: "task-1", plays: true, fields: JUG_FIELDS }],
    examples: EXAMPLES.jugs,
  },
  {
    name: "coins",
    label: "Coins",
    file: "coins.txt",
    editor: "The height of each column's coin",
    picture: coinsPicture,
    jobs: [
      {
        name: "",
        label: "",
        command: "numismatics coins.txt",
        plays: true,
        fields: [{ name: "start", label: "The ship's first height", hint: "such as 12" }],
      },
    ],
    examples: EXAMPLES.coins,
  },
  {
    name: "graph",
    label: "Graph",
    file: "graph.txt",
    editor: "Edges, CSV, DOT or Python",
    picture: graphPicture,
    jobs: mapJobs("graph.txt", GRAPH_FIELDS, "alphabetical"),
    examples: EXAMPLES.graph,
  },
  {
    name: "maze",
    label: "Maze",
    file: "maze.txt",
    editor: "The maze as text",
    picture: mazePicture,
    jobs: mapJobs("maze.txt --maze", MAZE_FIELDS, "UDLR"),
    examples: EXAMPLES.maze,
  },
];

/** @param {Commands} commands Fills the menus from the commands, so that they can't fall behind. */
export async function loadOptions(commands) {
  /** @type {Record<string, Record<string, MenuEntry[]>>} By the words before the file. */
  const offered = {};
  for (const { command, fields } of TABS.flatMap(({ jobs }) => jobs)) {
    const words = command.replace(/ \w+\.txt.*/, "");
    offered[words] ??= await commands.ask(["choices", ...words.split(" ")]);
    for (const field of fields.filter((it) => it.hint === undefined && !it.isTick && !it.file)) {
      const all = field.menu?.map((it) => ({ names: [it] })) ?? offered[words][field.name];
      field.options = all.filter(({ names }) => !field.except?.includes(names[0]));
    }
  }
}
