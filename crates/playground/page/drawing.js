// The pictures that are only looked at: a graph as it is typed, and the dice for a coin world.

import { html } from "../../replay/page/dom.js";
import { freshSeed } from "./board.js";

/** @import { Form } from "./form.js" */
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

/** @type {(form: Form) => Picture} */
export function graphPicture(form) {
  // As an image, nothing in it can run.
  const image = html("img", { class: "graph", alt: "The graph" });
  const remark = html("small");
  const tools = dice("nodes", [5, 8, 12, 20], 8, (nodes) => {
    const words = ["pathfind", "--random", nodes, "--seed", freshSeed()];
    form.generate(words, (text) => ({ text: text.trim(), from: "", to: "", edges: "" }));
  });
  return {
    element: html("div", { class: "picture" }, image, remark, tools),
    async refresh(commands) {
      const words = ["pathfind", form.tab.file, ...form.readingFlags(), "--svg", "graph.svg"];
      const { written } = await commands.run(words, form.files());
      const drawing = written["graph.svg"];
      if (drawing) image.setAttribute("src", `data:image/svg+xml,${encodeURIComponent(drawing)}`);
      image.classList.toggle("stale", !drawing);
      remark.textContent = written.stderr.match(/^error: --svg: (.*)/m)?.[1] ?? "";
    },
  };
}

/** @type {(form: Form) => Picture} The player draws the world. */
export const coinsPicture = (form) => ({
  element: dice("columns", [12, 36, 100, 1000], 36, (columns) =>
    form.generate(["world", columns, "25", freshSeed()], (text) => ({ text: text.trim() })),
  ),
});
