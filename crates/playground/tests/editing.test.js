// Making a problem: by typing, by pointer, by touch and by keys.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { UPRIGHT } from "../../replay/tests/browser/harness.js";
import {
  answerOf,
  drag,
  field,
  follow,
  goBack,
  open,
  part,
  pointAt,
  press,
  runNative,
} from "./harness.js";

const ROOM = { tab: "maze", text: "S....\n.....\n....G" };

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
    await part(page, "[aria-label=Size]").selectOption(size);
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
    assert.match(before.status, /Done/, before.stderr);
    await drag(page, [1, 2], [1, 2]);
    const after = await drag(page, [1, 2], [1, 2]);
    assert.deepEqual(summary(after), summary(before), after.text + after.stderr);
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
    assert.deepEqual([answer.stderr, answer.text], [runNative(answer).stderr.trim(), text]);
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
  assert.match((await answerOf(page)).stderr, /five/);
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

test("a tile is dragged into the blank, and not the other way", async (t) => {
  const page = await open(t, { job: "css324", text: "1 2 3\n4 5 6\n7 8 0" });
  for (const [way, text] of [
    [-50, "1 2 3\n4 5 6\n7 8 0"],
    [50, "1 2 3\n4 5 6\n7 0 8"],
  ]) {
    const { x, y } = await part(page, ".piece").getByText("8").boundingBox();
    await page.mouse.move(x + 20, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 20 + way, y + 20, { steps: 3 });
    await page.mouse.up();
    assert.equal((await answerOf(page)).text, text);
  }
});

test("a pinch, a swipe beside the maze, and a press on its start all leave it as it is", async (t) => {
  const text = "%%%%%\n%P .%\n%   %\n%   %\n%.  %\n%%%%%";
  const page = await open(t, { tab: "maze", text }, { viewport: UPRIGHT });
  assert.equal((await drag(page, [1, 1], [1, 1])).text, text);
  const screen = await page.context().newCDPSession(page);
  async function touch(...moments) {
    for (const [at, points] of moments.entries()) {
      const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
      const type = points.length > (moments[at - 1]?.length ?? 0) ? "touchStart" : "touchMove";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    return (await answerOf(page)).text;
  }
  const cells = [2, 3, 1, 4].map((row) => pointAt(page, row, 2));
  const [a, b, c, d] = await Promise.all(cells);
  assert.equal(await touch([a], [a, b], [c, d]), text);
  assert.equal(await touch(...[d, b, a, c].map(({ y }) => [{ x: 25, y }])), text);
  await page.waitForFunction(() => scrollY > 0);
});

test("dots are painted, and all are eaten", async (t) => {
  const page = await open(t, ROOM);
  await press(page, "Dot");
  assert.match((await drag(page, [2, 0], [2, 0])).stdout, /^Cost: 6$/m);
  assert.match((await drag(page, [0, 4], [0, 4])).stdout, /^Cost: 8$/m);
  assert.match((await drag(page, [0, 4], [0, 4])).stdout, /^Cost: 6$/m);
});

test("a file is opened however it was saved, and one that is no text loses nothing", async (t) => {
  const page = await open(t, { tab: "graph" });
  const text = "start: Köln\ngoal: Düren\nKöln -> Düren 38\n";
  for (const [buffer, status] of [
    [Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"), /Done/],
    [Buffer.from(text, "latin1"), /Done/],
    [Buffer.from("PK\x03\x04\0\0\0\x08\0", "latin1"), /fault/],
  ]) {
    await field(page, "algorithm").selectOption("ucs");
    await answerOf(page);
    await page.evaluate(() => (document.getElementById("result").ariaBusy = "true"));
    const file = { name: "-roads.txt", mimeType: "text/plain", buffer };
    await part(page, "[type=file]").first().setInputFiles(file);
    const answer = await answerOf(page);
    assert.equal(answer.text, text, answer.stderr);
    assert.match(answer.status, status);
  }
});

test("other capacities or another size meet no field that the page filled in", async (t) => {
  const page = await open(t, { job: "course", goal: "1 2 3 / 8 0 4 / 7 6 5", text: "123804765" });
  await part(page, "[aria-label=Size]").selectOption("2x3");
  assert.match((await answerOf(page)).status, /Done/);
  await page.click("#show-jugs");
  const before = await field(page, "capacities").boundingBox();
  await field(page, "capacities").fill("5,3");
  const { stderr } = await answerOf(page);
  assert.match(stderr, /^error: this also needs “At the end.*” or “Or this much in any one jug”$/);
  assert.deepEqual(await field(page, "capacities").boundingBox(), before);
});
