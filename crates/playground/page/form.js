// One tab's form. It holds the problem, and makes the command line for it.

import { html } from "../../replay/page/dom.js";
import { Editor } from "./editor.js";
import { withValue } from "./shell.js";
import { READING } from "./tabs.js";

/** @import { Files } from "./commands.js" */
/** @import { Field, Job, Tab, Values } from "./tabs.js" */

/** @typedef {Record<string, [value: string, help: string | null][]>} Choices By the flag. */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/**
 * @typedef {object} Host What a form asks of the page around it.
 * @property {(job: Job) => Choices} choicesOf
 * @property {(spell?: string) => void} onChange
 * @property {(words: string[], use: (output: string) => void) => void} generate
 */

export const REPLAY_FILE = "search.html";

/** @type {(field: Field, choices: Choices) => Control} */
function controlFor({ name, hint, isTick, menu, except, unset = "default" }, choices) {
  if (isTick || hint !== undefined) {
    const plain = { placeholder: hint ?? "", spellcheck: "false", autocapitalize: "off" };
    return /** @type {Control} */ (
      html("input", { name, ...(isTick ? { type: "checkbox" } : plain) })
    );
  }
  const entries = menu?.map((value) => [value]) ?? choices[name];
  const options = entries
    .filter(([value]) => !except?.includes(String(value)))
    .map(([value, help]) => new Option(help ? `${value}: ${help}` : String(value), String(value)));
  return /** @type {Control} */ (html("select", { name }, new Option(unset, ""), ...options));
}

/** @type {(control: Control) => control is HTMLInputElement & { type: "checkbox" }} */
const isTickBox = (control) => control.type === "checkbox";

/** @type {(field: Field) => string[]} */
const flagsOf = ({ name, offersFlags, menu = [] }) => (offersFlags ? menu : [name]);

export class Form {
  #host;
  #editor;
  #examples;
  #jobs;
  #fields = html("div", { class: "fields" });
  #fault = html("pre", { class: "fault", role: "alert" });
  /** @type {Map<Field, Control>} Those of the job that is chosen. */
  #controls = new Map();

  /**
   * @param {Tab} tab
   * @param {Host} host
   */
  constructor(tab, host) {
    this.tab = tab;
    this.#host = host;
    this.#editor = tab.editor && new Editor(tab.editor[0], tab.file, tab.editor[1]);
    this.picture = tab.picture?.(this);
    const titles = tab.examples.map(({ title }) => new Option(title));
    this.#examples = /** @type {HTMLSelectElement} */ (
      html(
        "select",
        { name: "example", "aria-label": "Examples" },
        new Option("Try an example…"),
        ...titles,
      )
    );
    const jobs = tab.jobs.map(({ name, label }) => new Option(label, name));
    this.#jobs = /** @type {HTMLSelectElement} */ (html("select", { name: "job" }, ...jobs));
    const job = html("label", { class: "field" }, html("span", {}, "What to find"), this.#jobs);
    const parts = [
      this.#examples,
      this.picture?.element,
      this.#editor?.element,
      this.#fault,
      jobs.length > 1 && job,
      this.#fields,
    ];
    this.element = html(
      "form",
      { id: tab.name, autocomplete: "off" },
      ...parts.filter((it) => !!it),
    );
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.element.addEventListener("input", ({ target }) =>
      this.#hear(/** @type {Control} */ (target)),
    );
    this.fill(tab.examples[0].values);
  }

