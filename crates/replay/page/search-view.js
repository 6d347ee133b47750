// The search, step by step.

import { chartDrawer } from "./chart.js";
import { rankOf } from "./data.js";
import { counted, figure, html, put } from "./dom.js";
import { drawLegend } from "./legend.js";
import { showFrontier, showSuccessors, showTaken } from "./step.js";
import { historyOf } from "./tree-history.js";
import { treeDrawer } from "./tree.js";

/** @import { Ending, Path, Search } from "./data.js" */
/** @import { View } from "./player.js" */
/** @import { Scene } from "./scenes/scene.js" */

/**
 * @param {Search} search
 * @param {Scene} scene
 * @param {Ending | null} ending
 * @param {Path} solution
 * @returns {View}
 */
export function searchView(search, scene, ending, solution) {
  const { nodes, steps, rounds, totalSteps, columns, finish } = search;
  const [history, rank] = [historyOf(search), rankOf(search)];
  const last = steps.length - 1;
  const ranks = steps.map(({ taken }) => nodes[taken ?? 0][rank]);
  const sizes = steps.map((step) => step.frontierSize);
  const drawings = [
    treeDrawer(search, scene, history, ending?.status === "solved" ? ending.walk.length : 0),
    ...(scene.isMap ? [] : [chartDrawer("f-chart", ranks), chartDrawer("size-chart", sizes)]),
  ];
  put("rank", rank);
  put("columns", ...["#", "state", ...columns].map((it) => html("th", { scope: "col" }, it)));

  /** @param {number} position */
  function roundAt(position) {
    const place = rounds.findLastIndex((round) => round.firstStep <= position);
    if (place < 0) return "";
    return `round ${place + 1}: ${rounds[place].measure} ≤ ${rounds[place].bound}`;
  }

  /** @param {number} position */
  function remarkOn(position) {
    const { isGoal, isCandidate, backedUp, frontierSize, successors } = steps[position];
    if (position === 0) {
      const roots =
        frontierSize === 1 ? "only the start" : "each state that the search starts from";
      return `The frontier holds ${roots}. Each step takes its ${rank === "f" ? "best" : "first"} state.`;
    }
    if (isGoal && finish === "generated") {
      return "The last step generated a goal, so the search ends without waiting for its turn.";
    }
    if (isGoal) return "The state taken off the frontier is a goal, so the search ends.";
    if (position < last) {
      if (isCandidate) return "This goal is the best so far, so its cost becomes the bound.";
      if (backedUp !== undefined) {
        const { state, f } = nodes[backedUp];
        return `A better state waits higher up, so ${scene.written(state)} waits again, with f = ${f}.`;
      }
      if (frontierSize === 0 && rounds.length > 0)
        return "The frontier is empty, so the next round raises the bound.";
      return successors.length === 0 ? "This state has no successors." : "";
    }
    if (last < totalSteps) {
      return `The recording ends here. The search took ${counted(totalSteps - last, "more step")}.`;
    }
    if (finish === "met") return "The two searches have met, and no cheaper path is left to find.";
    if (finish === "proved")
      return "No path is left that could be cheaper than the best one found.";
    if (ending?.status === "limit" && ending.isPruned) {
      return "Nothing is left to expand. A path that was not followed may still lead to a goal.";
    }
    if (ending?.status === "unsolvable" && frontierSize > 0) {
      return "Nothing that is left on the frontier can lead to a solution.";
    }
    // A deepening search can be stopped between two rounds.
    return frontierSize === 0 && ending?.status !== "limit"
      ? "The frontier is empty, so no goal can be reached."
      : "The search was stopped here.";
  }

  /** @type {(why: string, ids?: number[]) => string} */
  const departed = (why, ids) =>
    ids ? `${why}: ${ids.map((id) => scene.written(nodes[id].state)).join(", ")}. ` : "";

  /** @param {number} position */
  function showProgress(position) {
    const isFound = finish !== null && position === totalSteps;
    const looks = history.statuses.filter((status) => status !== "replaced");
    const path = isFound ? "final-path" : "so-far";
    drawLegend("taken-legend", ["origin", "goal", "current", ...looks, path]);
    return { marks: history.marksAt(position), solution: isFound ? solution : null };
  }

  const kept = `the first ${figure(last)} of the search's ${figure(totalSteps)} steps`;
  return {
    unit: "Step",
    last,
    position: 0,
    pace: scene.isMap ? scene.pace : 1,
    notes: last < totalSteps ? [`This page keeps ${kept}.`] : [],
    show(position) {
      put("round", roundAt(position));
      const step = steps[position];
      showTaken(search, scene, step, scene.isMap ? showProgress(position) : undefined);
      showSuccessors(search, scene, step);
      showFrontier(search, scene, step);
      const passed = departed("Dropped first, as already expanded", step.passed);
      put("step-remark", passed + departed("Given up", step.givenUp) + remarkOn(position));
      put("f-now", figure(ranks[position]));
      put("size-now", figure(sizes[position]));
      for (const drawAt of drawings) drawAt(position);
    },
  };
}
