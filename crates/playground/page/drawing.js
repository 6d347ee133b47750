// The pictures that are only looked at: a graph as it is typed, and the dice for a coin world.

import { html } from "../../replay/page/dom.js";
import { placeOfFault } from "./advice.js";
import { freshSeed } from "./board.js";
import { PLACES, READING } from "./problem.js";

/** @import { Commands } from "./commands.js" */
/** @import { Form } from "./form.js" */
/** @import { Problem } from "./problem.js" */
/** @import { Picture } from "./tabs.js" */

/** @type {(label: string, sizes: number[], usual: number, act: (size: string) => void) => HTMLElement} */
function dice(label, sizes, usual, act) {
  const options = sizes.map(
    (it) => new Option(`${it} ${label}`, String(it), it === usual, it === usual),
  );
  const size = /** @type {HTMLSelectElement} */ (
    html("select", { "aria-label": "Size" }, ...options)
  );
  const button = html("button", { type: "button" }, "Draw at random");
  button.addEventListener("click", () => act(size.value));
  return html("div", { class: "tools" }, size, button);
}

/** A drawing's smallest text has 13.6 px, and is still legible at this scale. */
const LEAST_SCALE = 0.82;
const MOST_LINES_LEFT_OUT = 8;

/** @type {(commands: Commands, problem: Problem) => Promise<{ drawing?: string, remark: string }>} */
async function drawWhatReads(commands, problem) {
  const { file } = problem.tab;
  const flags = [READING, PLACES].flatMap((group) => problem.flagsIn(group));
  const lines = problem.values.text.split("\n");
  /** @type {number[]} */
  const faulty = [];
  while (faulty.length <= MOST_LINES_LEFT_OUT) {
    const text = lines.map((line, at) => (faulty.includes(at + 1) ? "" : line)).join("\n");
    const words = ["pathfind", file, ...flags, "--svg", "graph.svg"];
    const { written } = await commands.run(words, { ...problem.files(), [file]: text });
    const without = `Drawn without line${faulty.length > 1 ? "s" : ""} ${faulty.join(", ")}.`;
    const drawing = written["graph.svg"];
    if (drawing) return { drawing, remark: faulty.length > 0 ? without : "" };
    const { file: name, line } = placeOfFault(written.stderr);
    if (name !== file) return { remark: written.stderr.match(/^error: --svg: (.*)/m)?.[1] ?? "" };
    faulty.push(line);
  }
  return { remark: "" };
}

/** @type {(form: Form) => Picture} */
export function graphPicture({ host }) {
  // As an image, nothing in it can run.
  const image = /** @type {HTMLImageElement} */ (html("img", { alt: "The graph" }));
  image.addEventListener("load", () => {
    const { naturalWidth: width, naturalHeight: height } = image;
    image.style.cssText = `--least: ${LEAST_SCALE * width}px; --ratio: ${width / height}`;
  });
  const frame = html("div", { class: "graph", tabindex: 0 }, image);
  const remark = html("small");
  const tools = dice("nodes", [5, 8, 12, 20], 8, (nodes) => {
    const blank = { from: "", to: "", edges: "", format: "", columns: "", heuristic: "" };
    const unplaced = { positions: "", "edge-costs": "" };
    const words = ["pathfind", "--random", nodes, "--seed", freshSeed()];
    host.generate(words, {}, (text) => ({ text: text.trim(), ...blank, ...unplaced }));
  });
  const enlarger = html("button", { type: "button" }, "Enlarge");
  enlarger.addEventListener("click", () => {
    const closer = html("form", { method: "dialog" }, html("button", {}, "Close"));
    const dialog = html("dialog", {}, closer, frame.cloneNode(true));
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    /** @type {HTMLDialogElement} */ (dialog).showModal();
  });
  tools.append(enlarger);
  return {
    element: html("div", { class: "picture" }, html("div", {}, frame, remark), tools),
    async refresh(commands, problem) {
      const { drawing, remark: words } = await drawWhatReads(commands, problem);
      if (drawing) image.src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
      else image.removeAttribute("src");
      enlarger.toggleAttribute("disabled", !drawing);
      remark.textContent = words;
    },
  };
}

/** @type {(form: Form) => Picture} The player draws the world. */
export const coinsPicture = ({ host }) => ({
  element: dice("columns", [12, 36, 100, 1000], 36, (columns) =>
    host.generate(["world", columns, "25", freshSeed()], {}, (text) => ({ text: text.trim() })),
  ),
});
