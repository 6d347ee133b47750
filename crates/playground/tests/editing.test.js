// Making a problem: by typing, by pointer, by touch and by keys.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { UPRIGHT } from "../../replay/tests/browser/harness.js";
import { answerOf, field, follow, goBack, open, part, runNative } from "./harness.js";

const ROOM = { tab: "maze", text: "S....\n.....\n....G" };

/** The middle of a cell of the maze, on the screen. */
const pointAt = (page, row, column) =>
  part(page, ".canvas").evaluate(
    (canvas, [x, y]) => new DOMPoint(x, y).matrixTransform(canvas.getScreenCTM()).toJSON(),
    [column + 0.5, row + 0.5],
  );

async function drag(page, from, to) {
  const [start, end] = [await pointAt(page, ...from), await pointAt(page, ...to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
  return answerOf(page);
}

const press = (page, name) => part(page, "button").getByText(name, { exact: true }).click();

test("tiles slide by touch and by keys, and never off the board", async (t) => {
  const page = await open(t, { job: "css324", text: "1 2 3\n4 5 6\n7 8 0" }, { viewport: UPRIGHT });
  await part(page, ".piece").getByText("7").tap();
  assert.equal((await answerOf(page)).text, "1 2 3\n4 5 6\n0 7 8");
  await part(page, ".piece").getByText("2").tap();
  for (const key of ["ArrowLeft", "ArrowDown", "ArrowUp"]) await part(page, ".tray").press(key);
  const { text, stdout } = await answerOf(page);
  assert.equal(text, "1 2 3\n0 5 6\n4 7 8");
  assert.match(stdout, /Path cost = 3\n/);
});

test("Back gives again what was typed before a slide rewrote it", async (t) => {
  const page = await open(t);
  await field(page, "text").fill("312475068 # mine");
  const typed = await answerOf(page);
  await part(page, ".tray").press("ArrowUp");
  assert.notEqual((await answerOf(page)).text, typed.text);
  assert.deepEqual(await goBack(page), typed);
});

test("a slide keeps the goal that the text names", async (t) => {
  const page = await open(t, { job: "shortest", text: "2 1 / 0 3\ngoal: 2 0 / 3 1" });
  await part(page, ".tray").press("ArrowRight");
  assert.match((await answerOf(page)).stdout, /Goal: 2 0 \/ 3 1\n1 move of the blank: U/);
});

test("a shuffle can reach the goal of the job that is chosen", async (t) => {
  const page = await open(t);
  const boards = new Set();
  for (const [job, goal] of [["mp1"], ["css324"], ["course", "spiral"]]) {
    await field(page, "job").selectOption(job);
    if (goal) await field(page, "goal").fill(goal);
    for (let round = 0; round < 3; round++) {
      await press(page, "Shuffle");
      const { status, text } = await answerOf(page);
      assert.match(status, /Done/, text);
      boards.add(text);
    }
  }
  assert.ok(boards.size > 6);
});

test("a board too large for the job moves to a job that can solve it", async (t) => {
  const page = await open(t);
  for (const [size, flag] of [
    ["3x4", "--algorithm tables"],
    ["7x7", "--quick"],
  ]) {
    await page.getByLabel("Size").first().selectOption(size);
    const { status, command } = await answerOf(page);
    assert.match(status, /Done/);
    assert.ok(command.includes(flag), command);
  }
});

for (const [tab, size, pattern] of [
  ["coins", "100", /of 100\n/],
  ["graph", "12", /^Cost: \d+/m],
]) {
  test(`${tab}: a random one is solved as the command solves it`, async (t) => {
    const page = await open(t, { tab });
    const before = await answerOf(page);
    await part(page, "[aria-label=Size]").selectOption(size);
    await press(page, "Draw at random");
    const answer = await answerOf(page);
    assert.notEqual(answer.text, before.text);
    assert.match(answer.stdout, pattern);
    assert.equal(answer.stdout, runNative(answer).stdout);
  });
}

test("a graph is drawn while it is typed, before it has a start or a goal", async (t) => {
  const page = await open(t, { tab: "graph" });
  const drawing = async () => decodeURIComponent(await part(page, "img").getAttribute("src"));
  await field(page, "text").fill("Oslo -> Bergen 4");
  await answerOf(page);
  assert.match(await drawing(), />Bergen</);
  await field(page, "text").pressSequentially("\nBergen -> Tromsø 9");
  await answerOf(page);
  assert.match(await drawing(), />Tromsø</);
});

test("a maze is painted and its ends are dragged", async (t) => {
  const page = await open(t, ROOM);
  assert.equal((await drag(page, [0, 2], [1, 2])).text, "S.#..\n..#..\n....G");
  assert.equal((await drag(page, [2, 4], [0, 4])).text, "S.#.G\n..#..\n.....");
  assert.equal((await drag(page, [0, 0], [0, 1])).text, ".S#.G\n..#..\n.....");
  await press(page, "Cost 9");
  const { text, stdout } = await drag(page, [2, 2], [2, 2]);
  assert.equal(text, "1 S # 1 G\n1 1 # 1 1\n1 1 9 1 1");
  assert.match(stdout, /^Cost: 15$/m);
  assert.match((await drag(page, [0, 4], [2, 2])).stdout, /^Cost: 11$/m, "the goal's cost stays");
});

test("a maze is painted by touch and by keys", async (t) => {
  const page = await open(t, ROOM, { viewport: UPRIGHT });
  const { x, y } = await pointAt(page, 1, 1);
  await page.touchscreen.tap(x, y);
  assert.equal((await answerOf(page)).text, "S....\n.#...\n....G");
  for (const key of [" ", "ArrowUp", "ArrowUp", "ArrowRight", " "]) {
    await part(page, ".canvas").press(key);
  }
  assert.equal((await answerOf(page)).text, "S.#..\n.....\n....G");
});

test("paint that is rubbed out again leaves any maze the problem that it was", async (t) => {
  const page = await open(t, ROOM);
  for (const maze of [
    { text: "[[0, 0, 0], [1, 1, 0], [0, 0, 0]]", wall: "1", from: "0,0", to: "2,0" },
    { text: "%%%%%\n%P  %\n%% %%\n%. .%\n%%%%%" },
    { text: "2 1 12\n3 1 1\n4 5 6", from: "0,0", to: "2,2" },
    { text: "S 1 1\n1 1 1\n7 1 8\ngoal: 2, 0\ngoal: 2, 2" },
    { text: "type octile\nheight 3\nwidth 3\nmap\n...\n...\n@..", from: "0,0", to: "2,2" },
    { text: "...\n...\n...", from: "0,0", to: "0,0" },
  ]) {
    const summary = ({ stdout }) => stdout.match(/^(Expanded|Path|Cost).*/gm);
    const before = await follow(page, { ...ROOM, algorithm: "ucs", ...maze });
    assert.match(before.status, /Done/, before.fault);
    await drag(page, [1, 2], [1, 2]);
    const after = await drag(page, [1, 2], [1, 2]);
    assert.deepEqual(summary(after), summary(before), after.text + after.fault);
  }
});

for (const [tab, text, line] of [
  ["sliding", "1 2 3\n4 5five 6\n7 8 0", 2],
  ["coins", "1\n2\n3.5\n4", 3],
  ["graph", "start: S\ngoal: G\nS -> A 1\nA -> G -3", 4],
  ["maze", "S..\n.?.\n..G", 2],
]) {
  test(`${tab}: a fault is shown at its line, in the command's words`, async (t) => {
    const page = await open(t, { tab });
    const good = await answerOf(page);
    await field(page, "text").fill(text);
    const answer = await answerOf(page);
    assert.deepEqual([answer.fault, answer.text], [runNative(answer).stderr.trim(), text]);
    assert.deepEqual([answer.stdout, answer.replay], ["", undefined]);
    const mark = (box) => [box.ariaInvalid, Number(box.style.getPropertyValue("--line-number"))];
    assert.deepEqual(await field(page, "text").evaluate(mark), ["true", line]);
    await field(page, "text").fill(good.text);
    assert.deepEqual(await answerOf(page), good);
  });
}

test("jugs: a fault marks the field that it is about", async (t) => {
  const page = await open(t, { tab: "jugs" });
  await field(page, "capacities").fill("8,five,3");
  assert.match((await answerOf(page)).fault, /five/);
  const names = (fields) => fields.map(({ name, value }) => [name, value]);
  const marked = await part(page, "[aria-invalid=true]").evaluateAll(names);
  assert.deepEqual(marked, [["capacities", "8,five,3"]]);
});

test("jugs: the keys alone set a problem and copy its answer", async (t) => {
  const page = await open(t, { tab: "jugs" });
  async function tabTo(selector) {
    for (let presses = 0; presses < 60; presses++) {
      await page.keyboard.press("Tab");
      if (await page.locator(`${selector}:focus`).count()) return;
    }
    assert.fail(`Tab does not reach ${selector}`);
  }
  await tabTo("[name=goal]");
  await page.keyboard.type("_,_,1");
  await tabTo("[name=tap]");
  await page.keyboard.press(" ");
  const { stdout, command } = await answerOf(page);
  assert.match(command, /--goal _,_,1 --tap/);
  for (const [button, text] of Object.entries({ answer: stdout, command })) {
    await tabTo(`#copy-${button}`);
    await page.keyboard.press("Enter");
    await page.locator(`#copy-${button}`).getByText("Copied").waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);
  }
});

test("Save gives the file that the command line reads", async (t) => {
  const page = await open(t, { tab: "graph", text: "start: Å\ngoal: B\nÅ -> B 2" });
  const saved = page.waitForEvent("download");
  await page.getByText("Save graph.txt").click();
  assert.equal((await saved).suggestedFilename(), "graph.txt");
  assert.equal(readFileSync(await (await saved).path(), "utf8"), (await answerOf(page)).text);
});
