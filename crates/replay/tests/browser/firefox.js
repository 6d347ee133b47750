// The page in stock Firefox, which Playwright cannot drive.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { launchFirefox } from "./browsers.js";
import {
  EIGHT_JUGS,
  MAZE,
  PROJECTOR,
  ROMANIA,
  SIDEWAYS,
  UPRIGHT,
  illegibleText,
  writePage,
} from "./harness.js";
import { assertClearOfEdges, assertRomaniaIsWhole, textOf } from "./pdf.js";

let browser;

before(async () => (browser = await launchFirefox(PROJECTOR)));
after(() => browser?.close());

async function open(t, command, board) {
  const { url, result } = writePage(command, { board });
  const [page, faults] = [await browser.newPage(), []];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  const text = (selector) => page.$eval(selector, (element) => element.textContent);
  return { page, result, text };
}

test("Firefox: the keys play the solution and the search, and the address keeps the step", async (t) => {
  const { page, result, text } = await open(t, "task-2");
  for (const [control, key, move] of [
    ["#speed", "End", 20],
    ["#speed", "PageUp", 19],
    ["#slider", "Home", 0],
    ["#speed", "PageDown", 1],
  ]) {
    await page.focus(control);
    await page.keyboard.press(key);
    const tiles = await page.$eval("#stage", (stage) => stage.ariaLabel.match(/\d/g).map(Number));
    assert.deepEqual(tiles, result.path[move], key);
  }
  for (const [control, offered] of [
    ["#speed", "Pause"],
    ["#last", "Play"],
  ]) {
    await page.focus(control);
    await page.keyboard.press(" ");
    assert.equal(await page.$eval("#play", (button) => button.ariaLabel), offered);
  }
  assert.notEqual(await text("#position"), "Move 20 of 20");
  assert.equal(await page.$eval("#speed", (menu) => menu.value), "1");

  await page.keyboard.press("2");
  await page.keyboard.press("End");
  await page.reload();
  assert.equal(await text("#position"), `Step ${result.visited} of ${result.visited}`);
  assert.equal(await text("#written"), "123/456/780");
});

for (const [command, board] of [
  ["task-2"],
  [`${EIGHT_JUGS} --cost pours`],
  ["numismatics"],
  ["pathfind - --algorithm astar", ROMANIA],
  ["pathfind - --algorithm bfs", MAZE],
]) {
  test(`Firefox: ${command}: all its text can be read on each screen`, async (t) => {
    const { page } = await open(t, command, board);
    for (const viewport of [PROJECTOR, UPRIGHT, SIDEWAYS]) {
      await page.setViewport(viewport);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      assert.deepEqual(await page.evaluate(illegibleText), [], JSON.stringify(viewport));
    }
  });
}

test("Firefox: it prints every move", async (t) => {
  const { page, result } = await open(t, "numismatics --random 160 --method fast");
  const pdf = Buffer.from(await page.pdf({ format: "A4" }));
  const text = textOf(pdf);
  for (const [x, y] of result.path.entries()) assert.ok(text.includes(`(${x},${y})`), `move ${x}`);
  assertClearOfEdges(pdf);
});

test("Firefox: a search of several sheets prints whole", async (t) => {
  const { page } = await open(t, "pathfind - --algorithm astar", ROMANIA);
  for (const key of ["2", "End"]) await page.keyboard.press(key);
  for (const format of ["A4", "Letter"]) {
    assertRomaniaIsWhole(Buffer.from(await page.pdf({ format })));
  }
});
