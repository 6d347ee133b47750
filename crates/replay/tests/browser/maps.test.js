// The pages of graphs and mazes, held against what `pathfind` prints and the files that it reads.

import assert from "node:assert/strict";
import { test } from "node:test";

import { MAZE, ROMANIA, STILL, UPRIGHT, numbersIn, open } from "./harness.js";
import { textOf } from "./pdf.js";

const ALGORITHMS = "bfs dfs dls ids ucs greedy astar weighted ida beam hill bidirectional".split(
  " ",
);
const RANKS = { greedy: "gh", beam: "gh", hill: "gh", astar: "ghf", weighted: "ghf", ida: "ghf" };

/** Runs in the browser. What the picture shows at each position of a view, read from its shapes. */
function watch([view, rows, columns]) {
  const picture = document.getElementById(view === "search" ? "taken" : "stage");
  const all = (selector) => [...picture.querySelectorAll(selector)];
  const nameOf = (shape) => shape.closest(".node").querySelector("text").textContent;
  const onScreen = (shape, point) =>
    DOMPoint.fromPoint(point).matrixTransform(shape.getScreenCTM());
  function stateAt({ x, y }) {
    if (rows) {
      const floor = picture.parentNode.querySelector(".floor").getBoundingClientRect();
      const place = [
        (rows * (y - floor.y)) / floor.height,
        (columns * (x - floor.x)) / floor.width,
      ];
      return String(place.map(Math.floor));
    }
    const gap = (outline) => {
      const { left, right, top, bottom } = outline.getBoundingClientRect();
      return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    };
    return nameOf(all(".outline").reduce((a, b) => (gap(a) <= gap(b) ? a : b)));
  }
  /** The states that have a mark. In a maze, one shape has all the marks of a kind. */
  const marked = (look) =>
    all(look).flatMap((shape) => {
      if (!rows) return nameOf(shape);
      const centres = [...shape.getAttribute("d").matchAll(/M([\d.]+),([\d.]+)/g)];
      return centres.map(([, x, y]) => stateAt(onScreen(shape, { x, y })));
    });
  /** The states that a line touches: an edge's two ends, or each cell on its way. */
  const touched = (look) =>
    all(`${look}:not(.arrow)`).flatMap((line) => {
      const samples = rows ? 200 : 1;
      const point = (i) => line.getPointAtLength((line.getTotalLength() * i) / samples);
      return Array.from({ length: samples + 1 }, (_, i) => stateAt(onScreen(line, point(i))));
    });

  for (const id of [`show-${view}`, "first"]) document.getElementById(id).click();
  const [frames, forward] = [[], document.getElementById("forward")];
  for (let isLast = false; !isLast; forward.click()) {
    isLast = forward.ariaDisabled === "true";
    frames.push({
      current: marked(".current")[0],
      expanded: marked(":is(path.expanded, path.backward)"),
      waiting: marked("path.waiting"),
      path: isLast ? touched(".final-path") : [],
      round: document.getElementById("round").textContent,
      frontier: [...document.querySelectorAll("#frontier .state")].map((it) =>
        it.textContent.replace(/[()]/g, ""),
      ),
    });
  }
  return frames;
}

const assertSameStates = (a, b) => assert.deepEqual(new Set(a), new Set(b.map(String)));

