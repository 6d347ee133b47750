// One tab's form: a view of its sheet in the record, to which it reports each change.

import { html } from "../../replay/page/dom.js";
import { flagsNamedIn, placeOfFault } from "./advice.js";
import { Editor } from "./editor.js";
import { Problem, flagsOf, keyOf } from "./problem.js";

/** @import { Files } from "./commands.js" */
/** @import { Sheet } from "./record.js" */
/** @import { Field, Job, Tab, Values } from "./tabs.js" */

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/**
 * @typedef {object} Host What a form asks of the page around it.
 * @property {(values: Values, spell?: string) => void} edit Changes the open tab's values.
 * @property {(way: "undo" | "redo") => void} step
 * @property {(words: string[], files: Files, toValues: (output: string) => Values) => void} generate
 *   Makes a change out of what a command prints.
 */

/** @type {(field: Field) => Control} */
function controlFor({ name, hint, isTick, options, unset = "default" }) {
  if (!options) {
    const plain = { placeholder: hint ?? "", spellcheck: "false", autocapitalize: "off" };
    return /** @type {Control} */ (
      html("input", { name, ...(isTick ? { type: "checkbox" } : plain) })
    );
  }
  const entries = options.map(
    ({ names: [value], help }) => new Option(help ? `${value}: ${help}` : value, value),
  );
  return /** @type {Control} */ (html("select", { name }, new Option(unset, ""), ...entries));
}

/** @type {(control: Control) => control is HTMLInputElement & { type: "checkbox" }} */
const isTickBox = (control) => control.type === "checkbox";

/** @type {(event: Event) => boolean} As against a paste, a cut or a new line. */
const isKeystroke = (event) =>
  event instanceof InputEvent &&
  (event.isComposing ||
    event.inputType.startsWith("deleteContent") ||
    (event.inputType === "insertText" && event.data?.length === 1));

export class Form {
  #fields = html("div", { class: "fields" });
  #examples;
  #jobs;
  #steppers;
  /** @type {Job | null} The job that the controls were made for. */
  #laidOut = null;
  /** @type {Map<Field, Control>} */
  #controls = new Map();
  /** @type {Map<string, Editor>} By the file. */
  #editors = new Map();

