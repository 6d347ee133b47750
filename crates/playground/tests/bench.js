// Times the page on seeded boards, to its text and to its player, beside the native commands.

import { test } from "node:test";

import { run } from "../../replay/tests/browser/harness.js";
import { follow, open, runNative } from "./harness.js";

const BOARDS = 51;

for (const [job, size, goal] of [
  ["mp1", "3x3", "blank-first"],
  ["counts", "3x3", "blank-first"],
  ["css324", "3x3", "blank-last"],
  ["course", "3x3", "blank-last"],
  ["shortest", "3x3", "blank-last"],
  ["shortest", "4x4", "blank-last"],
]) {
  test(`${job}, ${size}`, async (t) => {
    const page = await open(t);
    const boards = run(`slide scramble --size ${size} --goal ${goal} --count ${BOARDS} --seed 1`);
    const times = { text: [], player: [], native: [] };
    for (const text of boards.trim().split("\n")) {
      const answer = await follow(page, { job, text });
      const shown = [...(await page.textContent("#detail")).matchAll(/([\d.]+) (m?)s/g)];
      const ms = shown.map(([, amount, milli]) => amount * (milli ? 1 : 1000));
      times.text.push(ms[0]);
      times.player.push(ms.at(-1));
      // The player draws itself after the answer, and would slow down what is timed next.
      await page.waitForTimeout(400);
      const began = performance.now();
      runNative(answer);
      times.native.push(Math.round(performance.now() - began));
    }
    for (const [name, all] of Object.entries(times)) {
      all.sort((a, b) => a - b);
      t.diagnostic(`${name}: median ${all[BOARDS >> 1]} ms, worst ${all.at(-1)} ms`);
    }
  });
}
