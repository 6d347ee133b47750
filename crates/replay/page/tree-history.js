// What each node of the tree is at a given step.

import { range } from "./dom.js";

/** @import { Search, State } from "./data.js" */

/** @typedef {"waiting" | "expanded" | "backward" | "replaced" | "cut" | "dropped"} Status */

/**
 * Each node's life: the step that it was `born` in, the step that `ended` its wait, and as what.
 * The tree after a step is the nodes from that step's `root` up to its `end`.
 * @param {Search} search
 */
export function historyOf({ nodes, steps, rounds }) {
  const lives = nodes.map(() => ({
    born: 0,
    ended: Infinity,
    as: /** @type {Status} */ ("waiting"),
  }));
  let [root, end] = [0, Math.min(steps[0].frontierSize, nodes.length)];
  const trees = steps.map(({ taken, successors, passed = [], givenUp = [], backedUp }, step) => {
    if (taken !== null) {
      Object.assign(lives[taken], {
        ended: step,
        as: nodes[taken].isBackward ? "backward" : "expanded",
      });
      if (rounds.length > 0 && nodes[taken].parent === null) [root, end] = [taken, taken + 1];
    }
    for (const { fate, node, rival } of successors) {
      if (node === null) continue;
      [lives[node].born, end] = [step, node + 1];
      if (fate === "cut") Object.assign(lives[node], { ended: step, as: "cut" });
      if (fate === "improved" && rival !== null) {
        Object.assign(lives[rival], { ended: step, as: "replaced" });
      }
    }
    if (backedUp !== undefined) [lives[backedUp].born, end] = [step, backedUp + 1];
    for (const id of [...passed, ...givenUp])
      Object.assign(lives[id], { ended: step, as: "dropped" });
    return { root, end };
  });
  /** @type {(id: number, step: number) => Status} */
  const statusOf = (id, step) => (step < lives[id].ended ? "waiting" : lives[id].as);

  /**
   * The states of each status after a step. A path that was left matters only to a state that has
   * no other.
   * @param {number} step
   */
  function marksAt(step) {
    /** @type {Map<Status, State[]>} */
    const marks = new Map();
    const [ids, marked] = [range(trees[step].root, trees[step].end), new Set()];
    for (const status of /** @type {const} */ ([
      "expanded",
      "backward",
      "waiting",
      "cut",
      "dropped",
    ])) {
      const states = ids.filter((id) => statusOf(id, step) === status).map((id) => nodes[id].state);
      const distinct = new Map(states.map((state) => [String(state), state]));
      const isLeft = status === "cut" || status === "dropped";
      for (const key of distinct.keys()) {
        if (isLeft && marked.has(key)) distinct.delete(key);
        marked.add(key);
      }
      marks.set(status, [...distinct.values()]);
    }
    return marks;
  }

  const statuses = [...new Set(["expanded", "waiting", ...lives.map((life) => life.as)])];
  return { lives, trees, statuses, statusOf, marksAt };
}

/** @typedef {ReturnType<typeof historyOf>} History */
