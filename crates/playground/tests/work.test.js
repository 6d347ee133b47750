// Nothing that is typed or drawn is lost: not by a switch, a reload, Back or Undo.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  PAGE,
  TABS,
  answerOf,
  below,
  drag,
  field,
  follow,
  goBack,
  oneOf,
  open,
  part,
  press,
  reload,
} from "./harness.js";

async function showTab(page, tab) {
  await page.click(`#show-${tab}`);
  return answerOf(page);
}

async function set(page, name, value) {
  const isMenu = await field(page, name).evaluate(({ tagName }) => tagName === "SELECT");
  await (isMenu ? field(page, name).selectOption(value) : field(page, name).fill(value));
  return answerOf(page);
}

async function keys(page, chord) {
  await page.keyboard.press(chord);
  return answerOf(page);
}

test("fields that a job doesn't show are there when it is left again", async (t) => {
  const page = await open(t, { tab: "graph" });
  for (const [problem, other] of [
    [
      {
        tab: "graph",
        job: "expect",
        expect: "S B",
        algorithm: "bfs",
        convention: "cs188",
        text: "start: S\ngoal: B\nS -> A\nS -> B",
      },
      "audit",
    ],
    [{ job: "mp1", loop: "handout", text: "312475068" }, "counts"],
  ]) {
    const before = await follow(page, problem);
    await set(page, "job", other);
    await reload(page);
    assert.deepEqual(await set(page, "job", problem.job), before);
  }
});

test("every tab's work outlasts Back, a reload and the window", async (t) => {
  const page = await open(t);
  const board = await set(page, "text", "102345678");
  await showTab(page, "jugs");
  const jugs = await set(page, "any", "7");
  await goBack(page);
  assert.deepEqual(await goBack(page), board);
  await reload(page);
  assert.deepEqual(await showTab(page, "jugs"), jugs);

  const other = await page.context().newPage();
  await other.goto(PAGE);
  assert.deepEqual(await answerOf(other), jugs);
  await set(other, "any", "6");
  await other.close();
  assert.deepEqual(await reload(page), jugs, "two windows leave each other alone");
});

test("the work of two windows outlasts both", async (t) => {
  const first = await open(t, { tab: "coins", start: "1", text: "1 1" });
  const inNewWindow = async () => {
    const page = await first.context().newPage();
    t.after(() => page.close());
    await page.goto(PAGE);
    await answerOf(page);
    return page;
  };
  const second = await inNewWindow();
  await showTab(second, "jugs");
  const jugs = await set(second, "any", "7");
  await showTab(second, "coins");
  await set(second, "text", "2 2");
  await field(first, "text").press("End");
  await first.keyboard.type(" 3 3");
  await answerOf(first);
  assert.equal((await reload(second)).text, "2 2");

  const later = await inNewWindow();
  assert.equal((await answerOf(later)).text, "1 1 3 3");
  assert.equal((await keys(later, "Control+z")).text, "2 2");
  assert.equal((await keys(later, "Control+z")).text, "1 1");
  assert.deepEqual(await showTab(later, "jugs"), jugs);
  assert.equal((await keys(first, "Control+z")).text, "1 1", "a window undoes its own change");
});

test("a reload in the midst of typing keeps the last key, and the theme", async (t) => {
  const page = await open(t, { tab: "coins", start: "1", text: "1 2" });
  await page.click("#theme");
  await field(page, "text").press("End");
  await page.keyboard.type(" 3");
  assert.equal((await reload(page)).text, "1 2 3");
  assert.equal(await page.evaluate(() => document.documentElement.style.colorScheme), "dark");
});

test("Undo and Redo take a change at a time, by key and by button", async (t) => {
  const page = await open(t, { tab: "maze", text: "S....\n.....\n....G" });
  const states = [await answerOf(page)];
  for (const column of [1, 2, 3]) states.push(await drag(page, [1, column], [1, column]));
  for (const text of ["S.G\n...", "S..G"]) states.push(await set(page, "text", text));
  await page.keyboard.type("...");
  states.push(await answerOf(page));
  states.push(await set(page, "example", { index: 2 }));
  await field(page, "text").focus();
  for (const state of states.toReversed().slice(1)) {
    assert.deepEqual(await keys(page, "Control+z"), state);
  }
  await reload(page);
  for (const state of states.slice(1)) {
    await press(page, "Redo");
    assert.deepEqual(await answerOf(page), state);
  }
  await press(page, "Undo");
  assert.deepEqual(await keys(page, "Control+Shift+Z"), states.at(-1));
});

// Students' browsers keep these. Add to them, and change none.
const VERSION_1 = {
  tab: "coins",
  address: "",
  theme: "dark",
  sheets: {
    coins: {
      values: { job: "", text: "1 2 3", start: "1" },
      undo: [{ text: "1 2" }],
      redo: [{ start: "2" }],
    },
  },
};

test("a stored record of version 1 opens whole", async (t) => {
  const page = await open(t);
  const store = (record) => sessionStorage.setItem("search-playground-1", JSON.stringify(record));
  await page.evaluate(store, VERSION_1);
  await page.goto(PAGE);
  assert.equal((await answerOf(page)).text, "1 2 3");
  assert.match((await keys(page, "Control+y")).command, /--start 2/);
  await keys(page, "Control+z");
  assert.equal((await keys(page, "Control+z")).text, "1 2");
});

test("where nothing can be stored, the page says so, and still works", async (t) => {
  const page = await open(t, { tab: "coins" });
  await page.evaluate(() => (Storage.prototype.setItem = () => JSON.parse("")));
  assert.match((await set(page, "text", "4 5")).notice, /A reload would lose the other tabs/);
  assert.equal((await reload(page)).text, "4 5");
});

test("after a random walk, all that was typed is within reach", async (t) => {
  const page = await open(t);
  const typed = Object.fromEntries(TABS.map((tab) => [tab, new Set()]));
  const tabNow = () => part(page, "").getAttribute("id");
  const boxes = () => part(page, ":is(input:not([type]), textarea):visible");
  const pick = async (name) => {
    const count = await field(page, name).locator("option").count();
    if (count > 0) await field(page, name).selectOption({ index: below(count) });
  };
  async function type(step) {
    await boxes()
      .nth(below(await boxes().count()))
      .fill(`typed-${step}`);
    typed[await tabNow()].add(`typed-${step}`);
  }
  const depth = () => page.evaluate(() => navigation.currentEntry.index);
  for (let step = 0; step < 120; step++) {
    await oneOf(
      type,
      () => page.click(`#show-${oneOf(...TABS)}`).then(() => type(step)),
      () => page.click(`#show-${oneOf(...TABS)}`),
      () => pick("job"),
      () => pick("example"),
      () => page.reload(),
      async () => (await depth()) > 0 && goBack(page),
    )(step);
    await answerOf(page);
  }

  /** Runs in the browser. All that the open tab shows, as it is undone to its beginning. */
  function undoAll() {
    const form = document.querySelector("form:not([hidden])");
    const [undo, seen] = [form.querySelector(".top button"), []];
    for (let isLast = false; !isLast; undo.click()) {
      seen.push(...new FormData(form).values());
      isLast = undo.ariaDisabled === "true";
    }
    return seen;
  }
  assert.ok(Object.values(typed).every(({ size }) => size > 0));
  for (const tab of TABS) {
    await showTab(page, tab);
    const seen = await page.evaluate(undoAll);
    assert.deepEqual(
      [...typed[tab]].filter((it) => !seen.includes(it)),
      [],
      tab,
    );
  }
});
