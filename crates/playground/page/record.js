// The one record of the user's work: every field of every tab, shown or not, and the changes that
// led there. The forms and the address are views of it.

/** @import { Values } from "./tabs.js" */

/**
 * @typedef {object} Sheet One tab's work. A change is kept as the values that would reverse it.
 * @property {Values} values
 * @property {Values[]} undo Oldest first.
 * @property {Values[]} redo
 */

/** @typedef {{ tab: string, address: string, theme: string, sheets: Record<string, Sheet> }} Work */

/** It ends with the format's version, so that no page writes over what it can't read. */
const KEY = "search-playground-1";

/** A window's own comes first, so that two don't disturb each other. The other outlasts it. */
const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/** Browsers store about five million characters, and to write them at each key would be slow. */
const MOST_CHARACTERS_OF_CHANGES = 200_000;

/** Typing is one change until it pauses for this long. */
const SPELL_MS = 1000;

/** @type {(changes: Values[]) => Values[]} The newest that fit, and at least one. */
function newest(changes) {
  let room = MOST_CHARACTERS_OF_CHANGES;
  const lastLeftOut = changes.findLastIndex(
    (change, at) => (room -= Object.entries(change).join().length) < 0 && at < changes.length - 1,
  );
  return changes.slice(lastLeftOut + 1);
}

export class WorkRecord {
  /** @type {Work} */
  work = { tab: "", address: "", theme: "", sheets: {} };
  #spell = { name: "", until: 0 };

  constructor() {
    for (const store of STORES) {
      try {
        const stored = JSON.parse(window[store].getItem(KEY) ?? "");
        if (stored.sheets) return Object.assign(this, { work: stored });
      } catch {
        // It is empty, or a course site's frame forbids it.
      }
    }
  }

  /** Says whether the work would now survive a reload. */
  save() {
    const sheets = Object.entries(this.work.sheets).map(([tab, { values, undo, redo }]) => {
      return [tab, { values, undo: newest(undo), redo: newest(redo) }];
    });
    const text = JSON.stringify({ ...this.work, sheets: Object.fromEntries(sheets) });
    const saved = STORES.map((store) => {
      try {
        window[store].setItem(KEY, text);
        return true;
      } catch {
        return false;
      }
    });
    return saved[0];
  }

  /**
   * Says whether this is a new change, and not nothing or more of the last.
   * @param {Sheet} sheet
   * @param {Values} values
   * @param {string} spell Names a run of keys that are undone together.
   */
  change(sheet, values, spell = "") {
    const news = Object.entries(values).filter(([key, it]) => it !== (sheet.values[key] ?? ""));
    if (news.length === 0) return false;
    const isMore = spell && spell === this.#spell.name && performance.now() < this.#spell.until;
    const reverse = this.#apply(sheet, Object.fromEntries(news));
    if (!isMore) sheet.undo.push(reverse);
    sheet.redo = [];
    this.#spell = { name: spell, until: performance.now() + SPELL_MS };
    return !isMore;
  }

  /** @type {(sheet: Sheet, way: "undo" | "redo") => boolean} Says whether there was a change to take. */
  step(sheet, way) {
    const change = sheet[way].pop();
    if (change) sheet[way === "undo" ? "redo" : "undo"].push(this.#apply(sheet, change));
    return Boolean(change);
  }

  /** @type {(sheet: Sheet, values: Values) => Values} Gives what they replace. */
  #apply(sheet, values) {
    const before = Object.keys(values).map((key) => [key, sheet.values[key] ?? ""]);
    sheet.values = { ...sheet.values, ...values };
    this.#spell.name = "";
    return Object.fromEntries(before);
  }
}
