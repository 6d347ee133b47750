// What a command printed, laid out for any width. The elements' text is exactly the command's.

import { html } from "../../replay/page/dom.js";

/** In the browser a table's cells begin with these, by their alignment. See `plain_text::Table`. */
const [LEFT, RIGHT] = ["\x1e", "\x1f"];
const CELL = new RegExp(`[${LEFT}${RIGHT}][^${LEFT}${RIGHT}]*`, "g");

/** @type {(stdout: string) => string} */
export const unmarked = (stdout) => stdout.replaceAll(LEFT, "").replaceAll(RIGHT, "");

/** @type {(line: string) => string} Sentences may wrap, but a board or a maze must not. */
const kindOf = (line) =>
  [LEFT, RIGHT].includes(line[0]) ? "table" : /[a-z]{2}/.test(line) ? "words" : "figure";

/** @type {(lines: string[]) => HTMLElement} */
function tableOf(lines) {
  const rows = lines.map((line, at) => {
    const cells = (line.match(CELL) ?? []).map((cell) => {
      const look = cell[0] === RIGHT ? "number" : cell.trim().length > 24 ? "long" : "";
      return html(at ? "td" : "th", { class: look }, cell.slice(1));
    });
    return html("tr", {}, ...cells);
  });
  return html("table", {}, ...rows);
}

/** @type {(stdout: string) => HTMLElement[]} */
export function printout(stdout) {
  /** @type {{ kind: string, lines: string[] }[]} */
  const blocks = [];
  for (const line of stdout.split(/(?<=\n)/)) {
    const kind = kindOf(line);
    if (blocks.at(-1)?.kind !== kind) blocks.push({ kind, lines: [] });
    blocks.at(-1)?.lines.push(line);
  }
  return blocks.map(({ kind, lines }) =>
    kind === "table"
      ? html("div", { class: "table", tabindex: 0 }, tableOf(lines))
      : html("pre", { class: kind }, lines.join("")),
  );
}
