// The page on a phone and a projector, in light and dark, and in Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";

import { launchFirefox } from "../../replay/tests/browser/browsers.js";
import { PROJECTOR, SIDEWAYS, UPRIGHT, resize } from "../../replay/tests/browser/harness.js";
import { PAGE, TABS, answerOf, isOwn, open, runNative } from "./harness.js";

/** Runs in the browser. Lists the controls that stick out, lack a name or are too small to hit. */
function awkwardControls() {
  for (const group of document.querySelectorAll("details")) group.open = true;
  const controls = document.querySelectorAll("button, select, input, textarea, summary, iframe");
  return [...controls].flatMap((control) => {
    if (!control.checkVisibility()) return [];
    const { left, right, height } = (control.closest("label") ?? control).getBoundingClientRect();
    const name = control.ariaLabel || control.title || (control.labels?.[0] ?? control).textContent;
    return name && left >= 0 && right <= innerWidth && height >= 40 ? [] : control.outerHTML;
  });
}

test("every control of every tab can be reached on each screen", async (t) => {
  const page = await open(t);
  for (const viewport of [PROJECTOR, UPRIGHT, SIDEWAYS]) {
    await resize(page, viewport);
    for (const tab of TABS) {
      await page.tap(`#show-${tab}`);
      await answerOf(page);
      assert.deepEqual(await page.evaluate(awkwardControls), [], `${tab} at ${viewport.width}`);
    }
  }
});

test("the page and its player follow the system's dark, and the button", async (t) => {
  const page = await open(t, {}, { colorScheme: "dark" });
  const inkIsLight = (body) => parseInt(getComputedStyle(body).color.slice("rgb(".length)) > 128;
  const bodies = [page.locator("body"), page.frameLocator("#player iframe").locator("body")];
  const areDark = () => Promise.all(bodies.map((body) => body.evaluate(inkIsLight)));
  assert.deepEqual(await areDark(), [true, true]);
  await page.click("#theme");
  await bodies[1].evaluate(() => new Promise(requestAnimationFrame));
  assert.deepEqual(await areDark(), [false, false]);
});

test("Firefox: each tab's example gets the native answer", async (t) => {
  const browser = await launchFirefox(PROJECTOR);
  t.after(() => browser.close());
  const [page, faults] = [await browser.newPage(), []];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
  await page.goto(PAGE);
  await answerOf(page);
  for (const tab of TABS) {
    await page.click(`#show-${tab}`);
    const answer = await answerOf(page);
    assert.deepEqual([answer.status, answer.stdout], ["✓ Done", runNative(answer).stdout]);
    assert.ok(answer.replay);
  }
  assert.deepEqual(faults, []);
});
