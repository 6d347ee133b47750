// Connects the record to its views: each change is kept, shown in the form and the address, and solved.

import { byId, html, put, switchTheme } from "../../replay/page/dom.js";
import { addressOf, isRevisit, readAddress, writeAddress } from "./address.js";
import { Answer, copyOnPress } from "./answer.js";
import { Abandoned, Commands } from "./commands.js";
import { Form } from "./form.js";
import { passThemeOn } from "./player.js";
import { Problem } from "./problem.js";
import { WorkRecord } from "./record.js";
import { TABS, loadOptions } from "./tabs.js";

/** @import { Host } from "./form.js" */
/** @import { Values } from "./tabs.js" */

/** How long changes must pause before they are solved. A lone one, by a press, does not wait. */
const PAUSE_MS = 200;

/** @param {(way: "undo" | "redo") => void} step It takes the place of each box's own Undo. */
function bindUndo(step) {
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // On a keyboard of another script, the key's place decides.
    const key = (/^[a-z]$/i.test(event.key) ? event.key : event.code.slice(3)).toUpperCase();
    if (key !== "Z" && !(key === "Y" && event.ctrlKey)) return;
    event.preventDefault();
    step(key === "Y" || event.shiftKey ? "redo" : "undo");
  });
  addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    step(event.inputType === "historyUndo" ? "undo" : "redo");
  });
}

async function start() {
  const [record, { style }] = [new WorkRecord(), document.documentElement];
  const { work } = record;
  style.colorScheme = work.theme;
  const commands = await Commands.load();
  await loadOptions(commands);

  /** @type {Host} */
  const host = {
    edit: (values, spell) => onChange(record.change(form.sheet, values, spell), Boolean(spell)),
    step: (way) => record.step(form.sheet, way) && onChange(true),
    generate: (words, files, toValues) =>
      attempt(async () => {
        answer.outdate(form.problem());
        const ran = await commands.run(words, files);
        if (ran.exit === 0) host.edit(toValues(ran.written.stdout));
        else answer.end(ran);
      }),
  };
  const answer = new Answer(() => host.edit({ job: "quick" }));
  const forms = TABS.map((tab) => {
    const { change } = Problem.opening(tab, Object.entries(tab.examples[0].values));
    return new Form(tab, (work.sheets[tab.name] ??= { values: change, undo: [], redo: [] }), host);
  });
  let form = forms.find(({ tab }) => tab.name === work.tab) ?? forms[0];
  let [timer, lastChange, isStep] = [0, -Infinity, false];
  /** @type {Values | null} The open tab's, before Back began to show its older problems. */
  let beforeBack = null;

  /** @param {() => Promise<void>} task It ends early if a newer one begins. */
  async function attempt(task) {
    clearTimeout(timer);
    try {
      await task();
    } catch (error) {
      if (!(error instanceof Abandoned)) answer.abandon("× The solver failed", String(error));
    }
  }

  const solve = () =>
    attempt(async () => {
      const problem = form.problem();
      answer.begin(problem);
      await form.picture?.refresh?.(commands, problem);
      const prompt = problem.prompt();
      if (prompt) return answer.ask(prompt);
      /** @param {string[]} words */
      const run = (words) => commands.run(words, problem.files(), (...it) => answer.hear(...it));
      const early = problem.job.answersEarly ? await run(problem.words(false)) : null;
      if (early?.exit === 0) answer.foretell(early.written.stdout);
      const ran = early?.exit === null ? early : await run(problem.words());
      answer.end(ran, form.markFault(ran.exit === 2 ? ran.written.stderr : ""));
    });

  /** Brings the form up to date with the record, and sets the old answer aside. */
  function show() {
    work.tab = form.tab.name;
    for (const { element, tab } of forms) {
      element.hidden = element !== form.element;
      byId(`show-${tab.name}`).ariaPressed = String(!element.hidden);
    }
    document.title = `${form.tab.label} · Search playground`;
    form.show();
    commands.stop();
    answer.outdate(form.problem());
  }

  /** @type {(address: string, notice?: string) => void} */
  function keep(address, notice = "") {
    const isInAddress = writeAddress(address, isStep);
    [isStep, work.address] = [false, location.hash];
    const loss = `A reload would lose ${isInAddress ? "the other tabs, and Undo" : "your work"}`;
    const warning = record.save() ? "" : `${loss}: this browser can't store it.`;
    put("notice", notice || warning);
  }

  /** @type {(isNew: boolean, isTyping?: boolean) => void} */
  function onChange(isNew, isTyping = false) {
    const isFlurry = isTyping || performance.now() < lastChange + PAUSE_MS;
    [lastChange, beforeBack] = [performance.now(), null];
    isStep ||= isNew;
    show();
    clearTimeout(timer);
    const act = () => {
      keep(addressOf(form.problem()));
      solve();
    };
    if (!isFlurry) return act();
    // A reload may come before the pause does.
    record.save();
    timer = setTimeout(act, PAUSE_MS);
  }

  /** @param {boolean} isKnown Whether the record has taken in this address, and may be newer. */
  function followAddress(isKnown) {
    const isOwn = isKnown || !location.hash;
    const { tab, change, notice } = isOwn ? { notice: "" } : readAddress(TABS);
    if (tab && change) {
      const isPassing = tab !== form.tab;
      // Back only passes through a tab on its way to another, and leaves it as it was.
      if (isPassing && beforeBack) record.change(form.sheet, beforeBack);
      form = forms[TABS.indexOf(tab)];
      const blank = Object.fromEntries(Object.keys(change).map((key) => [key, ""]));
      const now = { ...blank, ...form.sheet.values };
      beforeBack = isRevisit() ? { ...now, ...(isPassing ? {} : beforeBack) } : null;
      record.change(form.sheet, change);
    }
    isStep = false;
    show();
    keep(isOwn ? addressOf(form.problem()) : location.hash, notice);
    solve();
  }

  for (const other of forms) {
    const button = html("button", { id: `show-${other.tab.name}` }, other.tab.label);
    button.addEventListener("click", () => {
      form = other;
      onChange(true);
    });
    byId("tabs").append(button);
  }
  put("forms", ...forms.map((it) => it.element));
  bindUndo(host.step);
  byId("stop").addEventListener("click", () => {
    clearTimeout(timer);
    commands.stop();
    answer.abandon("Stopped");
    byId("solve").focus();
  });
  // It appears where Stop was, under the second half of a double click.
  byId("solve").addEventListener("click", ({ detail }) => detail < 2 && solve());
  byId("theme").addEventListener("click", () => {
    switchTheme();
    passThemeOn();
    work.theme = style.colorScheme;
    record.save();
  });
  copyOnPress(byId("copy-link"), () =>
    location.href.replace(/#.*|$/, () => addressOf(form.problem())),
  );
  addEventListener("hashchange", () => followAddress(false));
  followAddress(isRevisit() && location.hash === work.address);
}

start().catch((error) => {
  put("notice", `The playground can't start. It needs a browser from mid-2024 on. (${error})`);
});
