// Times the page on seeded boards, from a change of its address to the answer, against the commands.

import { test } from "node:test";

import { run } from "../../replay/tests/browser/harness.js";
import { answerOf, follow, open, runNative } from "./harness.js";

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
    const [own, native] = [[], []];
    for (const text of boards.trim().split("\n")) {
      await follow(page, { job, text });
      const [amount, unit] = (await page.textContent("#detail")).split(" ");
      own.push(amount * (unit === "s" ? 1000 : 1));
      // The player draws itself after the answer, and would slow down what is timed next.
      await page.waitForTimeout(400);
      const [answer, began] = [await answerOf(page), performance.now()];
      runNative(answer);
      native.push(performance.now() - began);
    }
    const at = (times, share) => times.sort((a, b) => a - b)[Math.round(share * (BOARDS - 1))];
    const [median, ninth, worst] = [0.5, 0.9, 1].map((share) => at(own, share));
    const ratio = (median / at(native, 0.5)).toFixed(1);
    t.diagnostic(
      `median ${median} ms, ${ratio} times the command's; 9 in 10 ${ninth}; all ${worst}`,
    );
  });
}
