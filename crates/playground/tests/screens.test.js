// The page on a phone and a projector, in light and dark.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PROJECTOR, SIDEWAYS, UPRIGHT, resize } from "../../replay/tests/browser/harness.js";
import { TABS, answerOf, field, follow, open, part, press } from "./harness.js";

/** Runs in the browser. Lists the controls that stick out, lack a name or are too small to hit. */
function awkwardControls() {
  for (const group of document.querySelectorAll("details")) group.open = true;
  const controls = document.querySelectorAll("button, select, input, textarea, summary, iframe");
  return [...controls].flatMap((control) => {
    if (!control.checkVisibility()) return [];
    const { left, right, height } = (control.closest("label") ?? control).getBoundingClientRect();
    const name = control.ariaLabel || control.title || (control.labels?.[0] ?? control).textContent;
    const isLegible = !control.matches("button") || control.scrollWidth <= control.clientWidth;
    return name && isLegible && left >= 0 && right <= innerWidth && height >= 40
      ? []
      : control.outerHTML;
  });
}

test("every control of every tab can be reached on each screen", async (t) => {
  const page = await open(t);
  for (const viewport of [PROJECTOR, UPRIGHT, SIDEWAYS, { width: 320, height: 568 }]) {
    await resize(page, viewport);
    for (const tab of TABS) {
      await page.tap(`#show-${tab}`);
      await answerOf(page);
      assert.deepEqual(await page.evaluate(awkwardControls), [], `${tab} at ${viewport.width}`);
    }
  }
});

test("on a phone, one tap brings the answer into sight", async (t) => {
  const page = await open(t, { tab: "maze" }, { viewport: UPRIGHT });
  const top = async () => (await page.locator("#player").boundingBox()).y;
  assert.ok((await top()) > UPRIGHT.height);
  await page.tap("#jump");
  assert.ok(Math.abs(await top()) < 2);
  await page.frameLocator("#player iframe").locator("#last").tap();
});

test("the page and its player follow the system's dark, and the button", async (t) => {
  const page = await open(t, {}, { colorScheme: "dark" });
  /** Waits until the text is light, or dark, in the page and in its player. */
  async function assertInk(isLight) {
    const hasInk = (isLight) =>
      parseInt(getComputedStyle(document.body).color.slice("rgb(".length)) > 128 === isLight;
    await page.frameLocator("#player iframe").locator("#play").waitFor();
    assert.equal(page.frames().length, 2);
    for (const frame of page.frames()) await frame.waitForFunction(hasInk, isLight);
  }
  await assertInk(true);
  await page.click("#theme");
  await assertInk(false);
  await page.click("#show-jugs");
  await answerOf(page);
  await assertInk(false);
});

test("on a phone, a table shows its numbers and a sentence its end", async (t) => {
  const page = await open(t, { job: "counts", text: "724506831" }, { viewport: UPRIGHT });
  const overflowing = () =>
    page.$$eval("#stdout > *", (all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
  assert.equal(await page.locator("#stdout tr").count(), 10);
  assert.equal(await overflowing(), 0);
  await follow(page, { tab: "graph" });
  await field(page, "example").selectOption("Check an order worked by hand");
  assert.match((await answerOf(page)).stdout, /Wrong at step/);
  assert.equal(await overflowing(), 0);
});

test("Romania's picture can be read, and enlarged", async (t) => {
  const page = await open(t, { tab: "graph" });
  await field(page, "example").selectOption("The roads of Romania");
  await answerOf(page);
  const smallestText = async (image) => {
    await image.decode();
    await new Promise(requestAnimationFrame);
    const sizes = decodeURIComponent(image.src).matchAll(/font-size='([\d.]+)'/g);
    return (Math.min(...Array.from(sizes, ([, it]) => it)) * image.width) / image.naturalWidth;
  };
  const small = await part(page, "img").evaluate(smallestText);
  await press(page, "Enlarge");
  const large = await page.locator("dialog img").evaluate(smallestText);
  assert.ok(small >= 11 && large > small, `${small} and ${large} px`);
});
