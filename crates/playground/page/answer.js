// What a command gave: its exact text, its command line, and its page in the player.

import { byId, figure, html, put } from "../../replay/page/dom.js";
import { flagsNamedIn, inPageWords } from "./advice.js";
import { enlargePlayer, showPlayer } from "./player.js";
import { printout, unmarked } from "./printout.js";
import { REPLAY_FILE } from "./problem.js";
import { commandLine } from "./shell.js";

/** @import { Ran } from "./commands.js" */
/** @import { Problem } from "./problem.js" */

/** @typedef {{ label: string, act: () => void }} Remedy */

/** By the exit code. */
const VERDICTS = ["✓ Done", "× No solution", "× The input has a fault", "× A limit was reached"];

/** With one of these flags, exit code 1 means something else. */
const CHECKS = /^--(expect|audit)\b/;

/** Where an answer begins, which on a phone is out of sight. */
const FIRST_PART = "#bar ~ :not(:empty, [hidden])";

/** A search that ends sooner than this shows no progress. */
const QUIET_MS = 200;

/** More would make the page crawl. Copy still gives all of it. */
const MOST_CHARACTERS_SHOWN = 200_000;

/** @type {(ms: number) => string} */
const duration = (ms) => (ms < 1000 ? `${Math.ceil(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

/** @type {(button: HTMLElement, text: () => string) => void} */
export function copyOnPress(button, text) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
    } catch {
      // A site on plain HTTP has no clipboard, and a course site's frame may be denied it.
      const box = /** @type {HTMLTextAreaElement} */ (html("textarea", {}, text()));
      button.after(box);
      box.select();
      button.textContent = document.execCommand("copy") ? "Copied" : "Can't copy";
      box.remove();
      button.focus();
    }
    setTimeout(() => (button.textContent = label), 1500);
  });
}

/** @type {(file: [name: string, text: string | Uint8Array<ArrayBuffer>]) => HTMLElement} */
function saveButton([name, text]) {
  const button = html("button", {}, `Save ${name}`);
  button.addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([text]));
    html("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  return button;
}

export class Answer {
  #stdout = "";
  #stderr = "";
  #news = "";
  #began = 0;
  #ticker = 0;
  /** How long the text took, if it came before its page. */
  #foretold = "";
  /** @type {Problem | undefined} */
  #problem;
  #quick;

  /** @param {() => void} goQuick Asks for a quick solution in place of this one. */
  constructor(goQuick) {
    this.#quick = { label: "Find a quick solution", act: goQuick };
    copyOnPress(byId("copy-answer"), () => unmarked(this.#stdout));
    copyOnPress(byId("copy-command"), () => byId("command").textContent ?? "");
    byId("enlarge").hidden = !document.fullscreenEnabled;
    byId("enlarge").addEventListener("click", enlargePlayer);
    byId("jump").addEventListener("click", () => {
      document.querySelector(FIRST_PART)?.scrollIntoView();
    });
  }

  /**
   * The old answer stays a moment, so that the page doesn't blink at each key, but it can't be taken.
   * @param {Problem} problem
   */
  outdate(problem) {
    [this.#problem, this.#began] = [problem, performance.now()];
    [this.#news, this.#stderr, this.#foretold] = ["", "", ""];
    byId("result").ariaBusy = "true";
    byId("copy-answer").toggleAttribute("disabled", true);
    byId("terminal").hidden = Boolean(problem.prompt());
    put("command", commandLine(problem.words()));
    put("files", ...Object.entries(problem.files()).map(saveButton));
  }

  /** @param {Problem} problem */
  begin(problem) {
    this.outdate(problem);
    clearInterval(this.#ticker);
    this.#ticker = setInterval(() => {
      this.#say("running", this.#foretold ? "Recording…" : "Searching…", this.#soFar());
      // By now the old answer would pass for this one.
      showPlayer(undefined);
      if (!this.#foretold) this.#print("");
      if (!this.#stderr) this.#tell("");
    }, QUIET_MS);
  }

  /** @type {(stream: string, text: string) => void} What a command writes while it runs. */
  hear(stream, text) {
    if (stream === "progress") this.#news = text;
    else if (!text.startsWith("error: ")) this.#tell((this.#stderr += text));
  }

  #elapsed() {
    return duration(performance.now() - this.#began);
  }

  #soFar() {
    return [this.#elapsed(), this.#news].filter(Boolean).join(": ");
  }

  /** @param {string} stdout Of the same command, run without its page. */
  foretell(stdout) {
    this.#foretold = `${this.#elapsed()}; with the player, `;
    this.#say("done", VERDICTS[0], this.#elapsed());
    showPlayer(undefined);
    this.#print(stdout);
  }

  /** @type {(ran: Ran, remedy?: Remedy) => void} */
  end({ exit, written: { stdout, stderr, panic, [REPLAY_FILE]: replay } }, remedy) {
    if (exit === null) {
      const full = `This search needs more than the page's ${document.body.dataset.megabytes} MB. Choose another algorithm, or run the command below on a computer.`;
      this.#tell(stderr + (panic ? `This is a fault of ours: ${panic}` : full));
      const verdict = panic ? "× The solver failed" : "× Out of memory";
      return this.#show("failed", verdict, this.#soFar(), stdout);
    }
    let verdict = VERDICTS[exit];
    if (exit === 1 && replay?.includes('"isPruned":true')) verdict = "× None found";
    if (exit === 1 && this.#problem?.words().some((it) => CHECKS.test(it))) {
      verdict = "× The check failed";
    }
    this.#tell(stderr, remedy);
    this.#show(exit ? "failed" : "done", verdict, this.#foretold + this.#elapsed(), stdout, replay);
  }

  /** @type {(verdict: string, cause?: string) => void} An answer that has come already is kept. */
  abandon(verdict, cause = this.#stderr) {
    this.#tell(cause);
    if (this.#foretold) this.#show("stopped", VERDICTS[0], "The player was stopped", this.#stdout);
    else this.#show("stopped", verdict, this.#soFar());
  }

  /** @param {string} prompt */
  ask(prompt) {
    this.#tell(prompt);
    this.#show("waiting", "Your turn", "");
  }

  /** @type {(state: string, verdict: string, detail: string) => void} */
  #say(state, verdict, detail) {
    byId("result").dataset.state = state;
    // A screen reader hears each change of the verdict, so it is not set again for nothing.
    if (byId("status").textContent !== verdict) put("status", verdict);
    put("detail", detail);
  }

  /** @type {(stderr: string, remedy?: Remedy) => void} */
  #tell(stderr, remedy) {
    const words = this.#problem ? inPageWords(stderr, this.#problem.job) : stderr;
    const { label, act } = remedy ?? (flagsNamedIn(words).includes("--quick") ? this.#quick : {});
    put("stderr", words);
    put("remedy", label ?? "");
    byId("remedy").onclick = act ?? null;
    byId("message").hidden = !words;
  }

  /** @param {string} stdout */
  #print(stdout) {
    this.#stdout = stdout;
    const unshown = unmarked(stdout.slice(MOST_CHARACTERS_SHOWN)).length;
    byId("stdout").replaceChildren();
    for (const block of printout(stdout.slice(0, MOST_CHARACTERS_SHOWN)))
      byId("stdout").append(block);
    put("unshown", unshown > 0 ? `Copy gives ${figure(unshown)} more characters.` : "");
    byId("text").hidden = !stdout;
    byId("copy-answer").removeAttribute("disabled");
  }

  /** @type {(state: string, verdict: string, detail: string, stdout?: string, replay?: string) => void} */
  #show(state, verdict, detail, stdout = "", replay = undefined) {
    clearInterval(this.#ticker);
    this.#say(state, verdict, detail);
    this.#print(stdout);
    showPlayer(replay);
    if (replay) byId("files").append(saveButton([REPLAY_FILE, replay]));
    byId("result").ariaBusy = "false";
  }
}
