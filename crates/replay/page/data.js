// The recording that the command wrote into the page. The page only reads it: it never searches.

import { byId } from "./dom.js";

/**
 * @typedef {ArrayLike<number> & Iterable<number>} Numbers
 * @typedef {Numbers | string} State Which it is depends on the scene.
 * @typedef {number | string} Cost Text, where a number might not be written back the same.
 *
 * @typedef {object} Data
 * @property {1} version
 * @property {string} title
 * @property {[label: string, value: string][]} facts
 * @property {string[]} notes
 * @property {[label: "error" | "warning" | "note", text: string][]} messages
 *   What the command said on standard error.
 * @property {TilesData | JugsData | CoinsData | NamedData | GraphData | MazeData} scene
 * @property {Ending | null} ending
 * @property {Search | null} search
 *
 * @typedef {{ kind: "tiles", start: Numbers, columns: number, goal: Numbers }} TilesData
 * @typedef {{ kind: "jugs", start: Numbers, capacities: number[], marks: (number | null)[],
 *   anyJug: boolean, tap: boolean }} JugsData
 * @typedef {{ kind: "coins", start: Numbers, coins: string, columns: number, origin: string }} CoinsData
 *   Heights are counted from `origin`, which may be too large for a number. Of the world's
 *   `columns`, `coins` has those that can come into view.
 * @typedef {{ kind: "named", start: string }} NamedData
 * @typedef {{ kind: "graph", start: string, diagram: Diagram | null, isTour?: true }} GraphData
 * @typedef {{ kind: "maze", start: Numbers, goals: Numbers[], rows: number, columns: number,
 *   cells: string | null, isTour?: true }} MazeData
 *   `cells` has each cell's cost in letters, row by row. 0 is a wall, and -n repeats the last cost
 *   n times. It is null, as is a graph's diagram, if there is too much to draw.
 *   In a tour every goal is to be visited, and a state ends with the number that are left.
 *
 * @typedef {{ width: number, height: number, nodes: DiagramNode[], edges: DiagramEdge[],
 *   startArrow: string | null }} Diagram Lengths are in em, places are centres, and shapes are SVG paths.
 * @typedef {{ name: string, label: string, x: number, y: number, width: number, height: number,
 *   nameY: number, h: string | null, hX: number, hY: number, isGoal: boolean }} DiagramNode
 * @typedef {{ from: number, to: number, isTwoWay: boolean, path: string, arrow: string | null,
 *   cost: string | null, labelX: number, labelY: number }} DiagramEdge
 *
 * @typedef {{ status: "solved", cost: Cost, walk: Walk }
 *   | { status: "unsolvable" | "limit", reason: string, isPruned?: boolean }} Ending
 *   A search is pruned if it ran out of nodes after it had left some paths untried.
 *
 * @typedef {object} Walk
 * @property {{ action: string, change: number[] | string }[]} moves
 *   The distinct moves, each with what it adds to a state's numbers, or the name that it gives.
 * @property {string} codes One character for each move made, counted from `firstCode`.
 * @property {number} firstCode
 * @property {number} length The whole solution's, even if `codes` stops short.
 *
 * @typedef {object} Search Nodes are referred to by their place in `nodes`.
 * @property {TreeNode[]} nodes Oldest first.
 * @property {Step[]} steps Step 0 takes no node, and has the roots on its frontier.
 * @property {Round[]} rounds Those of a deepening search, each with a tree of its own.
 * @property {number[]} path The solution's nodes, as far as the recording has them.
 * @property {("g" | "h" | "f")[]} columns The numbers that mean something. The last is the rank.
 * @property {string | null} weight What h is multiplied by in f.
 * @property {boolean} hasCopies Whether a state may join the frontier although it has a node.
 * @property {"taken" | "generated" | "met" | "proved" | null} finish How the goal was found, if it was.
 * @property {number} totalSteps
 * @property {number} expanded
 * @property {number} reached
 *
 * @typedef {{ parent: number | null, state: State, g: Cost, h: Cost, f: Cost,
 *   isBackward?: true }} TreeNode A backward node's root is a goal.
 * @typedef {{ firstStep: number, measure: "f" | "depth", bound: Cost }} Round
 *
 * @typedef {object} Step
 * @property {number | null} taken
 * @property {boolean} isGoal
 * @property {true} [isCandidate] It is a goal, and the search goes on for a cheaper one.
 * @property {Successor[]} successors
 * @property {[action: string, reason: string][]} pruned Actions that were not tried.
 * @property {number[]} [passed] Copies of expanded states that left the frontier before `taken`.
 * @property {number[]} [givenUp] Nodes that the search took off the frontier unexpanded.
 * @property {number} [backedUp] A new node for an expanded one, which waits again with a higher f.
 * @property {number[]} frontier The best of it after the step, in order.
 * @property {number} frontierSize
 *
 * @typedef {object} Successor
 * @property {string} action
 * @property {"new" | "improved" | "reopened" | "ignored" | "cut"} fate
 * @property {Cost} g
 * @property {number | null} node What it became, unless it was ignored.
 * @property {number | null} rival The node for its state that it was held against.
 */

