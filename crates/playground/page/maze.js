// A maze to paint on, by pointer or by keys. Each stroke rewrites the maze's text.

import { clamp, html, range, svg } from "../../replay/page/dom.js";
import { ARROWS, inRows } from "./board.js";
import { READING } from "./problem.js";

/** @import { Form } from "./form.js" */
/** @import { Picture } from "./tabs.js" */

/**
 * @typedef {object} Maze
 * @property {number} columns
 * @property {number[]} costs Row by row, with 0 for a wall.
 * @property {number | null} start A place among the costs.
 * @property {number[]} goals
 * @property {number} moves
 * @property {boolean} isTour
 */

/** @type {Record<string, number | "start" | "goal" | "dot">} */
const BRUSHES = {
  Wall: 0,
  Open: 1,
  "Cost 3": 3,
  "Cost 9": 9,
  Start: "start",
  Goal: "goal",
  Dot: "dot",
};

/** More would be too small to hit, or to read. */
const MOST_CELLS_PAINTED = 10_000;
const MOST_CELLS_NUMBERED = 1000;

/** @type {(maze: Maze) => string} */
function mazeText({ columns, costs, start, goals }) {
  const hasCosts = costs.some((cost) => cost > 1);
  const cells = costs.map((cost) => (cost ? (hasCosts ? String(cost) : ".") : "#"));
  const lines = [];
  for (const [name, places] of Object.entries({
    start: start === null ? [] : [start],
    goal: goals,
  })) {
    // A mark would hide a cell's cost, or the other mark.
    if (places.every((place) => ["1", "."].includes(cells[place]))) {
      for (const place of places) cells[place] = name[0].toUpperCase();
    } else {
      lines.push(...places.map((at) => `${name}: ${Math.floor(at / columns)}, ${at % columns}`));
    }
  }
  return [inRows(cells, columns, hasCosts ? " " : ""), ...lines].join("\n");
}

/** @type {(maze: Maze, cursor: number) => SVGElement[]} One shape for each kind of cell is quick to draw. */
function mazeShapes({ columns, costs, start, goals }, cursor) {
  /** @type {(kind: string, places: number[], label?: (place: number) => unknown) => SVGElement} */
  function cells(kind, places, label) {
    const corners = places.map((at) => [at % columns, Math.floor(at / columns), at]);
    const d = corners.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");
    const words = corners.flatMap(([x, y, at]) =>
      label ? svg("text", { x: x + 0.5, y: y + 0.72 }, String(label(at))) : [],
    );
    return svg("g", { class: kind }, svg("path", { d }), ...words);
  }
  /** @type {(low: number, high: number) => number[]} */
  const costing = (low, high) => costs.flatMap((it, at) => (it >= low && it <= high ? at : []));
  const costOf = costs.length > MOST_CELLS_NUMBERED ? undefined : costs.at.bind(costs);
  return [
    cells("open", costing(1, 1)),
    cells("wall", costing(0, 0)),
    cells("slow", costing(2, 5), costOf),
    cells("slower", costing(6, Infinity), costOf),
    cells("goal", goals, () => "G"),
    cells("start", start === null ? [] : [start], () => "S"),
    cells("cursor", [cursor]),
  ];
}

