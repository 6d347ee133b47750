// One step in words and small pictures: the state taken, its successors, and the frontier.

import { lineage, pathTo } from "./data.js";
import { byId, counted, figure, html, put } from "./dom.js";
import { drawPicture } from "./drawing.js";
import { breakable, labelOf, listed } from "./scenes/scene.js";

/** @import { Search, State, Step, Successor } from "./data.js" */
/** @import { Progress, Scene } from "./scenes/scene.js" */

const BADGES = {
  new: "+ new",
  improved: "↓ improved",
  reopened: "↺ reopened",
  ignored: "× ignored",
  cut: "▽ cut off",
  pruned: "– not tried",
};

/** A short one has only its sign. @param {keyof typeof BADGES} fate */
const badge = (fate, isShort = false) =>
  html("span", { class: `badge ${fate}` }, isShort ? BADGES[fate][0] : BADGES[fate]);

/** @type {(search: Search, id: number) => string} A node's numbers, and how they add up. */
function working({ nodes, columns, weight }, id) {
  const { g, h, f } = nodes[id];
  if (columns.includes("f")) return `f = ${g} + ${weight ? `${weight} × ` : ""}${h} = ${f}`;
  return columns.map((name) => `${name} = ${nodes[id][name]}`).join(", ");
}

/**
 * Why a successor met its fate.
 * @param {Successor} successor
 * @param {Search} search
 * @param {number} taken
 */
function reasonFor({ fate, g, node, rival }, search, taken) {
  const { nodes, rounds, hasCopies } = search;
  const old = rival === null ? null : nodes[rival].g;
  if (node !== null) {
    const sum = working(search, node);
    if (fate === "cut") {
      return `${sum}; ${rounds[0] ? `${rounds[0].measure} is over` : "f is not below"} the bound`;
    }
    return old === null ? sum : `${sum}; g was ${old}`;
  }
  if (rival === null) return "its cost is too large to add up";
  if (hasCopies && lineage(nodes, taken).includes(rival)) return `g = ${g}; already on this path`;
  return Number(g) < Number(old)
    ? `g = ${g} beats ${old}, but the first path is kept`
    : `g = ${g}; seen with g = ${old}`;
}

/** @type {(search: Search, scene: Scene, step: Step, progress?: Progress<State>) => void} */
export function showTaken({ nodes, columns }, scene, { taken, ...step }, progress) {
  const isGoal = step.isGoal || step.isCandidate;
  const node = nodes[taken ?? 0];
  const { state, isBackward } = node;
  const doing = isBackward ? "Expanding backward" : "Expanding";
  put("step-heading", taken === null ? "The start" : isGoal ? "Goal reached" : doing);
  put("written", ...breakable(scene.written(state)));
  const costs = columns.map((name) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, String(node[name]))),
  );
  put("costs", ...costs);
  const path = pathTo(nodes, taken ?? 0);
  drawPicture("taken", (room) => scene.picture(path, path.moves, room, progress));
  byId("taken").ariaLabel = labelOf(scene, state);
}

/** @type {(search: Search, scene: Scene, step: Step) => void} */
export function showSuccessors(search, scene, { taken, successors, pruned }) {
  const { nodes } = search;
  /** @type {(state: Element | "", action: string, fate: keyof typeof BADGES, why: string) => HTMLElement} */
  const item = (state, action, fate, why) => {
    const words = html("div", {}, html("b", {}, action), badge(fate), html("small", {}, why));
    return html("li", { class: fate }, state, words);
  };
  const tried = successors.map((successor) => {
    const id = successor.node ?? successor.rival;
    const state = id === null ? "" : listed(scene, nodes[id].state, nodes[taken ?? 0].state);
    return item(state, successor.action, successor.fate, reasonFor(successor, search, taken ?? 0));
  });
  put("successors", ...tried, ...pruned.map(([action, why]) => item("", action, "pruned", why)));
  const untried = pruned.length > 0 ? `, and ${figure(pruned.length)} not tried` : "";
  put("successors-count", tried.length + pruned.length > 0 ? figure(tried.length) + untried : "");
}

/** @type {Map<number, HTMLElement>} By node. Most rows outlast a step, and are slow to make. */
const frontierRows = new Map();

/** @type {(search: Search, scene: Scene, step: Step) => void} */
export function showFrontier(search, scene, { frontier, frontierSize, successors }) {
  const { nodes, columns, hasCopies, rounds } = search;
  for (const [id, row] of frontierRows) {
    if (frontier.includes(id)) continue;
    row.remove();
    frontierRows.delete(id);
  }
  /** @param {number} id */
  function newRow(id) {
    const { state, isBackward } = nodes[id];
    const side = isBackward
      ? html("span", { class: "from-goal", title: "from the goal" }, "◆")
      : "";
    const numbers = columns.map((name) => String(nodes[id][name]));
    const cells = ["", html("div", {}, listed(scene, state), side), ...numbers];
    return html("tr", {}, ...cells.map((cell) => html("td", {}, cell)));
  }
  const body = byId("frontier");
  const fates = new Map(successors.map(({ node, fate }) => [node, fate]));
  frontier.forEach((id, place) => {
    const [row, fate] = [frontierRows.get(id) ?? newRow(id), fates.get(id)];
    frontierRows.set(id, row);
    if (body.children[place] !== row) body.insertBefore(row, body.children[place] ?? null);
    row.children[0].textContent = String(place + 1);
    row.querySelector(".badge")?.remove();
    if (fate) row.querySelector("div")?.append(badge(fate, scene.isMap));
  });
  // The first row is the next state to be taken.
  byId("frontier-list").scrollTop = 0;
  put("frontier-size", counted(frontierSize, hasCopies && rounds.length === 0 ? "node" : "state"));
  const rest = frontierSize - frontier.length;
  put("frontier-rest", rest > 0 ? `and ${figure(rest)} more` : "");
}