/**
 * @template [S=State]
 * @typedef {{ moves: number, state: (move: number) => S, isBackward?: boolean }} Path
 *   States 0 to `moves`.
 */

/** @returns {Data} */
export const readData = () => JSON.parse(byId("data").textContent ?? "");

/**
 * The solution's states and actions. With no solution, it is the start alone.
 * @param {Data} data
 * @returns {Path & { action: (move: number) => string }}
 */
export function unpackSolution({ scene: { start }, ending }) {
  if (ending?.status !== "solved") return { moves: 0, state: () => start, action: () => "start" };
  const { moves, codes, firstCode } = ending.walk;
  const made = (/** @type {number} */ move) => moves[codes.charCodeAt(move - 1) - firstCode];
  const action = (/** @type {number} */ move) => (move === 0 ? "start" : made(move).action);
  if (typeof start === "string") {
    return { moves: codes.length, state: (move) => (move ? made(move).change : start), action };
  }
  const width = start.length;
  const numbers = new Float64Array((codes.length + 1) * width);
  numbers.set(start);
  for (let i = width; i < numbers.length; i++) {
    numbers[i] = numbers[i - width] + Number(made(Math.floor(i / width)).change[i % width]);
  }
  const state = (/** @type {number} */ move) => numbers.subarray(move * width, (move + 1) * width);
  return { moves: codes.length, state, action };
}

/**
 * Reads numbers that are written in letters: 0, -1, 1, -2 ... are counted off in base 26, and
 * only each number's last digit is in lower case.
 * @param {string} letters
 */
export function unpackNumbers(letters) {
  const numbers = [];
  let count = 0;
  for (const letter of letters) {
    count = 26 * count + parseInt(letter, 36) - 10;
    if (letter < "a") continue;
    numbers.push(count % 2 ? -(count + 1) / 2 : count / 2);
    count = 0;
  }
  return numbers;
}

/** @type {(search: Search) => "g" | "h" | "f"} The number that stands for a node. */
export const rankOf = ({ columns }) => columns[columns.length - 1];

/** @type {(nodes: TreeNode[], end: number) => number[]} The nodes from a root to this one. */
export function lineage(nodes, end) {
  const back = [];
  for (let /** @type {number | null} */ id = end; id !== null; id = nodes[id].parent) back.push(id);
  return back.reverse();
}

/** @type {(nodes: TreeNode[], end: number) => Path} */
export function pathTo(nodes, end) {
  const [ids, { isBackward }] = [lineage(nodes, end), nodes[end]];
  return { moves: ids.length - 1, state: (move) => nodes[ids[move]].state, isBackward };
}