/** @type {(form: Form) => Picture} */
export function mazePicture(form) {
  /** @type {Maze | null} */
  let maze = null;
  /** @type {Maze | null} As it was before the stroke under way. */
  let before = null;
  /** The values that it stands for. Any others must not be written over. */
  let values = form.sheet.values;
  let [brush, cursor] = [BRUSHES.Wall, 0];
  /** @type {((place: number) => void) | null} What the stroke under way does to a cell. */
  let stroke = null;

  const label = "The maze. The arrow keys choose a cell, and Space paints it";
  const canvas = svg("svg", {
    class: "canvas",
    tabindex: 0,
    role: "application",
    "aria-label": label,
  });
  const remark = html("small", { "aria-live": "polite" });
  const buttons = Object.entries(BRUSHES).map(([name, value]) => {
    const button = html(
      "button",
      { type: "button", "aria-pressed": String(value === brush) },
      name,
    );
    button.addEventListener("click", () => {
      brush = value;
      for (const other of buttons) other.ariaPressed = String(other === button);
    });
    return button;
  });

  function draw() {
    if (!maze) return canvas.replaceChildren();
    const { columns, costs } = maze;
    cursor = Math.min(cursor, costs.length - 1);
    canvas.setAttribute("viewBox", `0 0 ${columns} ${costs.length / columns}`);
    canvas.style.setProperty("--ratio", String(columns ** 2 / costs.length));
    canvas.replaceChildren(...mazeShapes(maze, cursor));
    const holds = costs[cursor] ? `costs ${costs[cursor]}` : "is a wall";
    remark.textContent = `Paint, or drag S and G. Cell ${Math.floor(cursor / columns)},${cursor % columns} ${holds}.`;
  }

  /** @type {(maze: Maze, from: number) => (place: number) => void} */
  function strokeFrom(maze, from) {
    const { costs, goals } = maze;
    if (brush === "dot") {
      if (!costs[from] || from === maze.start) return () => {};
      maze.goals = goals.includes(from) ? goals.filter((it) => it !== from) : [...goals, from];
      maze.isTour = true;
      return () => {};
    }
    const grabbed = from === maze.start ? "start" : goals.includes(from) ? "goal" : brush;
    const goal = Math.max(goals.indexOf(from), 0);
    // To paint over the same rubs it out.
    const cost = costs[from] === grabbed ? 1 : grabbed;
    return (place) => {
      if (place === maze.start || goals.includes(place)) return;
      if (typeof cost === "number") costs[place] = cost;
      else if (costs[place] && cost === "start") maze.start = place;
      else if (costs[place]) goals[goal] = place;
    };
  }

  /** @param {number} place A fast pointer jumps, so the cells on the way are visited too. */
  function strokeTo(place) {
    if (!maze || !stroke) return;
    const { columns } = maze;
    const [row, column] = [Math.floor(cursor / columns), cursor % columns];
    const [down, right] = [Math.floor(place / columns) - row, (place % columns) - column];
    const steps = Math.max(Math.abs(down), Math.abs(right), 1);
    for (const share of range(1, steps + 1).map((step) => step / steps)) {
      stroke(Math.round(row + down * share) * columns + Math.round(column + right * share));
    }
    cursor = place;
    draw();
  }

  function endStroke() {
    if (!maze || !stroke) return;
    stroke = null;
    if (JSON.stringify(maze) === JSON.stringify(before)) return;
    // The new text says all that these flags said, and no longer that it has eight moves or is a tour.
    const kept = { ...(maze.moves === 8 && { moves: "8" }), ...(maze.isTour && { visit: "all" }) };
    form.host.edit({ text: mazeText(maze), from: "", to: "", wall: "", ...kept });
    values = form.sheet.values;
  }

  /** A second finger shows that the first began a pinch. */
  function cancelStroke() {
    if (stroke) [maze, stroke] = [before, null];
    draw();
  }

  /** @type {(maze: Maze, row: number, column: number) => number} */
  const nearest = ({ columns, costs }, row, column) =>
    clamp(Math.floor(row), 0, costs.length / columns - 1) * columns +
    clamp(Math.floor(column), 0, columns - 1);

  /** @type {(maze: Maze, event: PointerEvent) => number} */
  function placeOf(maze, { clientX, clientY }) {
    const toCells = /** @type {SVGSVGElement} */ (canvas).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toCells);
    return nearest(maze, y, x);
  }

  /** @type {(maze: Maze, place: number) => void} */
  function beginStroke(maze, place) {
    if (values !== form.sheet.values) return;
    before = structuredClone(maze);
    [cursor, stroke] = [place, strokeFrom(maze, place)];
    strokeTo(place);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (!maze || event.button !== 0 || !event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    beginStroke(maze, placeOf(maze, event));
  });
  canvas.addEventListener("pointermove", (event) => maze && strokeTo(placeOf(maze, event)));
  addEventListener("pointerdown", ({ isPrimary }) => isPrimary || cancelStroke());
  canvas.addEventListener("pointercancel", cancelStroke);
  canvas.addEventListener("lostpointercapture", endStroke);
  canvas.addEventListener("keydown", (event) => {
    const [down, right] = ARROWS[event.key] ?? [];
    if (!maze || event.altKey || (down === undefined && event.key !== " ")) return;
    event.preventDefault();
    if (down === undefined) {
      beginStroke(maze, cursor);
      return endStroke();
    }
    cursor = nearest(maze, cursor / maze.columns + down, (cursor % maze.columns) + right);
    draw();
  });

  return {
    element: html(
      "div",
      { class: "picture" },
      html("div", { class: "easel" }, canvas),
      html("div", { class: "tools" }, ...buttons),
      remark,
    ),
    async refresh(commands, problem) {
      const words = ["grid", form.tab.file, ...problem.flagsIn(READING)];
      const read = await commands.ask(words, problem.files());
      if (stroke) return;
      values = form.sheet.values;
      maze = read?.costs.length <= MOST_CELLS_PAINTED ? read : null;
      draw();
      if (!maze) remark.textContent = read ? "This maze is too large to paint." : "";
    },
  };
}