async function checkPage(t, flags, board, shape = []) {
  // The page gives the goal a step. A bidirectional search takes no goal.
  const command = `pathfind - --algorithm ${flags}${flags === "bidirectional" ? "" : " --count-goal"}`;
  const { page, result } = await open(t, command, { board, exit: [0, 1], ...STILL });
  const [first, ...steps] = await page.evaluate(watch, ["search", ...shape]);
  assert.deepEqual(first.expanded, []);
  const order = steps.map((step) => step.current);
  assert.deepEqual(order, result.expanded.map(String));
  for (const [i, { expanded, waiting, frontier, round }] of steps.entries()) {
    const roundStart = steps.findIndex((step) => step.round === round);
    assertSameStates(expanded, order.slice(roundStart, i + 1));
    if (frontier.length < 24) assertSameStates(waiting, frontier);
  }
  assertSameStates(steps.at(-1).path, result.path ?? []);
  const columns = RANKS[flags.split(" ")[0]] ?? "g";
  assert.equal(await page.textContent("#columns"), `#state${columns}`);
  assert.equal(
    (await page.locator("#taken .estimate").count()) > 0,
    board === ROMANIA && columns !== "g",
  );

  if (!result.path) return assert.match(await page.textContent("#verdict"), /None found/);
  assert.match(await page.textContent("#verdict"), new RegExp(`cost ${result.cost}$`));
  const walk = await page.evaluate(watch, ["solution", ...shape]);
  assert.deepEqual(
    walk.map((move) => move.current),
    result.path.map(String),
  );
  assertSameStates(walk.at(-1).path, result.path);
}

for (const flags of [...ALGORITHMS, "ucs --convention cs188", "dls --depth 1"]) {
  test(`${flags}: Romania is marked as the command says`, (t) => checkPage(t, flags, ROMANIA));
}

for (const flags of ALGORITHMS) {
  test(`${flags}: a maze is marked as the command says`, (t) => checkPage(t, flags, MAZE, [4, 5]));
}

for (const flags of ["bnb", "rbfs"]) {
  test(`${flags}: each step's node and frontier are marked`, async (t) => {
    const command = `pathfind - --algorithm ${flags} --count-goal`;
    const { page, result } = await open(t, command, { board: ROMANIA, ...STILL });
    const [, ...steps] = await page.evaluate(watch, ["search"]);
    assert.deepEqual(
      steps.map((step) => step.current),
      result.expanded,
    );
    for (const { waiting, frontier } of steps) assertSameStates(waiting, frontier);
    assertSameStates(steps.at(-1).path, result.path);
  });
}

for (const [board, flags, shape, goal] of [
  ["%%%%%%%\n%. P .%\n%%% %%%\n%%%.%%%\n%%%%%%%", "", [5, 7], "path.goal"],
  [ROMANIA, " --to Oradea,Lugoj,Fagaras --visit all", [], ".goal"],
]) {
  test(`a tour${flags} eats its dots as it goes`, async (t) => {
    const { page, result } = await open(t, `pathfind -${flags}`, { board, ...STILL });
    const walk = await page.evaluate(watch, ["solution", ...shape]);
    assert.deepEqual(
      walk.map((move) => move.current),
      result.path.map(String),
    );
    const dotsAfter = async (key) => {
      await page.keyboard.press(key);
      const shapes = await page
        .locator(`#stage ${goal}`)
        .evaluateAll((all) =>
          all.map(
            (it) => it.getAttribute("d")?.match(/M/g)?.length ?? Number(it.tagName !== "path"),
          ),
        );
      return shapes.reduce((a, b) => a + b, 0);
    };
    const dots = await dotsAfter("Home");
    assert.ok(dots > 0 && dots % 3 === 0);
    assert.equal(await dotsAfter("End"), 0);
  });
}

test("Romania has every name, cost and h, on a projector and on paper", async (t) => {
  const { page } = await open(t, "pathfind - --algorithm astar", { board: ROMANIA });
  await page.keyboard.press("2");
  const nodes = [...ROMANIA.matchAll(/h\((\w+)\) = (\d+)/g)].map(([, name, h]) => `${name}h=${h}`);
  const costs = [...ROMANIA.matchAll(/-- \w+ (\d+)/g)].map(([, cost]) => cost);
  assert.deepEqual((await page.locator("#taken .node").allTextContents()).sort(), nodes.sort());
  assert.deepEqual((await page.locator("#taken .cost").allTextContents()).sort(), costs.sort());
  assert.equal(await page.locator(".overflows").count(), 0);
  assert.match(await page.textContent("#verdict"), /4 edges/);
  const printed = textOf(await page.pdf({ format: "A4" }));
  for (const node of nodes) assert.ok(printed.includes(node), node);
});

