// Printing. Drawings are made to measure, but a browser announces a print while the screen's
// layout still holds. So paper's layout is put in force early, and everything is drawn for that.

import { byId } from "./dom.js";

let isPrinting = false;

export const isOnPaper = () => isPrinting;

/** @param {() => void} redraw Called whenever the layout changes to or from paper's. */
export function watchPrinting(redraw) {
  /** @param {boolean} onPaper */
  function layOutFor(onPaper) {
    if (onPaper === isPrinting) return;
    isPrinting = onPaper;
    byId("for-screen").setAttribute("media", onPaper ? "not all" : "screen");
    byId("for-paper").setAttribute("media", onPaper ? "all" : "print");
    if (onPaper) for (const it of document.querySelectorAll("details")) it.open = true;
    redraw();
  }
  const printing = matchMedia("print");
  addEventListener("beforeprint", () => layOutFor(true));
  addEventListener("afterprint", () => layOutFor(printing.matches));
  printing.addEventListener("change", () => layOutFor(printing.matches));
}
