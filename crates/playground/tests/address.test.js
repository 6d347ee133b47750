// The address holds the whole problem, and nothing in it can run.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  PAGE,
  TABS,
  answerOf,
  field,
  follow,
  goBack,
  move,
  open,
  reload,
  runNative,
} from "./harness.js";

test("Reload keeps each tab's problem, and Back returns through them", async (t) => {
  const page = await open(t);
  const answers = [await answerOf(page)];
  for (const tab of TABS.slice(1)) {
    await page.click(`#show-${tab}`);
    answers.push(await answerOf(page));
    await field(page, "example").selectOption({ index: 2 });
    answers.push(await answerOf(page));
    assert.deepEqual(await reload(page), answers.at(-1));
  }
  for (const answer of answers.reverse().slice(1)) assert.deepEqual(await goBack(page), answer);
});

test("Copy link gives an address that opens the same problem", async (t) => {
  const page = await open(t, { tab: "graph" });
  await field(page, "text").fill("\nstart: A+B\ngoal: é&%\nA+B -> é&% 2 # remark\n");
  const answer = await answerOf(page);
  await page.click("#copy-link");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("about:blank");
  await page.goto(link);
  assert.deepEqual(await answerOf(page), answer);
});

// Lecturers keep these. Add to them, and change none.
const VERSION_1 = {
  "tab=sliding&job=mp1&loop=skeleton&quirks=count-goal&text=3+1+2%0A4+7+5%0A0+6+8":
    "mp1 board.txt --skeleton --quirks count-goal --html search.html",
  "tab=sliding&job=course&goal=spiral&algorithm=ida&heuristic=misplaced&text=2+8+3/1+6+4/7+0+5":
    "slide solve board.txt --goal spiral --algorithm ida --heuristic misplaced --html search.html",
  "tab=jugs&capacities=5,3&any=4&cost=pours&tap=yes":
    "task-1 --capacities 5,3 --any 4 --cost pours --tap --html search.html",
  "tab=coins&start=-1&text=-1+0+1": "numismatics coins.txt --start=-1 --html search.html",
  "tab=graph&job=expect&expect=B+A&algorithm=dfs&from=B&to=A&edges=undirected&text=A+B+1":
    "pathfind graph.txt --expect 'B A' --algorithm dfs --from B --to A --undirected",
  "tab=maze&job=compare&moves=8&convention=cs188&text=S.%0A.G":
    "pathfind maze.txt --maze --compare --moves 8 --convention cs188",
};

test("addresses of version 1 still mean what they did", async (t) => {
  const page = await open(t);
  for (const [address, line] of Object.entries(VERSION_1)) {
    await move(page, [(url) => location.assign(url), `${PAGE}#${address}&v=1`]);
    const { command, notice, status } = await answerOf(page);
    assert.deepEqual([command, notice, status], [line, "", "✓ Done"]);
  }
});

test("a link opens with a default spelt out, with an alias, or with a full stop after it", async (t) => {
  const page = await open(t);
  for (const [address, flag] of [
    ["tab=jugs&cost=litres&v=1", "--cost litres"],
    ["job=course&heuristic=h1&text=123456708&v=1", "--heuristic misplaced"],
    ["job=css324&heuristic=h1&text=123456708&v=1.", "--heuristic h1"],
  ]) {
    await move(page, [(url) => location.assign(url), `${PAGE}#${address}`]);
    const { command, notice, status } = await answerOf(page);
    assert.deepEqual([command.includes(flag), notice, status], [true, "", "✓ Done"], command);
  }
});

test("what the page can't use of an address is named", async (t) => {
  const page = await open(t);
  for (const [values, notice] of [
    [{ v: "2", tab: "jugs" }, /version 2/],
    [{ tab: "chess" }, /no tab: “chess”/],
    [{ tab: "jugs", any: "4", cost: "gold", colour: "red" }, /cost=gold, colour=red$/],
    [{ tab: "jugs", any: "3", constructor: "x" }, /constructor=x$/],
    [{ job: "chess", text: "1 0 / 2 3" }, /job=chess$/],
    ["tab=jugs&any=1&any=2", /any=1$/],
  ]) {
    assert.match((await follow(page, values)).notice, notice);
  }
});

test("text from an address stays text, in the page and in its command line", async (t) => {
  const name = "</script><img src=x onerror=alert(1)>'$(exit 9)`exit 9`";
  const text = JSON.stringify({ [name]: { G: 1 }, G: {} });
  const page = await open(t, { tab: "graph", algorithm: "bfs", from: name, to: "G", text });
  page.on("dialog", () => assert.fail("a script ran"));
  const answer = await answerOf(page);
  assert.ok(answer.stdout.includes(name), answer.stderr);
  assert.equal(answer.stdout, runNative(answer).stdout);
  const player = page.frameLocator("#player iframe");
  assert.ok((await player.locator("h1").textContent()).includes(name));
  const { command } = await follow(page, { tab: "jugs", any: "4\x1b[201~\x15ls\x0f" });
  assert.match(command, /^task-1 --any '4 \[201~ ls' /);
  for (const values of [{ tab: name }, { [name]: name }, { tab: "coins", text: name, start: 0 }]) {
    const { notice, stderr } = await follow(page, values);
    assert.ok((notice + stderr).includes("<img src=x"));
    assert.equal(await page.locator("img[src=x]").count(), 0);
  }
});
