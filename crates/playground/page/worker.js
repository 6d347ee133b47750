// Runs one command at a time, each in a fresh instance of the module, as a system starts a process.

import { clockImports } from "./clock.js";

/** @import { Ran, Request } from "./commands.js" */

/** @type {(request: Request) => Ran} */
function execute({ module, words, files }) {
  const inputs = new Map(Object.entries({ ...files, words: JSON.stringify(words) }));
  /** @type {Record<string, string>} */
  const written = { stdout: "", stderr: "" };
  /** @type {(at: number, size: number) => Uint8Array} */
  const bytesAt = (at, size) => new Uint8Array(memory.buffer, at, size);
  /** @type {(at: number, size: number) => string} Rust's writes never part a character. */
  const textAt = (at, size) => new TextDecoder().decode(bytesAt(at, size));

  /** @type {Record<string, (name: number, nameSize: number, at: number, size: number) => unknown>} */
  const page = {
    read_file(name, nameSize, at, size) {
      const file = inputs.get(textAt(name, nameSize));
      if (file === undefined) return -1;
      const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
      if (bytes.length === size) bytesAt(at, size).set(bytes);
      return bytes.length;
    },
    append_file(name, nameSize, at, size) {
      const [file, text] = [textAt(name, nameSize), textAt(at, size)];
      if (file === "progress" || file === "stderr") postMessage([file, text]);
      if (file !== "progress") written[file] = (written[file] ?? "") + text;
    },
  };
  const { exports } = new WebAssembly.Instance(module, { ...clockImports(module), page });
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  let exit = null;
  try {
    exit = /** @type {() => number} */ (exports.run_words)();
  } catch (error) {
    // Rust answers a refusal of more memory with this trap, and with no panic.
    const isFull = error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message);
    if (!isFull) written.panic ??= String(error);
  }
  return { exit, written, memoryBytes: memory.buffer.byteLength };
}

onmessage = ({ data }) => postMessage(execute(data));
