// A board whose tiles slide, by a press, a drag or by the arrow keys. Each move rewrites the board's text.

import { clamp, html, range } from "../../replay/page/dom.js";
import { Problem } from "./problem.js";

/** @import { Form } from "./form.js" */
/** @import { Job, Picture, Values } from "./tabs.js" */

/** @typedef {{ columns: number, tiles: number[], goal: string | null }} Board */

/** @type {Record<string, number[] | undefined>} Down, and to the right. */
export const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A press that moves less than this is no drag. */
const SLIP_PIXELS = 8;

const SIZES = ["2x3", "3x3", "3x4", "4x4", "5x5", "7x7", "10x10", "16x16"];

export const freshSeed = () => String(Math.floor(Math.random() * 1e6));

/** @type {(cells: string[], columns: number, gap: string) => string} */
export function inRows(cells, columns, gap) {
  const width = cells.reduce((most, cell) => Math.max(most, cell.length), 0);
  const row = (/** @type {number} */ at) => cells.slice(at * columns, (at + 1) * columns);
  const rows = range(0, cells.length / columns).map(row);
  return rows.map((cells) => cells.map((cell) => cell.padStart(width)).join(gap)).join("\n");
}

/** @type {(board: Board) => string} */
const boardText = ({ columns, tiles, goal }) =>
  inRows(tiles.map(String), columns, " ") + (goal ? `\nGoal: ${goal}` : "");

/** @type {(size: string, job: Job) => string} The job, or another if it can't take that size. */
function jobFor(size, { name, goal }) {
  const [rows, columns] = size.split("x").map(Number);
  if (name === "quick" || rows * columns > 16) return "quick";
  return rows * columns > 9 || (goal && size !== "3x3") ? "shortest" : name;
}

/** @type {(form: Form) => Picture} */
export function boardPicture(form) {
  /** @type {Board | null} */
  let board = null;
  /** The text that it stands for. Any other must not be written over. */
  let text = "";
  const isCurrent = () => text === form.sheet.values.text;
  const label = "The board. The arrow keys move the blank";
  const tray = html("div", {
    class: "tray",
    tabindex: 0,
    role: "application",
    "aria-label": label,
  });
  const size = /** @type {HTMLSelectElement} */ (html("select", { "aria-label": "Size" }));
  const shuffler = html("button", { type: "button" }, "Shuffle");

  /** @param {Board} board */
  function draw({ columns, tiles }) {
    const shape = `${tiles.length / columns}x${columns}`;
    size.replaceChildren(
      ...[...new Set([...SIZES, shape])].map((it) => new Option(it, it, false, it === shape)),
    );
    tray.style.setProperty("--columns", String(columns));
    tray.style.setProperty("--side", String(Math.max(columns, tiles.length / columns)));
    const blank = tiles.indexOf(0);
    const isFree = (/** @type {number} */ at) =>
      at % columns === blank % columns || Math.floor(at / columns) === Math.floor(blank / columns);
    /** @type {(tile: number, at: number) => HTMLElement} */
    const cell = (tile, at) =>
      html("div", tile ? { class: isFree(at) ? "piece free" : "piece" } : {}, String(tile || ""));
    tray.replaceChildren(...tiles.map(cell));
  }

  /** @type {(down: number, right: number) => void} Moves the blank along a row or a column. */
  function slide(down, right) {
    if (!board || !isCurrent() || Boolean(down) === Boolean(right)) return;
    const { columns, tiles } = board;
    let blank = tiles.indexOf(0);
    const [column, end] = [(blank % columns) + right, blank + down * columns + right];
    if (column < 0 || column >= columns || end < 0 || end >= tiles.length) return;
    for (const step = Math.sign(down) * columns + Math.sign(right); blank !== end; blank += step) {
      [tiles[blank], tiles[blank + step]] = [tiles[blank + step], 0];
    }
    draw(board);
    form.host.edit({ text: (text = boardText(board)) });
  }

  tray.addEventListener("pointerdown", (press) => {
    const cells = /** @type {HTMLElement[]} */ ([...tray.children]);
    const place = cells.findIndex((cell) => cell === press.target);
    if (!board || place < 0 || press.button !== 0 || !press.isPrimary) return;
    const [{ columns }, blank] = [board, board.tiles.indexOf(0)];
    const down = Math.floor(place / columns) - Math.floor(blank / columns);
    const right = (place % columns) - (blank % columns);
    if (Boolean(down) === Boolean(right)) return;
    const [x, y, side] = [-Math.sign(right), -Math.sign(down), cells[blank].offsetWidth];
    const pushed = range(0, Math.abs(down + right)).map(
      (it) => cells[place + it * (y * columns + x)],
    );
    const drag = new AbortController();
    /** @param {PointerEvent} event */
    function follow({ type, clientX, clientY }) {
      const [dx, dy] = [clientX - press.clientX, clientY - press.clientY];
      const way = type === "pointermove" ? clamp(dx * x + dy * y, 0, side) : 0;
      for (const cell of pushed) cell.style.translate = `${way * x}px ${way * y}px`;
      if (type !== "pointermove") drag.abort();
      const isMeant = Math.hypot(dx, dy) < SLIP_PIXELS || dx * x + dy * y > side / 3;
      if (type === "pointerup" && isMeant) slide(down, right);
    }
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
      addEventListener(type, follow, { signal: drag.signal });
    }
  });
  tray.addEventListener("keydown", (event) => {
    const [down, right] = ARROWS[event.key] ?? [];
    if (down === undefined || event.altKey) return;
    event.preventDefault();
    slide(down, right);
  });

  /** @param {Values} values What changes with it. */
  function shuffle(values = {}) {
    const { job, values: shown } = new Problem(form.tab, { ...form.sheet.values, ...values });
    // Half of all boards can't reach a given goal, so the shuffle must know which is wanted.
    const own = values.job ? null : board?.goal;
    const goal = job.goal ?? (shown.goal || own || "blank-last");
    const flags = [`--size=${size.value}`, `--goal=${goal}`, `--seed=${freshSeed()}`];
    form.host.generate(["slide", "scramble", ...flags], {}, (line) => ({
      ...values,
      text: (line.replaceAll(" / ", "\n") + (own ? `Goal: ${goal}` : "")).trim(),
    }));
  }
  shuffler.addEventListener("click", () => shuffle());
  size.addEventListener("change", () => {
    // A goal that is written out has the old size.
    const goal = form.sheet.values.goal?.replace(/.*\d.*/, "") ?? "";
    shuffle({ job: jobFor(size.value, form.problem().job), goal });
  });
  size.append(...SIZES.map((it) => new Option(it, it, false, it === "3x3")));

  return {
    element: html(
      "div",
      { class: "picture beside" },
      tray,
      html("div", { class: "tools" }, size, shuffler),
    ),
    async refresh(commands, problem) {
      const read = await commands.ask(["board", form.tab.file], problem.files());
      // To draw it again would take a tile from under the finger.
      if (JSON.stringify(read) !== JSON.stringify(board)) tray.replaceChildren();
      [board, text] = [read, problem.values.text];
      if (board && !tray.firstChild) draw(board);
    },
  };
}
