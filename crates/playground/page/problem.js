// What a tab's values mean: the job, the fields that it shows, and its command line.

import { withValue } from "./shell.js";

/** @import { Files } from "./commands.js" */
/** @import { Field, Tab, Values } from "./tabs.js" */

export const REPLAY_FILE = "search.html";

/** The groups of fields that decide what a text means, and so what its picture shows. */
export const [READING, PLACES] = ["How to read it", "Coordinates"];

/** @type {(field: Field) => string[]} */
export const flagsOf = ({ name, offersFlags, menu = [] }) =>
  (offersFlags ? menu : [name]).map((it) => `--${it}`);

/** @type {(field: Field) => string} Its name in the record. */
export const keyOf = ({ key, name }) => key ?? name;

/** @type {(field: Field, value?: string) => string} The value as the field holds it, or else "". */
function taken({ isTick, options, file }, value = "") {
  if (isTick) return value === "yes" ? value : "";
  if (options) return options.find(({ names }) => names.includes(value))?.names[0] ?? "";
  return file ? value : value.replaceAll("\n", " ");
}

export class Problem {
  /**
   * @param {Tab} tab
   * @param {Values} all The record's, of which only the job's own count.
   */
  constructor(tab, all) {
    this.tab = tab;
    this.job = tab.jobs.find(({ name }) => name === all.job) ?? tab.jobs[0];
    const own = this.job.fields.map((field) => [field.name, taken(field, all[keyOf(field)])]);
    /** @type {Values} */
    this.values = { job: this.job.name, ...Object.fromEntries(own) };
    if (tab.file) this.values.text = all.text ?? "";
  }

  /**
   * The change to a record that opens a link or an example, and the parts that mean nothing.
   * @param {Tab} tab
   * @param {[name: string, value: string][]} parts
   */
  static opening(tab, parts) {
    const given = Object.fromEntries(parts);
    const { job, values } = new Problem(tab, given);
    const own = job.fields.map((field) => [keyOf(field), taken(field, given[field.name])]);
    /** @type {(part: [string, string]) => boolean} */
    const isUsed = ([name, value]) => {
      const field = job.fields.find((it) => it.name === name);
      if (!field) return !value || values[name] === value;
      return given[name] === value && (!value || taken(field, value) !== "");
    };
    /** @type {Values} */
    const change = { job: job.name, text: values.text ?? "", ...Object.fromEntries(own) };
    return { change, leftOut: parts.filter((part) => !isUsed(part)) };
  }

  /** @param {Field} field */
  applies({ when }) {
    return when?.(this.values) !== false;
  }

  /** @type {(field: Field) => string[]} */
  #wordsOf(field) {
    // Pasted into a terminal, a control character would be obeyed, whatever its quotes.
    const value = this.values[field.name].replace(/\p{Cc}/gu, " ").trim();
    if (!this.applies(field)) return [];
    if (!value) return field.otherwise ?? [];
    if (field.isTick || field.offersFlags) return [`--${field.isTick ? field.name : value}`];
    return withValue(field.name, field.file ?? value);
  }

  /** @param {string} group */
  flagsIn(group) {
    return this.job.fields.flatMap((field) => (field.group === group ? this.#wordsOf(field) : []));
  }

  words(withPage = this.job.plays) {
    const flags = this.job.fields.flatMap((field) => this.#wordsOf(field));
    return [...this.job.command.split(" "), ...flags, ...(withPage ? ["--html", REPLAY_FILE] : [])];
  }

  /** @returns {Files} */
  files() {
    const more = this.job.fields.filter((field) => field.file && this.#wordsOf(field).length > 0);
    const files = more.map(({ file, name }) => [file, this.values[name]]);
    return Object.fromEntries(this.tab.file ? [[this.tab.file, this.values.text], ...files] : []);
  }

  /** What must be typed before there is anything to run. */
  prompt() {
    return this.job.fields.find((field) => field.prompt && !this.#wordsOf(field).length)?.prompt;
  }
}
