// A board whose tiles slide, by a press or by the arrow keys. Each move rewrites the board's text.

import { html, range } from "../../replay/page/dom.js";

/** @import { Form } from "./form.js" */
/** @import { Job, Picture } from "./tabs.js" */

/** @typedef {{ columns: number, tiles: number[], goal: string | null }} Board */

/** @type {Record<string, number[] | undefined>} Down, and to the right. */
export const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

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
    const cell = (/** @type {number} */ tile) =>
      html("div", tile ? { class: "piece" } : {}, String(tile || ""));
    tray.replaceChildren(...tiles.map(cell));
  }

  /** @type {(down: number, right: number) => void} Moves the blank along a row or a column. */
  function slide(down, right) {
    if (!board || Boolean(down) === Boolean(right)) return;
    const { columns, tiles } = board;
    let blank = tiles.indexOf(0);
    const [column, end] = [(blank % columns) + right, blank + down * columns + right];
    if (column < 0 || column >= columns || end < 0 || end >= tiles.length) return;
    for (const step = Math.sign(down) * columns + Math.sign(right); blank !== end; blank += step) {
      [tiles[blank], tiles[blank + step]] = [tiles[blank + step], 0];
    }
    draw(board);
    form.edit({ text: boardText(board) });
  }

  tray.addEventListener("click", ({ target }) => {
    const place = [...tray.children].findIndex((cell) => cell === target);
    if (!board || place < 0) return;
    const [{ columns }, blank] = [board, board.tiles.indexOf(0)];
    slide(
      Math.floor(place / columns) - Math.floor(blank / columns),
      (place % columns) - (blank % columns),
    );
  });
  tray.addEventListener("keydown", (event) => {
    const [down, right] = ARROWS[event.key] ?? [];
    if (down === undefined || event.altKey) return;
    event.preventDefault();
    slide(down, right);
  });

  function shuffle() {
    // Half of all boards can't reach a given goal, so the shuffle must know which is wanted.
    const goal = form.job().goal ?? (form.values().goal || board?.goal || "blank-last");
    const flags = [`--size=${size.value}`, `--goal=${goal}`, `--seed=${freshSeed()}`];
    const named = board?.goal ? `Goal: ${goal}` : "";
    form.generate(["slide", "scramble", ...flags], (line) => ({
      text: (line.replaceAll(" / ", "\n") + named).trim(),
    }));
  }
  shuffler.addEventListener("click", shuffle);
  size.addEventListener("change", () => {
    form.fill({ ...form.values(), job: jobFor(size.value, form.job()) });
    shuffle();
  });
  size.append(...SIZES.map((it) => new Option(it, it, false, it === "3x3")));

  return {
    element: html(
      "div",
      { class: "picture beside" },
      tray,
      html("div", { class: "tools" }, size, shuffler),
    ),
    forget: () => (board = null),
    async refresh(commands) {
      board = await commands.ask(["board", form.tab.file], form.files());
      if (board) draw(board);
      tray.classList.toggle("stale", !board);
    },
  };
}
