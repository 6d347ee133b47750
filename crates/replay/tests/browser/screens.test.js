// Every scene and both views, on a projector and on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  EIGHT_JUGS,
  FIFTEEN,
  MAZE,
  PROJECTOR,
  ROMANIA,
  SIDEWAYS,
  STILL,
  UPRIGHT,
  illegibleText,
  open,
  resize,
} from "./harness.js";

/** A board that is one move from MP1's goal. */
function nearGoal(rows, columns) {
  const tile = (cell) => (cell < 2 ? 1 - cell : cell);
  const row = (_, r) => Array.from({ length: columns }, (_, c) => tile(r * columns + c)).join(" ");
  return Array.from({ length: rows }, row).join("\n");
}

const USUAL = [
  ["task-2 --heuristic h3-with-blank"],
  ["mp1 - --skeleton", FIFTEEN],
  ["task-1 --capacities 4,3 --tap --goal 2,0"],
  [`${EIGHT_JUGS} --cost pours`],
  ["numismatics --random 30 --height 100 --seed 2"],
  ["errand"],
  ["pathfind - --algorithm astar", ROMANIA],
  ["pathfind - --algorithm ids", MAZE],
];

const EXTREME = [
  ["pathfind - --algorithm bidirectional", ROMANIA],
  ["pathfind - --algorithm ucs --moves 8", `S19283746\n${"564738#29\n".repeat(9)}91827364G`],
  ["mp1 -", nearGoal(6, 6)],
  ["mp1 -", nearGoal(15, 15)],
  ["mp1 -", nearGoal(2, 16)],
  [
    "task-1 --capacities 4000000000,3000000000,1,2,3,4,5,6,7,8,9,10,11,12,13,14 --any 1000000000 --cost pours",
  ],
  ["numismatics - --start 9000000000000000001", "9000000000000000001 9000000000000000002 -9"],
];

/** Runs in the browser. Whether all of an element can be seen, with nothing over it. */
function isInView(selector) {
  const element = document.querySelector(selector);
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const isOnTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
  return left >= 0 && right <= innerWidth && isOnTop(top + 2) && isOnTop(bottom - 2);
}

/** Runs in the browser. The controls that are under 44 px in either direction. */
function smallControls() {
  const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 43.99;
  const controls = [...document.querySelectorAll("button, select, input")];
  return controls.filter((it) => isSmall(it.getBoundingClientRect())).map((it) => it.outerHTML);
}

async function checkPhone(page) {
  const inView = async (...selectors) => {
    for (const selector of selectors) assert.ok(await page.evaluate(isInView, selector), selector);
  };
  for (const key of ["1", "Home", "ArrowRight"]) await page.keyboard.press(key);
  await inView(
    ".stage-panel .frame",
    "#caption",
    "[aria-current]",
    "li:has([aria-current]) + li .state",
    "#play",
  );
  assert.deepEqual(await page.evaluate(smallControls), []);
  await page.keyboard.press("End");
  await inView("[aria-current]");
  for (const key of ["2", "Home", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await inView(".taken-panel .frame", "#written", "#frontier .state", "#speed");
}

for (const example of [...USUAL, ...EXTREME]) {
  const [command, board] = example;
  const cells = /\d/.test(board) ? ` (${board.match(/\d+/g).length} numbers)` : "";
  test(`${command}${cells}: it fits each screen, and all its text can be read`, async (t) => {
    const { page } = await open(t, command, { board, ...STILL });
    for (const viewport of [PROJECTOR, UPRIGHT, SIDEWAYS]) {
      await resize(page, viewport);
      assert.deepEqual(await page.evaluate(illegibleText), [], JSON.stringify(viewport));
      const size = await page.$eval("html", (it) => ({
        width: it.scrollWidth,
        height: it.scrollHeight,
      }));
      assert.deepEqual(size, viewport);
      if (viewport !== PROJECTOR && USUAL.includes(example)) await checkPhone(page);
    }
  });
}

test("jugs wrap on a phone, and keep their words", async (t) => {
  const { page } = await open(t, `${EIGHT_JUGS} --cost pours`, { viewport: UPRIGHT });
  const names = page.locator("#stage text", { hasText: "jug" });
  const levels = await names.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().y));
  assert.deepEqual([levels.length, new Set(levels).size], [8, 2]);
});

test("a board too large for its numbers is written out", async (t) => {
  const board = nearGoal(15, 15);
  const { page } = await open(t, "mp1 -", { board, viewport: UPRIGHT });
  assert.ok((await page.innerText("#stage-remark")).includes(board.replaceAll("\n", " / ")));
});

test("Romania fits a small projector, and its convention unfolds", async (t) => {
  const viewport = { width: 1024, height: 640 };
  const { page } = await open(t, "pathfind - --algorithm astar", { board: ROMANIA, viewport });
  for (const view of ["1", "2"]) {
    await page.keyboard.press(view);
    assert.equal(await page.locator(".overflows").count(), 0);
  }
  assert.doesNotMatch(await page.innerText("#facts"), /ties go/);
  await page.click("#facts summary");
  assert.match(await page.innerText("#facts"), /ties go/);
});

test("on the narrowest phone, a search's coins have room", async (t) => {
  const { page } = await open(t, "numismatics", { viewport: { width: 320, height: 568 } });
  await page.keyboard.press("2");
  assert.ok((await page.locator("#taken").boundingBox()).height > 100);
});
