// Opens the built page from disk, and runs the native commands to hold it against.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";

import { launchChromium } from "../../replay/tests/browser/browsers.js";
import { PROJECTOR, folder, runFully } from "../../replay/tests/browser/harness.js";

export const PAGE = new URL("../../../target/playground.html", import.meta.url).href;
export const TABS = ["sliding", "jugs", "coins", "graph", "maze"];

/** One context serves a whole file of tests, since to open one takes longer than most of them. */
let browser, context;

after(() => browser?.close());

export const addressOf = (values) => `${PAGE}#${new URLSearchParams(values)}`;

/** Whether the page has this within itself. */
export const isOwn = (url) => url.startsWith(PAGE) || /^(blob|data|about):/.test(url);

/** Opens a problem. The test fails on any console message, script error or request beyond it. */
export async function open(test, values = {}, { viewport = PROJECTOR, ...media } = {}) {
  browser ??= await launchChromium();
  const permissions = ["clipboard-read", "clipboard-write"];
  context ??= await browser.newContext({ offline: true, hasTouch: true, permissions });
  const [page, faults] = [await context.newPage(), []];
  await page.setViewportSize(viewport);
  await page.emulateMedia({ reducedMotion: "reduce", ...media });
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
  test.after(async () => {
    await page.evaluate(() => localStorage.clear());
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(addressOf(values));
  await answerOf(page);
  return page;
}

/** Waits until the page has dealt with all that was done to it, and gives what it then shows. */
export async function answerOf(page) {
  await page.waitForSelector("#result[aria-busy=false] #status", { timeout: 120_000 });
  return page.evaluate(() => {
    const textOf = (id) => [id, document.getElementById(id).textContent];
    const form = document.querySelector("form:not([hidden])");
    return {
      ...Object.fromEntries(["status", "stdout", "stderr", "command", "notice"].map(textOf)),
      places: form.querySelector("[name=positions]")?.value,
      text: form.querySelector("textarea")?.value,
      replay: document.querySelector("#player iframe")?.srcdoc,
    };
  });
}

/** Does something that changes the address, as a link or Back does. */
export async function move(page, how) {
  await page.evaluate(() => {
    window.moved = new Promise((tell) => addEventListener("hashchange", tell, { once: true }));
  });
  await page.evaluate(...how);
  await page.evaluate(() => window.moved.then(() => {}));
}

export const visit = (page, values) =>
  move(page, [(url) => location.assign(url), addressOf(values)]);

export const follow = (page, values) => visit(page, values).then(() => answerOf(page));

export const goBack = (page) => move(page, [() => history.back()]).then(() => answerOf(page));

/** A part of the tab that is open. */
export const part = (page, selector) => page.locator(`form:not([hidden]) ${selector}`);

export const field = (page, name) => part(page, `[name="${name}"]`);

export const press = (page, name) => part(page, "button").getByText(name, { exact: true }).click();

export const reload = (page) => page.reload().then(() => answerOf(page));

/** The middle of a cell of the maze, on the screen. */
export const pointAt = (page, row, column) =>
  part(page, ".canvas").evaluate(
    (canvas, [x, y]) => new DOMPoint(x, y).matrixTransform(canvas.getScreenCTM()).toJSON(),
    [column + 0.5, row + 0.5],
  );

export async function drag(page, from, to) {
  await part(page, ".canvas").scrollIntoViewIfNeeded();
  const [start, end] = [await pointAt(page, ...from), await pointAt(page, ...to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
  return answerOf(page);
}

let state = 1;
/** Park and Miller's generator, so that every run is the same. */
export const below = (limit) => (state = (state * 48271) % 0x7fffffff) % limit;
export const oneOf = (...values) => values[below(values.length)];

/** Runs the command line that the page shows, as a shell reads it, on the page's text. */
export function runNative({ command, text, places }) {
  const words = execFileSync("sh", ["-c", `printf '%s\\0' ${command}`], { encoding: "utf8" });
  const [file] = command.match(/\w+\.txt/) ?? [];
  if (file) writeFileSync(join(folder, file), text);
  if (places) writeFileSync(join(folder, "places.txt"), places);
  // Which of several shortest solutions it finds depends on the threads and on the cached tables.
  process.env.SLIDE_CACHE_DIR = join(folder, "tables");
  const alone = command.includes("--algorithm tables") ? ["--threads=1"] : [];
  return runFully(words.split("\0").slice(0, -1), { exit: [0, 1, 2, 3] }, ...alone);
}
