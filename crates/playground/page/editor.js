// The box for a file's text, with its lines numbered and the line of a fault marked.

import { clamp, html, put, range } from "../../replay/page/dom.js";

/** @import { Host } from "./form.js" */

/** A box with more would make the page crawl. */
const MOST_MEGABYTES = 5;

export class Editor {
  #numbers = html("pre", { "aria-hidden": "true" });
  #text = "";
  /** Whether the last change was of one character. */
  #isTyping = false;

  /**
   * @param {string} label
   * @param {string} name Of the value that it shows.
   * @param {string} file
   * @param {Host} host
   */
  constructor(label, name, file, host) {
    const plain = { wrap: "off", spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
    const id = `editor-${file}`;
    this.box = /** @type {HTMLTextAreaElement} */ (html("textarea", { id, name, ...plain }));
    const chooser = /** @type {HTMLInputElement} */ (html("input", { type: "file", hidden: "" }));
    const opener = html("button", { type: "button" }, "Open…");
    this.element = html(
      "div",
      { class: "field" },
      html("span", {}, html("label", { for: id }, label), opener, chooser),
      html("div", { class: "editor" }, this.#numbers, this.box),
    );

    /** @param {File | undefined} chosen It is decoded as the commands decode a file. */
    async function open(chosen) {
      if (!chosen) return;
      if (chosen.size > MOST_MEGABYTES << 20) {
        return put(
          "notice",
          `${chosen.name} is over ${MOST_MEGABYTES} MB. Use the command for it.`,
        );
      }
      const [path, bytes] = [`./${chosen.name}`, new Uint8Array(await chosen.arrayBuffer())];
      host.generate(["text", path], { [path]: bytes }, (text) => ({ [name]: text }));
    }
    opener.addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
      open(chooser.files?.[0]);
      chooser.value = "";
    });
    this.element.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    this.element.addEventListener("drop", (event) => {
      if (event.dataTransfer?.files.length) event.preventDefault();
      open(event.dataTransfer?.files[0]);
    });
    this.box.addEventListener("scroll", () => (this.#numbers.scrollTop = this.box.scrollTop));
  }

  /** @param {string} text */
  show(text) {
    const { box } = this;
    const old = box.value;
    if (old !== text) {
      // The caret goes to where the two differ, as it does after a box's own Undo.
      let same = 0;
      while (same < text.length && old.at(-1 - same) === text.at(-1 - same)) same++;
      box.value = text;
      box.selectionStart = box.selectionEnd = text.length - same;
    }
    if (text !== this.#text) this.#isTyping = Math.abs(text.length - this.#text.length) <= 1;
    this.#text = text;
    const lines = text.split("\n").length;
    box.rows = clamp(lines + 1, 5, 12);
    this.#numbers.textContent = `${range(1, lines + 1).join("\n")}\n\n`;
    this.mark(0);
  }

  /** @param {number} line Counted from 1, or 0 for none. */
  mark(line) {
    this.box.ariaInvalid = String(line > 0);
    this.box.style.setProperty("--line-number", String(line));
    // The line that is being typed stays in sight.
    if (line && !this.#isTyping) this.#scrollTo(line);
    this.#numbers.scrollTop = this.box.scrollTop;
  }

  /** @param {number} line */
  goTo(line) {
    const end = this.box.value.split("\n", line).join("\n").length;
    this.box.setSelectionRange(end, end);
    this.box.focus();
    this.#scrollTo(line);
  }

  /** @param {number} line */
  #scrollTo(line) {
    const { box } = this;
    box.scrollTop = line * parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2;
  }
}
