// What the page says and shows is so, and its advice can be followed.

import assert from "node:assert/strict";
import { test } from "node:test";

import { answerOf, field, follow, open, part } from "./harness.js";

const GRAPH = "start: S\ngoal: G\nS -> A 1\nA -> G 1\nh(S) = 1\nh(A) = 1";
const drawing = async (page) => decodeURIComponent(await part(page, "img").getAttribute("src"));

test("a quick solution is the same each time", async (t) => {
  const problem = { job: "quick", text: "0 15 14 13 / 12 11 10 9 / 8 7 6 5 / 4 3 2 1" };
  const page = await open(t, problem);
  const first = await answerOf(page);
  assert.match(first.command, /--effort \d/);
  await page.reload();
  assert.deepEqual(await answerOf(page), first);
});

test("to give up is not to show that there is no solution", async (t) => {
  const page = await open(t);
  for (const [problem, status] of [
    [{ job: "course", algorithm: "dls", text: "724506831" }, "× None found"],
    [{ job: "course", algorithm: "hill", text: "724506831" }, "× None found"],
    [{ tab: "graph", algorithm: "dls", depth: 1, text: GRAPH }, "× None found"],
    [{ job: "course", text: "213456780" }, "× No solution"],
  ]) {
    assert.equal((await follow(page, problem)).status, status);
  }
});

test("an empty order is asked for", async (t) => {
  const { status, stdout, stderr } = await answerOf(
    await open(t, { tab: "graph", job: "expect", text: GRAPH }),
  );
  assert.deepEqual([status, stdout], ["Your turn", ""]);
  assert.match(stderr, /Type the states/);
});

test("a folded field shows what it overrides", async (t) => {
  const page = await open(t, { tab: "graph", to: "A", text: GRAPH });
  await part(page, "summary").getByText("How to read it").click();
  assert.equal(await part(page, "summary code:visible").textContent(), "--to A");
});

test("a faulty graph is drawn as far as it reads, and the slip's own line is marked", async (t) => {
  const page = await open(t, { tab: "graph" });
  const text = `${"# a remark\n".repeat(40)}${GRAPH.replace("A -> G", "A -> F 3\nA -> G")}`;
  await field(page, "text").fill(text + "\n".repeat(40));
  assert.match((await answerOf(page)).stderr, /graph.txt:44: h is missing for `F`/);
  assert.match(await drawing(page), />A</);
  assert.doesNotMatch(await drawing(page), />[BF]</);
  const linesInSight = await field(page, "text").evaluate((box) =>
    [box.scrollTop, box.scrollTop + box.clientHeight].map(
      (y) => y / parseFloat(getComputedStyle(box).lineHeight),
    ),
  );
  assert.ok(linesInSight[0] < 43 && linesInSight[1] > 44, String(linesInSight));
  await field(page, "text").fill("nothing");
  await answerOf(page);
  assert.equal(await part(page, "img").getAttribute("src"), null);
});

test("jugs that can't hold the goal say so, however many they are", async (t) => {
  const page = await open(t, {
    tab: "jugs",
    capacities: "3,5,7,9,11,13,15,17",
    tap: "yes",
    any: 20,
  });
  const { status, stderr } = await answerOf(page);
  assert.deepEqual([status, stderr], ["× No solution", "note: no jug can hold 20"]);
});

test("each flag that advice names is a field, or is said not to be", async (t) => {
  const page = await open(t);
  for (const [problem, name] of [
    [{ tab: "graph", algorithm: "astar", text: "start: S\ngoal: G\nS -> G 1" }, "heuristic"],
    [{ job: "course", "state-limit": 5, text: "724506831" }, "state-limit"],
  ]) {
    assert.match((await follow(page, problem)).stderr, new RegExp(`--${name}`));
    assert.ok(await field(page, name).isVisible());
  }
  const { stderr } = await follow(page, { job: "course", text: "123456708\n123456078" });
  assert.match(stderr, /This form has no .*--board/);
});

test("the player stays on the view that was chosen, and has the keys in full screen", async (t) => {
  const page = await open(t, { tab: "graph" });
  const player = page.frameLocator("#player iframe");
  await player.locator("#show-search").click();
  await field(page, "algorithm").selectOption("bfs");
  await answerOf(page);
  await player.locator("#search").waitFor();
  await page.click("#enlarge");
  await page.waitForFunction(() => document.activeElement.tagName === "IFRAME");
  await page.keyboard.press("ArrowRight");
  await player.getByText(/^Step 1 of/).waitFor();
});
