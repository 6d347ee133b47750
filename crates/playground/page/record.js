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

/** @typedef {"sessionStorage" | "localStorage"} Store A window's own, and the one that outlasts it. */

/** @type {(store: Store) => Work | null} */
function read(store) {
  try {
    const stored = JSON.parse(window[store].getItem(KEY) ?? "");
    return stored.sheets ? stored : null;
  } catch {
    // It is empty, or a course site's frame forbids it.
    return null;
  }
}

/** @type {(store: Store, work: Work) => boolean} Says whether it could. */
function write(store, work) {
  try {
    window[store].setItem(KEY, JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class WorkRecord {
  /** @type {Work} Its own comes first, so that two windows don't disturb each other. */
  work = read("sessionStorage") ??
    read("localStorage") ?? { tab: "", address: "", theme: "", sheets: {} };
  #saved = this.#storable();
  #spell = { name: "", until: 0, isMore: false };

  /** Says whether the work would now survive a reload. */
  save() {
    const [sheets, shared] = [this.#storable(), read("localStorage")?.sheets ?? {}];
    for (const [tab, sheet] of Object.entries(sheets)) {
      shared[tab] = shared[tab] ? this.#join(shared[tab], this.#saved[tab], sheet) : sheet;
    }
    this.#saved = sheets;
    const isSaved = write("sessionStorage", { ...this.work, sheets });
    write("localStorage", { ...this.work, sheets: shared });
    return isSaved;
  }

  /** @returns {Work["sheets"]} */
  #storable() {
    const sheets = Object.entries(this.work.sheets).map(([tab, { values, undo, redo }]) => {
      return [tab, { values, undo: newest(undo), redo: newest(redo) }];
    });
    return Object.fromEntries(sheets);
  }

  /**
   * All windows share the sheet that outlasts them. If another has changed it, this one's values
   * are one more change to it, so that Undo reaches the work of both.
   * @type {(shared: Sheet, before: Sheet | undefined, now: Sheet) => Sheet}
   */
  #join(shared, before, now) {
    if (now.values === before?.values) return shared;
    if (isSame(shared, before)) return now;
    const isMore = this.#spell.isMore && isSame(shared.values, before?.values);
    const reverse = Object.keys({ ...shared.values, ...now.values })
      .map((key) => [key, shared.values[key] ?? ""])
      .filter(([key, value]) => value !== (now.values[key] ?? ""));
    if (!isMore && reverse.length > 0) shared.undo.push(Object.fromEntries(reverse));
    return { values: now.values, undo: newest(shared.undo), redo: [] };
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
    const isMore =
      spell !== "" && spell === this.#spell.name && performance.now() < this.#spell.until;
    const reverse = this.#apply(sheet, Object.fromEntries(news));
    if (!isMore) sheet.undo.push(reverse);
    sheet.redo = [];
    this.#spell = { name: spell, until: performance.now() + SPELL_MS, isMore };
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
    this.#spell = { name: "", until: 0, isMore: false };
    return Object.fromEntries(before);
  }
}