test("on a phone, a graph scrolls to the node of each step", async (t) => {
  const how = { board: ROMANIA, viewport: UPRIGHT };
  const { page } = await open(t, "pathfind - --algorithm ucs", how);
  for (const key of ["2", "ArrowRight", "End"]) {
    await page.keyboard.press(key);
    const frame = await page.locator(".taken-panel .frame").boundingBox();
    const { x, y } = await page.locator("#taken .current").boundingBox();
    assert.ok(
      x > frame.x && x < frame.x + frame.width && y > frame.y && y < frame.y + frame.height,
    );
  }
});

test("a maze has its walls and its costs in their cells", async (t) => {
  const board = "S19#\n2#35\n78#G";
  const { page } = await open(t, "pathfind - --algorithm ucs", { board });
  const drawn = await page.evaluate(() => {
    const floor = document.querySelector("#stage-backdrop .floor").getBoundingClientRect();
    const cell = (_, i) => {
      const [x, y] = [(i % 4) + 0.5, Math.floor(i / 4) + 0.5].map((it) => (it * floor.width) / 4);
      const there = document.elementsFromPoint(floor.x + x, floor.y + y);
      return there.some((it) => it.matches(".wall")) ? "#" : there[0].textContent || "S";
    };
    return Array.from({ length: 12 }, cell).join("");
  });
  assert.equal(drawn, "S19#2#3578#1", "the start's arrow is on top");
});

test("a large map shows the part that its recorded steps reach, and all of its route", async (t) => {
  const row = (_, r) =>
    Array.from({ length: 512 }, (_, c) => (r % 2 && (r * c) % 7 === 1 ? "@" : "."));
  const rows = Array.from({ length: 512 }, row).map((cells) => cells.join(""));
  const board = `type octile\nheight 512\nwidth 512\nmap\n${rows.join("\n")}`;
  const command = "pathfind - --algorithm ucs --from 200,200 --to 300,300";
  const { page, result } = await open(t, command, { board });
  await page.keyboard.press("End");
  assert.equal(await page.getAttribute("#stage-backdrop .floor", "width"), "512");
  assert.equal(await page.getAttribute("#stage", "aria-label"), `(${result.path.at(-1)})`);
  for (const key of ["2", "End"]) await page.keyboard.press(key);
  const [top, bottom, left, right] = numbersIn(await page.textContent("#taken-remark"));
  assert.ok(bottom - top < 100);
  const isShown = ([r, c]) => top <= r && r <= bottom && left <= c && c <= right;
  assert.ok(result.expanded.slice(0, 1000).every(isShown));
});

for (const [kind, board, flags, last] of [
  [
    "graph",
    Array.from({ length: 500 }, (_, n) => `n${n} -> n${n + 1}`).join("\n"),
    "n0 --to n3",
    "n3",
  ],
  ["maze", `${".".repeat(20_000)}\n`.repeat(2), "0,0 --to 0,3 --maze", "(0,3)"],
]) {
  test(`a ${kind} that is too large to draw is played by name, and says so`, async (t) => {
    const { page } = await open(t, `pathfind - --algorithm bfs --from ${flags}`, { board });
    assert.match(await page.textContent("#notes"), new RegExp(`${kind} is too large to draw`));
    for (const key of ["2", "End"]) await page.keyboard.press(key);
    assert.equal(await page.textContent("#taken"), last);
  });
}

test("a graph's names stay text", async (t) => {
  const names = ["</script><h1>", "กรุงเทพ", "__proto__"];
  const board = `"${names[0]}" -> ${names[1]} 1\n${names[1]} -> ${names[2]} 2`;
  const ends = ["--from", names[0], "--to", names[2]];
  const { page } = await open(t, ["pathfind", "-", "--algorithm", "ucs", ...ends], {
    board,
    ...STILL,
  });
  const walk = await page.evaluate(watch, ["solution"]);
  assert.deepEqual(
    walk.map((move) => move.current),
    names,
  );
  assert.equal(await page.locator("h1").count(), 1);
});
