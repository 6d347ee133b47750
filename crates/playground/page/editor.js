// The box for a file's text, with its lines numbered and the line of a fault marked.

import { html, range } from "../../replay/page/dom.js";

export class Editor {
  #numbers = html("pre", { "aria-hidden": "true" });

  /**
   * @param {string} label
   * @param {string} file
   * @param {number} rows
   */
  constructor(label, file, rows) {
    const plain = { wrap: "off", spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
    this.box = /** @type {HTMLTextAreaElement} */ (
      html("textarea", { name: "text", rows, ...plain })
    );
    this.element = html(
      "label",
      { class: "field" },
      html("span", {}, label, html("code", {}, file)),
      html("div", { class: "editor" }, this.#numbers, this.box),
    );
    this.box.addEventListener("input", () => this.mark(0));
    this.box.addEventListener("scroll", () => (this.#numbers.scrollTop = this.box.scrollTop));
  }

  /** @param {number} line Counted from 1, or 0 for none. */
  mark(line) {
    const { box } = this;
    const lines = box.value.split("\n").length;
    this.#numbers.textContent = `${range(1, lines + 1).join("\n")}\n\n`;
    box.ariaInvalid = String(line > 0);
    box.style.setProperty("--line-number", String(line));
    if (line && document.activeElement !== box) {
      box.scrollTop = ((line - 0.5) / lines) * box.scrollHeight - box.clientHeight / 2;
    }
    this.#numbers.scrollTop = box.scrollTop;
  }
}
