// The replay page, in a frame. It follows the page's theme, and stays on the view that was chosen.

import { byId, html, put } from "../../replay/page/dom.js";

/** Runs in the frame, which has no other way to the page. @param {boolean} isOnSearch */
function embed(isOnSearch) {
  const button = /** @type {HTMLElement} */ (document.getElementById("show-search"));
  addEventListener("message", ({ data }) => (document.documentElement.style.colorScheme = data));
  addEventListener("DOMContentLoaded", () => {
    if (isOnSearch) button.click();
    const tell = () => parent.postMessage(button.ariaPressed === "true", "*");
    new MutationObserver(tell).observe(button, { attributes: true });
  });
}

/** The page has the switch of light and dark, and a low frame shows all its facts. */
const STYLE = "<style>#theme { display: none } .has-map #about { max-height: 16dvh }</style>";

const playerFrame = () => document.querySelector("iframe");

let isOnSearch = false;

addEventListener("message", ({ source, data }) => {
  if (source === playerFrame()?.contentWindow) isOnSearch = data === true;
});

export function passThemeOn() {
  playerFrame()?.contentWindow?.postMessage(document.documentElement.style.colorScheme, "*");
}

/** @param {string | undefined} replay */
export function showPlayer(replay) {
  // A new frame each time, as to change one would add a step to Back.
  const srcdoc = `${replay}${STYLE}<script>(${embed})(${isOnSearch})<${"/"}script>`;
  const attributes = { title: "The search, in the player", sandbox: "allow-scripts", srcdoc };
  put("player", ...(replay ? [html("iframe", attributes)] : []));
  playerFrame()?.addEventListener("load", passThemeOn);
}

export async function enlargePlayer() {
  await byId("player").requestFullscreen();
  playerFrame()?.contentWindow?.focus();
}
