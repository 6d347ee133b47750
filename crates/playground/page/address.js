// The problem, as the part of the address after `#`: `#tab=jugs&capacities=5,3&any=4&v=1`.
// Links are kept for years, so no name or value in one may change its meaning.

import { Problem } from "./problem.js";

/** @import { Tab, Values } from "./tabs.js" */

const ADDRESS_VERSION = "1";

/** Firefox takes no address of a megabyte. */
const LONGEST_ADDRESS = 1_000_000;

/** @type {(text: string) => string} Marks that are safe in a link are left readable. */
const escaped = (text) => text.replace(/%2C|%2F|%3A/g, decodeURIComponent);

/** @type {(problem: Problem) => string} */
export function addressOf({ tab, values }) {
  const given = Object.entries(values).filter(([, value]) => value);
  // With no value at all, it would open the tab's example.
  const problem = given.length ? given : [["job", ""]];
  // The version goes last, since chat programs drop a link's final dots, which a maze may have.
  const entries = [["tab", tab.name], ...problem, ["v", ADDRESS_VERSION]];
  return `#${escaped(String(new URLSearchParams(entries)))}`;
}

/**
 * The change that the address asks of a tab, if any, and what of it can't be used.
 * @param {Tab[]} tabs
 * @returns {{ tab?: Tab, change?: Values, notice: string }}
 */
export function readAddress(tabs) {
  // A link in a sentence may have taken in the mark after it.
  const hash = location.hash.slice(1).replace(/(?<=&v=\d+)[.,;:!?)\]]+$/, "");
  const all = [...new URLSearchParams(hash)];
  const { v = ADDRESS_VERSION, tab: name = tabs[0].name } = Object.fromEntries(all);
  const tab = tabs.find((it) => it.name === name);
  if (!tab || v !== ADDRESS_VERSION) {
    const cause = tab ? `is for version ${v} of this page` : `names no tab: “${name}”`;
    return { notice: `The link ${cause}, so this is not its problem.` };
  }
  /** @type {[string, string][]} */
  const parts = all
    .filter(([name]) => name !== "v" && name !== "tab")
    .map(([name, value]) => [name, value.replace(/\r\n?/g, "\n")]);
  const example = Object.entries(tab.examples[0].values);
  const { change, leftOut } = Problem.opening(tab, parts.length ? parts : example);
  const list = leftOut.map((part) => part.join("=")).join(", ");
  const notice = list && `This part of the link means nothing here, and is left out: ${list}`;
  return { tab, change, notice };
}

/** Whether the page has been at this address before, so that Back or Forward has led here. */
export const isRevisit = () => history.state === true;

/**
 * Says whether the page's address is now this one.
 * @param {string} address
 * @param {boolean} isStep Whether Back should return to the problem before.
 */
export function writeAddress(address, isStep) {
  const fits = address.length <= LONGEST_ADDRESS;
  // An older problem's address would pass for this one's.
  const url = Object.assign(new URL(location.href), { hash: fits ? address : "" });
  try {
    history[isStep && url.href !== location.href ? "pushState" : "replaceState"](true, "", url);
    return fits;
  } catch {
    // A course site's frame may forbid it, and browsers refuse a flood of changes.
    return false;
  }
}
