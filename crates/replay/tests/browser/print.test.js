// The PDF that a page prints, held against what the command found.

import assert from "node:assert/strict";
import { test } from "node:test";

import { EIGHT_JUGS, ROMANIA, STILL, UPRIGHT, open } from "./harness.js";
import { assertClearOfEdges, assertRomaniaIsWhole, sheetsOf, smallestText, textOf } from "./pdf.js";

const numbersOn = (board) => board.filter(Boolean).join("");

/** Prints on both sizes of paper. Each piece of text must be there. */
async function assertPrints(page, pieces) {
  const onScreen = await page.innerText("main");
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    const text = textOf(pdf);
    for (const piece of pieces) assert.ok(text.includes(piece), `${format} lacks ${piece}`);
    assertClearOfEdges(pdf);
    assert.ok(
      sheetsOf(pdf).every((words) => words.length > 0),
      `${format} has a blank sheet`,
    );
    assert.ok(smallestText(pdf) >= 11, `${format} has text of ${smallestText(pdf)} px`);
  }
  assert.equal(await page.innerText("main"), onScreen, "the screen is as it was");
}

test("a puzzle prints its board, its goal and every move, even from a dark phone", async (t) => {
  const { page, result } = await open(t, "task-2", { viewport: UPRIGHT, colorScheme: "dark" });
  const ways = { U: "up", D: "down", L: "left", R: "right" };
  const moves = Array.from(
    result.moves,
    (way, i) => i + 1 + ways[way] + numbersOn(result.path[i + 1]),
  );
  await assertPrints(page, [`${numbersOn(result.path[0])}goal12345678`, ...moves]);
});

test("a search prints its step, its whole frontier, its tree and its charts", async (t) => {
  const { page } = await open(t, "task-2");
  await page.keyboard.press("2");
  for (const step of ["6", "600"]) {
    await page.fill("#slider", step);
    const [rows, cards] = [page.locator("#frontier tr"), page.locator("#tree g:has(> .card)")];
    const shown = [...(await rows.allTextContents()), ...(await cards.allTextContents())];
    assert.ok(shown.length > 15);
    const pieces = [await page.textContent("#written"), "finalpath", "step638", ...shown];
    await assertPrints(
      page,
      pieces.map((piece) => piece.replace(/\s/g, "")),
    );
  }
});

test("a flight prints its whole world, and more moves than the screen lists", async (t) => {
  const { page, result } = await open(t, "numismatics --random 400 --method fast", STILL);
  await assertPrints(
    page,
    result.path.map((y, x) => `(${x},${y})`),
  );
  await page.emulateMedia({ media: "print" });
  await page.waitForFunction(() => document.querySelectorAll("#moves li").length === 400);
  assert.equal(await page.locator("#stage :is(.coin, .collected)").count(), 400);
});

test("jugs print whole", async (t) => {
  const { page, result } = await open(t, `${EIGHT_JUGS} --cost pours`);
  const states = result.path.map((jugs) => `(${jugs})`);
  await assertPrints(page, ["20of20jug1goal10", "0of2jug8", ...states]);
});

test("a search of several sheets prints whole", async (t) => {
  const { page } = await open(t, "pathfind - --algorithm astar", { board: ROMANIA });
  for (const key of ["2", "End"]) await page.keyboard.press(key);
  for (const format of ["A4", "Letter"]) assertRomaniaIsWhole(await page.pdf({ format }));
});
