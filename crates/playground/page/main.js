// Connects the forms, the address and the answer: each change is remembered, drawn and solved.

import { byId, html, put, switchTheme } from "../../replay/page/dom.js";
import { addressOf, leftOut, readProblem, writeProblem } from "./address.js";
import { Answer, copyOnPress, passThemeOn } from "./answer.js";
import { Abandoned, Commands } from "./commands.js";
import { Form } from "./form.js";
import { TABS } from "./tabs.js";

/** @import { Choices, Host } from "./form.js" */
/** @import { Job, Tab } from "./tabs.js" */

/** How long typing must pause before it is acted on. */
const PAUSE_MS = 200;

/** @param {Commands} commands */
async function loadChoices(commands) {
  /** @type {(job: Job) => string} Its words before the file, which many jobs share. */
  const nameOf = (job) => job.command.replace(/ \w+\.txt.*/, "");
  /** @type {Record<string, Choices>} */
  const choices = {};
  for (const name of new Set(TABS.flatMap((tab) => tab.jobs.map(nameOf)))) {
    choices[name] = await commands.ask(["choices", ...name.split(" ")]);
  }
  return (/** @type {Job} */ job) => choices[nameOf(job)];
}

async function start() {
  const [commands, answer] = [await Commands.load(), new Answer()];
  /** @type {Host} */
  const host = { choicesOf: await loadChoices(commands), onChange, generate };
  const forms = TABS.map((tab) => new Form(tab, host));
  let [form] = forms;
  let [timer, lastSpell] = [0, ""];

  /** @param {() => Promise<void>} work It ends early if newer work begins. */
  async function attempt(work) {
    clearTimeout(timer);
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Abandoned)) answer.abandon("× The solver failed", String(error));
    }
  }

  const solve = () =>
    attempt(async () => {
      const [words, files] = [form.words(), form.files()];
      answer.begin(words, files);
      await form.picture?.refresh?.(commands);
      /** @param {string[]} words */
      const run = (words) => commands.run(words, files, (news) => answer.progress(news));
      const early = form.job().answersEarly ? await run(form.words(false)) : null;
      if (early?.exit === 0) answer.foretell(early.written.stdout);
      const ran = early?.exit === null ? early : await run(words);
      form.showFault(ran.exit === 2 ? ran.written.stderr : "");
      answer.end(ran);
    });

  /** @type {Host["generate"]} */
  function generate(words, use) {
    answer.begin(words, {});
    attempt(async () => {
      const ran = await commands.run(words);
      if (ran.exit === 0) {
        use(ran.written.stdout);
        return onChange();
      }
      form.showFault(ran.written.stderr);
      answer.end(ran);
    });
  }

  /** @param {string} spell What is going on, if it is "typing" or "drawing". Each is one step for Back. */
  function onChange(spell = "") {
    const act = () => {
      const isKept = writeProblem(
        addressOf(form.tab, form.values()),
        !spell || spell !== lastSpell,
      );
      put(
        "notice",
        isKept ? "" : "The address can't hold this problem, so a reload would lose it.",
      );
      lastSpell = spell;
      solve();
    };
    commands.stop();
    answer.outdate();
    clearTimeout(timer);
    if (spell) timer = setTimeout(act, PAUSE_MS);
    else act();
  }

  /** @param {Tab} tab */
  function open(tab) {
    form = forms[TABS.indexOf(tab)];
    for (const { element, tab } of forms) {
      element.hidden = element !== form.element;
      byId(`show-${tab.name}`).ariaPressed = String(!element.hidden);
    }
    document.title = `${tab.label} · Search playground`;
  }

  function recall() {
    const { tab, values, refusal } = readProblem(TABS);
    open(tab);
    form.fill(values);
    put("notice", refusal ?? leftOut(tab, form.values()));
    form.picture?.forget?.();
    lastSpell = "";
    solve();
  }

  for (const tab of TABS) {
    const button = html("button", { id: `show-${tab.name}` }, tab.label);
    button.addEventListener("click", () => {
      open(tab);
      onChange();
    });
    byId("tabs").append(button);
  }
  put("forms", ...forms.map((it) => it.element));
  byId("stop").addEventListener("click", () => {
    clearTimeout(timer);
    commands.stop();
    answer.abandon("Stopped");
    byId("solve").focus();
  });
  byId("solve").addEventListener("click", solve);
  byId("theme").addEventListener("click", () => {
    switchTheme();
    passThemeOn();
  });
  copyOnPress(byId("copy-link"), () =>
    location.href.replace(/#.*|$/, () => addressOf(form.tab, form.values())),
  );
  addEventListener("hashchange", recall);
  recall();
}

start().catch((error) => {
  put("notice", `The playground can't start. It needs a browser from mid-2024 on. (${error})`);
});