  /**
   * @param {Tab} tab
   * @param {Sheet} sheet
   * @param {Host} host
   */
  constructor(tab, sheet, host) {
    this.tab = tab;
    this.sheet = sheet;
    this.host = host;
    if (tab.editor) this.#editors.set(tab.file, new Editor(tab.editor, "text", tab.file, host));
    this.picture = tab.picture?.(this);
    const titles = ["Try an example…", ...tab.examples.map(({ title }) => title)];
    this.#examples = /** @type {HTMLSelectElement} */ (
      html(
        "select",
        { name: "example", "aria-label": "Examples" },
        ...titles.map((title) => new Option(title)),
      )
    );
    this.#steppers = /** @type {const} */ (["undo", "redo"]).map((way) => {
      const [label, key] = way === "undo" ? ["Undo", "Ctrl+Z"] : ["Redo", "Ctrl+Shift+Z"];
      const button = html("button", { type: "button", title: key }, label);
      button.addEventListener("click", () => host.step(way));
      return { way, button };
    });
    const jobs = tab.jobs.map(({ name, label }) => new Option(label, name));
    this.#jobs = /** @type {HTMLSelectElement} */ (html("select", { name: "job" }, ...jobs));
    const job = html("label", { class: "field" }, html("span", {}, "What to find"), this.#jobs);
    const parts = [
      html("div", { class: "tools top" }, this.#examples, ...this.#steppers.map((it) => it.button)),
      jobs.length > 1 && job,
      this.picture?.element,
      this.#editors.get(tab.file)?.element,
      this.#fields,
    ];
    this.element = html(
      "form",
      { id: tab.name, autocomplete: "off" },
      ...parts.filter((it) => !!it),
    );
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.element.addEventListener("input", (event) => this.#hear(event));
  }

  problem() {
    return new Problem(this.tab, this.sheet.values);
  }

  /** @param {Event} event */
  #hear(event) {
    const control = /** @type {Control} */ (event.target);
    // A picture's own controls have no name.
    if (!control.name) return;
    if (control === this.#examples) {
      const { values } = this.tab.examples[this.#examples.selectedIndex - 1] ?? {};
      if (values) this.host.edit(Problem.opening(this.tab, Object.entries(values)).change);
      return;
    }
    const field = this.#laidOut?.fields.find(({ name }) => name === control.name);
    const key = field ? keyOf(field) : control.name;
    const value = isTickBox(control) ? (control.checked ? "yes" : "") : control.value;
    const kind = event instanceof InputEvent && event.inputType;
    this.host.edit({ [key]: value }, isKeystroke(event) ? `${this.tab.name} ${key} ${kind}` : "");
  }

  /** Makes the form say what the record does. */
  show() {
    const problem = this.problem();
    const { job, values } = problem;
    if (job !== this.#laidOut) this.#layOut(problem);
    this.#jobs.value = job.name;
    this.#editors.get(this.tab.file)?.show(values.text);
    for (const [field, control] of this.#controls) {
      const value = values[field.name];
      if (field.file) this.#editors.get(field.file)?.show(value);
      else if (isTickBox(control)) control.checked = value === "yes";
      else if (control.value !== value) control.value = value;
      /** @type {HTMLElement} */ (control.closest(".field")).hidden = !problem.applies(field);
    }
    // What a folded field overrides must not be a surprise.
    for (const flags of this.#fields.querySelectorAll("summary code")) {
      flags.textContent = problem.flagsIn(flags.previousSibling?.textContent ?? "").join(" ");
    }
    const isShown = (/** @type {{ values: Values }} */ example) =>
      Object.entries(values).every(([name, it]) => it === (example.values[name] ?? ""));
    this.#examples.selectedIndex = this.tab.examples.findIndex(isShown) + 1;
    for (const { way, button } of this.#steppers) {
      button.ariaDisabled = String(this.sheet[way].length === 0);
    }
  }

  /** @param {Problem} problem */
  #layOut({ job, values }) {
    this.#laidOut = job;
    this.#controls.clear();
    /** @param {Field} field */
    const labelled = (field) => {
      if (field.file) {
        const editor = new Editor(field.label, field.name, field.file, this.host);
        this.#editors.set(field.file, editor);
        this.#controls.set(field, editor.box);
        return editor.element;
      }
      const control = controlFor(field);
      this.#controls.set(field, control);
      const words = html("span", {}, field.label, html("code", {}, flagsOf(field).join(" ")));
      return html("label", { class: field.isTick ? "field tick" : "field" }, words, control);
    };
    const parts = [...Map.groupBy(job.fields, ({ group }) => group)].flatMap(([group, own]) => {
      if (!group) return own.map(labelled);
      return html(
        "details",
        own.some(({ name }) => values[name]) ? { open: "" } : {},
        html("summary", {}, group, html("code")),
        html("div", { class: "fields" }, ...own.map(labelled)),
      );
    });
    this.#fields.replaceChildren(...parts);
  }

  /**
   * Marks the line or the fields that a refusal names. Gives a way to that line, if there is one.
   * @param {string} stderr Or "", to take the marks away.
   */
  markFault(stderr) {
    const { file, line } = placeOfFault(stderr);
    for (const [name, editor] of this.#editors) editor.mark(name === file ? line : 0);
    const named = flagsNamedIn(stderr.slice(stderr.indexOf("error: ")).split("\n\nUsage:")[0]);
    for (const [field, control] of this.#controls) {
      const isNamed = field.file
        ? field.file === file
        : flagsOf(field).some((it) => named.includes(it));
      control.ariaInvalid = String(isNamed);
      if (isNamed) control.closest("details")?.setAttribute("open", "");
    }
    const editor = this.#editors.get(file);
    return editor && { label: `Go to line ${line}`, act: () => editor.goTo(line) };
  }
}
