// A command line, written so that a shell gives each word back unchanged.

/** @type {(word: string) => string} */
const quoted = (word) =>
  /^[\w,.:=/+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** @type {(words: string[]) => string} */
export const commandLine = (words) => words.map(quoted).join(" ");

/** @type {(flag: string, value: string) => string[]} A value must not pass for a flag. */
export const withValue = (flag, value) =>
  value.startsWith("-") ? [`--${flag}=${value}`] : [`--${flag}`, value];
