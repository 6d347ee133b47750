// What each tab offers: its jobs, each a command, and its fields, each a flag.

import { byId, range } from "../../replay/page/dom.js";
import { boardPicture } from "./board.js";
import { coinsPicture, graphPicture } from "./drawing.js";
import { examplesWith } from "./examples.js";
import { mazePicture } from "./maze.js";

/** @import { Commands } from "./commands.js" */
/** @import { Example } from "./examples.js" */
/** @import { Form } from "./form.js" */

/** @typedef {Record<string, string>} Values By the field's name. `text` is the file's. */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {boolean} [offersFlags] Each entry of its menu is a flag itself, and its name is none.
 * @property {string} [hint] What goes without saying, or an example. It makes the field a text box.
 * @property {boolean} [isTick] A flag with no value.
 * @property {string[]} [menu] Otherwise the menu has what the command offers.
 * @property {string[]} [except] What the command offers, and the menu does not.
 * @property {string} [unset] The menu's entry for leaving the flag out.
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
 * @property {(commands: Commands) => Promise<void>} [refresh] Draws what the text now says.
 * @property {() => void} [forget] The text has changed, so the picture must not write over it.
 */

/**
 * @typedef {object} Tab
 * @property {string} name
 * @property {string} label
 * @property {string} file The name of its text, or "" if it has none.
 * @property {[label: string, rows: number]} [editor]
 * @property {(form: Form) => Picture} [picture]
 * @property {Job[]} jobs
 * @property {Example[]} examples
 */

export const READING = "How to read it";
const RULES = "Your course's rules";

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
    fields: [{ name: "heuristic", label: "Heuristic", unset: "h3, as the task asks" }],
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
    fields: [
      BOARD_GOAL,
      { name: "algorithm", label: "Algorithm", unset: "A*", except: ["auto", "tables"] },
      {
        name: "heuristic",
        label: "Heuristic",
        unset: "Manhattan distance",
        when: isFor(...INFORMED),
      },
      ...rules("UDLR"),
    ],
  },
  {
    name: "shortest",
    label: "A shortest solution, up to 4x4",
    command: "slide solve board.txt --algorithm tables",
    plays: true,
    fields: [BOARD_GOAL, { name: "notation", label: "Moves" }],
  },
  {
    name: "quick",
    label: "A quick solution, for any size",
    command: "slide solve board.txt --quick",
    plays: true,
    fields: [
      BOARD_GOAL,
      { name: "effort", label: "Effort", hint: "one second" },
      { name: "notation", label: "Moves" },
    ],
  },
];

/** @type {Field[]} */
const JUG_FIELDS = [
  { name: "capacities", label: "What each jug holds", hint: "8,5,3" },
  { name: "start", label: "At the start", hint: "the first is full; with a tap, none" },
  { name: "goal", label: "At the end, with _ for any amount", hint: "such as 4,4,_" },
  { name: "any", label: "Or this much in any one jug", hint: "such as 4" },
  {
    name: "cost",
    label: "A step costs",
    unset: "litres: The water that it moves",
    except: ["litres"],
  },
  { name: "tap", label: "There is a tap, and a drain", isTick: true },
  { name: "explain", label: "Say each step in words", isTick: true },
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
  const expect = { name: "expect", label: "Your order of expansion", hint: "the states, in turn" };
  const fields = [...own, ...rules(order)];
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
    {
      name: "audit",
      label: "Audit h: admissible? consistent?",
      command: `${command} --audit`,
      fields: own,
    },
  ];
}

/** @type {(state: string) => Field[]} */
const ends = (state) => [
  { name: "from", label: "Start", hint: state, group: READING },
  { name: "to", label: "Goal", hint: state, group: READING },
  { name: "visit", label: "Goals to visit", group: READING },
];

/** @type {Field[]} */
const GRAPH_FIELDS = [
  ...ends("a name"),
  {
    name: "edges",
    offersFlags: true,
    label: "Edges with no arrow",
    menu: ["directed", "undirected"],
    group: READING,
  },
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
    editor: ["The board, with 0 for the blank", 4],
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
    editor: ["The height of each column's coin", 8],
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
    editor: ["Edges, CSV, DOT or Python", 6],
    picture: graphPicture,
    jobs: mapJobs("graph.txt", GRAPH_FIELDS, "alphabetical"),
    examples: EXAMPLES.graph,
  },
  {
    name: "maze",
    label: "Maze",
    file: "maze.txt",
    editor: ["The maze as text", 4],
    picture: mazePicture,
    jobs: mapJobs("maze.txt --maze", MAZE_FIELDS, "UDLR"),
    examples: EXAMPLES.maze,
  },
];
