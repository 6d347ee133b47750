// Connects the two views to the player, and keeps the view, its place and the theme in the address.

import { readAddress, writeAddress } from "./address.js";
import { readData, unpackSolution } from "./data.js";
import { byId, clamp, switchTheme } from "./dom.js";
import { clearRemarks } from "./drawing.js";
import { showHeading } from "./heading.js";
import { bindKeys } from "./keys.js";
import { watchPrinting } from "./paper.js";
import { Player } from "./player.js";
import { coinsScene } from "./scenes/coins.js";
import { graphScene } from "./scenes/graph.js";
import { jugsScene } from "./scenes/jugs.js";
import { mazeScene } from "./scenes/maze.js";
import { namedScene } from "./scenes/named.js";
import { tilesScene } from "./scenes/tiles.js";
import { searchView } from "./search-view.js";
import { solutionView } from "./solution-view.js";

/** @import { Data } from "./data.js" */
/** @import { View } from "./player.js" */
/** @import { Scene } from "./scenes/scene.js" */

/** @type {(data: Data) => Scene} */
function sceneFor({ scene, search }) {
  if (scene.kind === "graph") return graphScene(scene, search);
  if (scene.kind === "maze") return mazeScene(scene, search);
  if (scene.kind === "tiles") return tilesScene(scene);
  if (scene.kind === "jugs") return jugsScene(scene);
  return scene.kind === "coins" ? coinsScene(scene) : namedScene();
}

function start() {
  const data = readData();
  const [scene, path] = [sceneFor(data), unpackSolution(data)];
  document.body.classList.toggle("has-map", Boolean(scene.isMap));
  const solution = solutionView(data, path, scene, (move) => player.seek(move));
  const search = data.search && searchView(data.search, scene, data.ending, path);
  /** @type {Map<string, View>} */
  const views = new Map(Object.entries(search ? { solution, search } : { solution }));
  const usualView = search && data.ending?.status !== "solved" ? "search" : "solution";
  const player = new Player(solution, remember);
  const { style } = document.documentElement;
  let shown = usualView;

  /** @param {string} name */
  function open(name) {
    const view = views.get(name);
    if (!view) return;
    shown = name;
    for (const other of views.keys()) {
      byId(other).hidden = other !== name;
      byId(`show-${other}`).ariaPressed = String(other === name);
    }
    player.open(view);
  }

  function remember() {
    const [move, step] = [solution.position, search?.position ?? 0];
    writeAddress({ view: shown === usualView ? "" : shown, move, step, theme: style.colorScheme });
  }

  function recall() {
    const address = readAddress();
    for (const view of views.values()) {
      const wanted = Math.trunc(Number(address.get(view === solution ? "move" : "step")));
      view.position = clamp(wanted || 0, 0, view.last);
    }
    style.colorScheme = ["light", "dark"].find((theme) => theme === address.get("theme")) ?? "";
    open([...views.keys()].find((name) => name === address.get("view")) ?? usualView);
  }

  function refit() {
    clearRemarks();
    player.redraw();
  }

  showHeading(
    data,
    [scene, search, solution].flatMap((it) => it?.notes ?? []),
    scene.noun,
  );
  if (scene.listsChips) {
    style.setProperty("--chip-height", String(scene.chipSize(data.scene.start).height));
  }
  byId("views").hidden = !search;
  [...views.keys()].forEach((name, place) => {
    byId(`show-${name}`).addEventListener("click", () => open(name));
    // On many keyboards a digit's key types something else.
    bindKeys({ [place + 1]: () => open(name), [`Digit${place + 1}`]: () => open(name) });
  });
  byId("theme").addEventListener("click", () => {
    switchTheme();
    remember();
  });
  addEventListener("hashchange", recall);
  addEventListener("resize", refit);
  byId("facts").addEventListener("toggle", refit, { capture: true });
  watchPrinting(refit);
  recall();
}

start();