  /** @param {Control} control */
  #hear(control) {
    // A picture's own controls have no name.
    if (!control.name) return;
    const example =
      control === this.#examples && this.tab.examples[this.#examples.selectedIndex - 1];
    if (example) this.fill(example.values);
    else if (control === this.#jobs) this.fill(this.values());
    else this.#showWhatApplies();
    if (control !== this.#examples) this.#examples.selectedIndex = 0;
    this.picture?.forget?.();
    this.#host.onChange(["text", "textarea"].includes(control.type) ? "typing" : "");
  }

  job() {
    return this.tab.jobs[this.#jobs.selectedIndex];
  }

  /** @param {Values} values A whole problem. */
  fill(values) {
    const place = this.tab.jobs.findIndex(({ name }) => name === values.job);
    this.#jobs.selectedIndex = Math.max(place, 0);
    const choices = this.#host.choicesOf(this.job());
    this.#controls = new Map(this.job().fields.map((field) => [field, controlFor(field, choices)]));
    this.#layOut(values);
    this.#assign({ text: "", ...values });
  }

  /** @param {Values} values A group is open if one of these is in it. */
  #layOut(values) {
    /** @type {(fields: Field[]) => HTMLElement[]} */
    const labelled = (fields) =>
      fields.map((field) => {
        const flags = flagsOf(field).map((it) => `--${it}`);
        const words = html("span", {}, field.label, html("code", {}, flags.join(" ")));
        const kind = field.isTick ? "field tick" : "field";
        return html(
          "label",
          { class: kind },
          words,
          /** @type {Control} */ (this.#controls.get(field)),
        );
      });
    const { fields } = this.job();
    const groups = [...new Set(fields.flatMap(({ group }) => group ?? []))].map((group) => {
      const own = fields.filter((field) => field.group === group);
      const state = own.some(({ name }) => values[name]) ? { open: "" } : undefined;
      return html(
        "details",
        state,
        html("summary", {}, group),
        html("div", { class: "fields" }, ...labelled(own)),
      );
    });
    this.#fields.replaceChildren(...labelled(fields.filter(({ group }) => !group)), ...groups);
  }

  /** @param {Values} values */
  #assign(values) {
    if (this.#editor && "text" in values) this.#editor.box.value = values.text;
    this.#editor?.mark(0);
    for (const [{ name }, control] of this.#controls) {
      if (!(name in values)) continue;
      if (isTickBox(control)) control.checked = values[name] === "yes";
      else control.value = values[name];
      if (control instanceof HTMLSelectElement && !control.value) control.selectedIndex = 0;
    }
    this.#showWhatApplies();
  }

  #showWhatApplies() {
    const values = this.values();
    for (const [{ when }, control] of this.#controls) {
      /** @type {HTMLElement} */ (control.parentElement).hidden = when?.(values) === false;
    }
  }

  /** @param {Values} values A change that a picture has made. */
  edit(values) {
    this.#assign(values);
    this.#examples.selectedIndex = 0;
    this.#host.onChange("drawing");
  }

  /** @type {(words: string[], toValues: (output: string) => Values) => void} */
  generate(words, toValues) {
    this.#host.generate(words, (output) => this.#assign(toValues(output)));
    this.#examples.selectedIndex = 0;
  }

  /** @returns {Values} */
  values() {
    const entries = [...this.#controls].map(([{ name }, control]) => {
      return [name, isTickBox(control) ? (control.checked ? "yes" : "") : control.value];
    });
    const text = this.#editor && { text: this.#editor.box.value };
    return { job: this.job().name, ...Object.fromEntries(entries), ...text };
  }

  /** @returns {Files} */
  files() {
    return this.#editor ? { [this.tab.file]: this.#editor.box.value } : {};
  }

  /** @param {Field[]} fields */
  #flags(fields) {
    const values = this.values();
    return fields.flatMap(({ name, offersFlags, isTick, when }) => {
      // Pasted into a terminal, a control character would be obeyed, whatever its quotes.
      const value = values[name].replace(/\p{Cc}/gu, " ").trim();
      if (!value || when?.(values) === false) return [];
      return isTick ? `--${name}` : offersFlags ? `--${value}` : withValue(name, value);
    });
  }

  readingFlags() {
    return this.#flags(this.job().fields.filter(({ group }) => group === READING));
  }

  words(withPage = this.job().plays) {
    const { command, fields } = this.job();
    const page = withPage ? ["--html", REPLAY_FILE] : [];
    return [...command.split(" "), ...this.#flags(fields), ...page];
  }

  /** @param {string} stderr Of a command that refused its input, or "" to take the marks away. */
  showFault(stderr) {
    // What clap adds after an empty line is about the terminal.
    const fault = stderr.replace(/\n\n(Usage:|For more information)[^]*/, "").trim();
    this.#fault.textContent = fault;
    const [, file, line] = fault.match(/^error: (\S+?):(\d+): /m) ?? [];
    this.#editor?.mark(file === this.tab.file ? Number(line) : 0);
    /** @type {string[]} */
    const named = fault.slice(fault.indexOf("error: ")).match(/(?<=--)[a-z-]+/g) ?? [];
    for (const [field, control] of this.#controls) {
      const isNamed = flagsOf(field).some((it) => named.includes(it));
      control.ariaInvalid = String(isNamed);
      if (isNamed) control.closest("details")?.setAttribute("open", "");
    }
  }
}
