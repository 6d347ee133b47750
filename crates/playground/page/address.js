// The problem, as the part of the address after `#`: `#tab=jugs&capacities=5,3&any=4&v=1`.
// Links are kept for years, so no name or value in one may change its meaning.

/** @import { Tab, Values } from "./tabs.js" */

const ADDRESS_VERSION = "1";

/** Firefox takes no address of a megabyte. */
const LONGEST_ADDRESS = 1_000_000;

/** @type {(text: string) => string} Marks that are safe in a link are left readable. */
const escaped = (text) => text.replace(/%2C|%2F|%3A/g, decodeURIComponent);

const entriesGiven = () => [...new URLSearchParams(location.hash.slice(1))];

/** @type {(tab: Tab, values: Values) => string} */
export function addressOf(tab, values) {
  const given = Object.entries(values).filter(([, value]) => value);
  // With no value at all, it would open the tab's example.
  const problem = given.length ? given : [["job", ""]];
  // The version goes last, since chat programs drop a link's final dots, which a maze may have.
  const entries = [["tab", tab.name], ...problem, ["v", ADDRESS_VERSION]];
  return `#${escaped(String(new URLSearchParams(entries)))}`;
}

/**
 * The tab and the values that the address names, or why it can't be used.
 * @param {Tab[]} tabs
 * @returns {{ tab: Tab, values: Values, refusal?: string }}
 */
export function readProblem(tabs) {
  const {
    v = ADDRESS_VERSION,
    tab: name = tabs[0].name,
    ...values
  } = Object.fromEntries(entriesGiven());
  const tab = tabs.find((it) => it.name === name);
  if (!tab || v !== ADDRESS_VERSION) {
    const cause = tab ? `is for version ${v} of this page` : `names no tab: “${name}”`;
    const refusal = `The link ${cause}. This is an example, not its problem.`;
    return { tab: tabs[0], values: tabs[0].examples[0].values, refusal };
  }
  return { tab, values: Object.keys(values).length ? values : tab.examples[0].values };
}

/** @type {(tab: Tab, values: Values) => string} Names what a form did not take from the address. */
export function leftOut(tab, values) {
  /** @type {Values} */
  const taken = { ...values, v: ADDRESS_VERSION, tab: tab.name };
  const rest = entriesGiven().filter(([name, it]) => taken[name] !== it.replace(/\r\n?/g, "\n"));
  const list = rest.map((entry) => entry.join("=")).join(", ");
  return list && `This part of the link means nothing here, and is left out: ${list}`;
}

/**
 * Says whether the address now holds the problem.
 * @param {string} address
 * @param {boolean} isStep Whether Back should return to the problem before.
 */
export function writeProblem(address, isStep) {
  const fits = address.length <= LONGEST_ADDRESS;
  // An older problem's address would pass for this one's.
  const url = Object.assign(new URL(location.href), { hash: fits ? address : "" });
  try {
    if (url.href !== location.href) history[isStep ? "pushState" : "replaceState"](null, "", url);
    return fits;
  } catch {
    // A course site's frame may forbid it, and browsers refuse a flood of changes.
    return false;
  }
}
