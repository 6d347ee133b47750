// What a command gave: its exact text, its command line, and its page in the player.

import { byId, figure, html, put } from "../../replay/page/dom.js";
import { REPLAY_FILE } from "./form.js";
import { commandLine } from "./shell.js";

/** @import { Files, Ran } from "./commands.js" */

/** By the exit code. */
const VERDICTS = ["✓ Done", "× No solution", "× The input has a fault", "× A limit was reached"];

/** With one of these flags, exit code 1 means something else. */
const CHECKS = /^--(expect|audit)\b/;

/** The page's own switch of light and dark works the player too, and a low frame shows all its facts. */
const EMBEDDING = `<style>#theme { display: none } .has-map #about { max-height: 16dvh }</style>
<script>onmessage = ({ data }) => (document.documentElement.style.colorScheme = data)<${"/"}script>`;

export function passThemeOn() {
  const { colorScheme } = document.documentElement.style;
  document.querySelector("iframe")?.contentWindow?.postMessage(colorScheme, "*");
}

/** Where an answer begins, which on a phone is out of sight. */
const FIRST_PART = "form:not([hidden]) .fault:not(:empty), #bar ~ :not(:empty, [hidden])";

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

/** @type {(file: [name: string, text: string]) => HTMLElement} */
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
  #news = "";
  #began = 0;
  #ticker = 0;
  #isCheck = false;
  /** How long the text took, if it came before its page. */
  #foretold = "";
  /** @type {Files} */
  #inputs = {};

  constructor() {
    copyOnPress(byId("copy-answer"), () => this.#stdout);
    copyOnPress(byId("copy-command"), () => byId("command").textContent ?? "");
    byId("enlarge").hidden = !document.fullscreenEnabled;
    byId("enlarge").addEventListener("click", () => byId("player").requestFullscreen());
    byId("jump").addEventListener("click", () => {
      document.querySelector(FIRST_PART)?.scrollIntoView();
    });
  }

  /** The old answer stays a moment, so that the page doesn't blink at each key. */
  outdate() {
    byId("result").ariaBusy = "true";
  }

  /** @type {(words: string[], inputs: Files) => void} */
  begin(words, inputs) {
    this.outdate();
    [this.#began, this.#news, this.#foretold, this.#inputs] = [performance.now(), "", "", inputs];
    this.#isCheck = words.some((word) => CHECKS.test(word));
    put("command", commandLine(words));
    clearInterval(this.#ticker);
    this.#ticker = setInterval(() => {
      this.#say("running", this.#foretold ? "Recording…" : "Searching…", this.#soFar());
    }, QUIET_MS);
  }

  /** @param {string} news */
  progress(news) {
    this.#news = news;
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
    this.#print(stdout);
  }

  /** @param {Ran} ran */
  end({ exit, written }) {
    if (exit !== null) {
      const verdict = exit === 1 && this.#isCheck ? "× The check failed" : VERDICTS[exit];
      // A fault in the input is shown beside the input.
      const stderr = exit === 2 ? "" : written.stderr;
      const detail = this.#foretold + this.#elapsed();
      return this.#show(exit ? "failed" : "done", verdict, { ...written, stderr }, detail);
    }
    const [verdict, cause] = written.panic
      ? ["× The solver failed", `This is a fault of ours: ${written.panic}`]
      : [
          "× Out of memory",
          `This search needs more than the page's ${document.body.dataset.megabytes} MB. Choose another algorithm, or run the command below on a computer.`,
        ];
    this.#show("failed", verdict, { ...written, stderr: written.stderr + cause }, this.#soFar());
  }

  /** @type {(verdict: string, cause?: string) => void} */
  abandon(verdict, cause = "") {
    this.#show("stopped", verdict, { stdout: "", stderr: cause }, this.#soFar());
  }

  /** @type {(state: string, verdict: string, detail: string) => void} */
  #say(state, verdict, detail) {
    byId("result").dataset.state = state;
    // A screen reader hears each change of the verdict, so it is not set again for nothing.
    if (byId("status").textContent !== verdict) put("status", verdict);
    put("detail", detail);
  }

  /** @param {string} stdout */
  #print(stdout) {
    this.#stdout = stdout;
    const unshown = stdout.length - MOST_CHARACTERS_SHOWN;
    put("stdout", stdout.slice(0, MOST_CHARACTERS_SHOWN));
    put("unshown", unshown > 0 ? `Copy gives ${figure(unshown)} more characters.` : "");
    byId("text").hidden = !stdout;
  }

  /** @type {(state: string, verdict: string, written: Files, detail: string) => void} */
  #show(state, verdict, { stdout, stderr, [REPLAY_FILE]: replay }, detail) {
    clearInterval(this.#ticker);
    this.#say(state, verdict, detail);
    this.#print(stdout);
    put("stderr", stderr);
    // A new frame each time, as to change one would add a step to Back.
    const srcdoc = replay + EMBEDDING;
    const frame = { title: "The search, in the player", sandbox: "allow-scripts", srcdoc };
    put("player", ...(replay ? [html("iframe", frame)] : []));
    document.querySelector("iframe")?.addEventListener("load", passThemeOn);
    const files = { ...this.#inputs, ...(replay && { [REPLAY_FILE]: replay }) };
    put("files", ...Object.entries(files).map(saveButton));
    byId("result").ariaBusy = "false";
  }
}
