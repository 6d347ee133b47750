// Runs the real commands, in a worker, so that the page stays alive and a search can be stopped.

import { byId } from "../../replay/page/dom.js";

/** @typedef {Record<string, string | Uint8Array<ArrayBuffer>>} Files By the file's name. */
/** @typedef {{ module: WebAssembly.Module, words: string[], files: Files }} Request */

/**
 * @typedef {object} Ran
 * @property {number | null} exit None after a panic, or if the memory filled.
 * @property {Record<string, string>} written With `stdout` and `stderr`, and `panic` if there was one.
 * @property {number} memoryBytes
 */

/** After a run this large the worker is replaced, which is the one sure way to free its memory. */
const HEAVY_BYTES = 48 << 20;

/** Why a run has no result: it was stopped, or a newer one took its place. */
export class Abandoned extends Error {}

export class Commands {
  #module;
  #source = URL.createObjectURL(new Blob([byId("worker").innerHTML], { type: "text/javascript" }));
  #worker = new Worker(this.#source);
  /** @type {((reason: Error) => void) | null} Of the run that is under way. */
  #reject = null;

  static async load() {
    const packed = Uint8Array.from(atob(byId("wasm").innerHTML), (it) => it.charCodeAt(0));
    const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Commands(await WebAssembly.compile(await new Response(bytes).arrayBuffer()));
  }

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * Runs a command line, in place of any that is still running.
   * @param {string[]} words
   * @param {Files} files
   * @param {(stream: string, text: string) => void} hear Is told of `progress` and `stderr` as they come.
   * @returns {Promise<Ran>}
   */
  run(words, files = {}, hear = () => {}) {
    this.stop();
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      this.#worker.onerror = (event) => reject(new Error(event.message ?? "no worker can start"));
      this.#worker.onmessage = ({ data }) => {
        if (Array.isArray(data)) return hear(data[0], data[1]);
        this.#reject = null;
        if (data.memoryBytes > HEAVY_BYTES) this.#replaceWorker();
        resolve(data);
      };
      this.#worker.postMessage({ module: this.#module, words, files });
    });
  }

  /**
   * What a command prints as JSON, or null if it fails.
   * @param {string[]} words
   * @param {Files} [files]
   */
  async ask(words, files) {
    const { exit, written } = await this.run(words, files);
    return exit === 0 ? JSON.parse(written.stdout) : null;
  }

  stop() {
    if (!this.#reject) return;
    this.#replaceWorker();
    this.#reject(new Abandoned());
    this.#reject = null;
  }

  #replaceWorker() {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = new Worker(this.#source);
  }
}
