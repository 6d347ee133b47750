// The page's answers are those of the native commands, byte for byte.

import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { folder, run } from "../../replay/tests/browser/harness.js";
import { TABS, answerOf, below, field, follow, oneOf, open, runNative } from "./harness.js";

/** How each exit code is announced. */
const VERDICTS = [/Done/, /No solution|None found|check failed/, /has a fault/, /limit/];

const times = (count, make) => Array.from({ length: count }, make);

const scramble = (size, goal, ...flags) =>
  run(["slide", "scramble", "--size", size, "--goal", goal, "--seed", below(1e6), ...flags]);

const withoutTimes = (text) => text.replace(/ +([\d.]+|ms)$/gm, "");

/** Gives the native command's exit code. */
function assertIsNative(answer) {
  const page = join(folder, "search.html");
  rmSync(page, { force: true });
  const { status, stdout, stderr } = runNative(answer);
  const context = `${answer.command}\n${answer.text}`;
  const steady = /^task-2.*--compare/.test(answer.command) ? withoutTimes : String;
  assert.equal(steady(answer.stdout), steady(stdout), context);
  assert.match(answer.status, VERDICTS[status], context);
  // What clap says is reworded for the form.
  if (!stderr.includes("For more information")) assert.ok(answer.stderr.startsWith(stderr.trim()));
  if (existsSync(page)) assert.ok(answer.replay.startsWith(readFileSync(page, "utf8")), context);
  else assert.equal(answer.replay, undefined, context);
  return status;
}

function maze() {
  const [rows, columns, costs] = [2 + below(8), 2 + below(10), oneOf("1", "1139")];
  const cells = times(rows * columns, () => oneOf("#", ...costs, ...costs, "1", "1"));
  [cells[0], cells[cells.length - 1]] = ["S", "G"];
  return times(rows, () => cells.splice(0, columns).join(" ")).join("\n");
}

const graph = () => run(["pathfind", "--random", 5 + below(8), "--seed", below(1e6)]);
const eight = (goal) => () => ({ text: scramble("3x3", goal) });

function jugs() {
  const capacities = times(2 + below(3), () => 2 + below(11));
  return { capacities, any: 1 + below(capacities[0]), tap: oneOf("", "yes"), explain: "yes" };
}

/** For each tab and job, a maker of problems. The menus are then set at random. */
const PROBLEMS = [
  ["sliding", "mp1", eight("blank-first")],
  ["sliding", "counts", eight("blank-first")],
  ["sliding", "css324", eight("blank-last")],
  ["sliding", "compare", eight("blank-last")],
  ["sliding", "course", () => ({ goal: "spiral", text: scramble("3x3", "spiral", "--moves=7") })],
  ["sliding", "shortest", () => ({ text: scramble("4x4", "blank-last", "--moves=24") })],
  ["sliding", "quick", () => ({ effort: 20, text: scramble(oneOf("5x5", "3x8"), "blank-last") })],
  ["sliding", "why", () => ({ text: scramble("3x3", "blank-last", "--moves=5") })],
  ["jugs", "", jugs],
  ["coins", "", () => ({ start: below(9), text: times(1 + below(40), () => below(9)).join(" ") })],
  ...["search", "compare", "why", "audit"].flatMap((job) => [
    ["graph", job, () => ({ text: graph() })],
    ["maze", job, () => ({ text: maze() })],
  ]),
  ["graph", "expect", () => ({ text: graph(), expect: "S A B" })],
];

/** The values that each menu of the open form offers. */
const menusOf = (page) =>
  page.$$eval("form:not([hidden]) .fields select", (menus) =>
    menus.map(({ name, options }) => [name, [...options].map(({ value }) => value)]),
  );

for (const [tab, job, problem] of PROBLEMS) {
  test(`${tab} ${job}: seeded problems get the native answers`, async (t) => {
    const page = await open(t, { tab, job, ...problem() });
    assert.ok(assertIsNative(await answerOf(page)) < 2);
    const menus = await menusOf(page);
    for (let round = 0; round < 2 + menus.length / 2; round++) {
      const isSet = (name) => name === "algorithm" || below(menus.length) < 2;
      const chosen = menus.map(([name, values]) => [name, isSet(name) ? oneOf(...values) : ""]);
      const answer = await follow(page, { tab, job, ...Object.fromEntries(chosen), ...problem() });
      assert.equal(answer.notice, "");
      assertIsNative(answer);
    }
  });
}

for (const tab of TABS) {
  test(`${tab}: it opens on a solved example, and all its examples are sound`, async (t) => {
    const page = await open(t, { tab });
    assert.match((await answerOf(page)).status, /Done/);
    await page.frameLocator("#player iframe").locator("#last").click();
    const [, ...titles] = await field(page, "example").locator("option").allTextContents();
    assert.ok(titles.length >= 3);
    for (const title of titles) {
      await field(page, "example").selectOption(title);
      assert.ok(assertIsNative(await answerOf(page)) < 2, title);
    }
  });
}

test("the first example is MP1's sample", async (t) => {
  const { stdout } = await answerOf(await open(t));
  const sample = new URL("../../../mp1input.txt", import.meta.url).pathname;
  assert.equal(stdout, run(["mp1", sample]));
});
