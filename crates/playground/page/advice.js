// A command's messages, put so that they can be followed on the page.

import { flagsOf } from "./problem.js";

/** @import { Job } from "./tabs.js" */

const FLAG = /(?<![\w-])--[a-z][a-z-]*/g;

/** What clap says of a command line, and the same of a form. */
const REWORDINGS = /** @type {const} */ ([
  [/\n\n(Usage:|For more information)[^]*/, ""],
  [/the following required arguments were not provided:\s*/, "this also needs "],
  [/the argument (?=“)/, ""],
  [/<(“.*”)>/, "$1"],
  [/”\|“/g, "” or “"],
]);

/** @type {(message: string) => string[]} Those in the command's own words, not in a line that it quotes. */
export const flagsNamedIn = (message) => message.replace(/^ +\d+ \|.*/gm, "").match(FLAG) ?? [];

/** @type {(stderr: string) => { file: string, line: number }} Those that a refusal names, or "" and 0. */
export function placeOfFault(stderr) {
  const [, file = "", line = 0] = stderr.match(/^error: (\S+?):(\d+): /m) ?? [];
  return { file, line: Number(line) };
}

/** @type {(stderr: string, job: Job) => string} */
export function inPageWords(stderr, { fields, command }) {
  const labels = new Map(fields.flatMap((it) => flagsOf(it).map((flag) => [flag, it.label])));
  let words = stderr;
  if (words.includes("\n\nFor more information")) {
    const labelled = (/** @type {string} */ whole, /** @type {string} */ flag) =>
      labels.has(flag) ? `“${labels.get(flag)}”` : whole;
    words = words.replace(/'?(--[a-z-]+)(?: \[?<[^>]*>\]?)?'?/g, labelled);
    for (const [from, to] of REWORDINGS) words = words.replace(from, to);
  }
  const own = [...labels.keys(), ...command.split(" "), "--quick", "--html"];
  const lacking = new Set(flagsNamedIn(words).filter((flag) => !own.includes(flag)));
  const remark = `\nThis form has no ${[...lacking].join(" or ")}. For that, use the command below.`;
  return words.trim() + (lacking.size > 0 ? remark : "");
}
