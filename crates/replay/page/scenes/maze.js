// A maze. A state is a row and a column.

import { ENDS, MARKS, disc } from "../card.js";
import { clamp, figure, mix, range, rem, svg } from "../dom.js";
import { placed, scaleToFit } from "../drawing.js";
import { namedScene } from "./named.js";
import { moment, textChips } from "./scene.js";
import { terrainOf } from "./terrain.js";

/** @import { MazeData, Numbers, Path, Search } from "../data.js" */
/** @import { Size } from "../drawing.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Area } from "./terrain.js" */

/** In pixels. In a smaller cell, marks can't be told apart. */
const LEAST_MARKED_CELL = 7;

/**
 * The cells that a search reached, and as many around them as fill the room.
 * @type {(search: Search, whole: Area, room: Size) => Area}
 */
function closeUp({ nodes }, whole, room) {
  const [[top, bottom], [left, right]] = [0, 1].map((axis) => {
    const all = nodes.map(({ state }) => Number(state[axis]));
    return [all.reduce((a, b) => Math.min(a, b)), all.reduce((a, b) => Math.max(a, b)) + 1];
  });
  const cell = Math.min(
    scaleToFit({ width: right - left + 4, height: bottom - top + 4 }, room),
    16,
  );
  const width = Math.min(whole.width, Math.round(room.width / cell));
  const height = Math.min(whole.height, Math.round(room.height / cell));
  const x = clamp(Math.round((left + right - width) / 2), 0, whole.width - width);
  const y = clamp(Math.round((top + bottom - height) / 2), 0, whole.height - height);
  return { x, y, width, height };
}

/** The cells at which a path turns, up to a move. @param {Path<Numbers>} path */
function corners(path, moves = path.moves) {
  const cells = range(0, moves + 1).map(path.state);
  const isStraight = (/** @type {number} */ i) =>
    [0, 1].every((axis) => cells[i - 1][axis] + cells[i + 1][axis] === 2 * cells[i][axis]);
  return cells.filter((_, i) => i === 0 || i === moves || !isStraight(i));
}

/**
 * @param {MazeData} data
 * @param {Search | null} search
 * @returns {Scene<Numbers>}
 */
export function mazeScene({ rows, columns, cells, start, goals, isTour }, search) {
  const written = (/** @type {Numbers} */ cell) =>
    `(${cell[0]},${cell[1]})${isTour ? `[${cell[2]}]` : ""}`;
  /** @type {(path: Path<Numbers>) => Path<string>} */
  const inWords = (path) => ({ ...path, state: (move) => written(path.state(move)) });
  const named = namedScene();
  /** @type {Scene<Numbers>} */
  const plain = {
    ...textChips(written),
    pace: 6,
    picture: (path, time, room) => named.picture(inWords(path), time, room),
    caption: (path, move) => named.caption(inWords(path), move),
  };
  if (cells === null) return { ...plain, notes: ["The maze is too large to draw."] };
  const terrain = terrainOf(cells, rows, columns);
  const whole = { x: 0, y: 0, width: columns, height: rows };

  return {
    ...plain,
    isMap: true,

    picture(path, time, room, progress) {
      const isClose = search && progress && scaleToFit(whole, room) < LEAST_MARKED_CELL;
      const area = isClose ? closeUp(search, whole, room) : whole;
      const cell = Math.min(scaleToFit(area, room), 5 * rem());
      const [left, top] = [room.width - area.width * cell, room.height - area.height * cell];
      /** @param {Numbers} state */
      const at = (state) => [state[1] - area.x, state[0] - area.y].map((it) => (it + 0.5) * cell);
      /** @type {(look: string, states: Numbers[], shape: string) => SVGElement} */
      const stamps = (look, states, shape) =>
        svg("path", { class: look, d: states.map((it) => `M${at(it)}${shape}`).join("") });
      /** @type {(look: string, states: Numbers[]) => SVGElement} */
      const line = (look, states) =>
        svg("path", { class: look, d: `M${states.map(at).join("L")}` });

      const { before, after, done } = moment(path, time);
      const now = [0, 1].map((axis) => mix(before[axis], after[axis], done));
      const route = progress
        ? [line(progress.solution ? "final-path" : "so-far", corners(progress.solution ?? path))]
        : [
            line("goes-on", corners(path)),
            line("final-path", [...corners(path, Math.floor(time)), now]),
          ];
      // Small squares are quicker to draw than small discs, and look the same.
      const marks = [...(progress?.marks ?? [])].map(([status, states]) =>
        cell < LEAST_MARKED_CELL
          ? stamps(`${status} solid`, states, MARKS.waiting(cell / 2))
          : stamps(status, states, MARKS[status](0.34 * cell)),
      );
      const radius = Math.max(0.42 * cell, 0.4 * rem());
      const isInSight = (/** @type {Numbers} */ goal) =>
        at(goal).every((it, axis) => it > 0 && it < cell * [area.width, area.height][axis]);
      const walked = range(0, isTour ? Math.floor(time) + 1 : 0).map(path.state);
      const eaten = new Set(walked.map(([row, column]) => row * columns + column));
      const isLeft = (/** @type {Numbers} */ goal) => !eaten.has(goal[0] * columns + goal[1]);
      const ends = [
        stamps("origin", [start], ENDS.origin(radius)),
        stamps("goal", goals.filter(isInSight).filter(isLeft), ENDS.goal(radius)),
        stamps("current", [now], disc(1.35 * radius)),
      ];
      const style = `--cell: ${cell}px`;
      const drawn = svg("g", { class: "maze", style }, ...marks, ...route);

      const { backdrop, numbers, remarks } = terrain(area, cell, [left / 2, top / 2]);
      const span = (/** @type {number} */ from, /** @type {number} */ count) =>
        `${figure(from)} to ${figure(from + count - 1)}`;
      const part = `Rows ${span(area.y, area.height)} and columns ${span(area.x, area.width)}`;
      const isPart = area.width < columns || area.height < rows;
      const said = isPart ? [`${part}, of ${figure(rows)} × ${figure(columns)}.`] : [];
      const marked = svg("g", { class: "maze", style }, ...ends);
      const parts = [placed(left / 2, top / 2, 1, [drawn, numbers, marked])];
      return { parts, backdrop, remark: [...said, ...remarks].join(" ") };
    },
  };
}
