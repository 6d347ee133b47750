// A ship among coins. A state is its column and height. A world too large to show whole scrolls.

import { unpackNumbers } from "../data.js";
import { clamp, counted, figure, mix, range, rem, svg, through } from "../dom.js";
import { widthOf } from "../drawing.js";
import { isOnPaper } from "../paper.js";
import { moment, textChips } from "./scene.js";

/** @import { CoinsData, Numbers, Path } from "../data.js" */
/** @import { Picture, Size } from "../drawing.js" */
/** @import { Scene } from "./scene.js" */

const SHIP = "M1.3 0Q.6-.55-.3-.45L-.9-.95-.7-.25V.25L-.9.95-.3.45Q.6.55 1.3 0Z";
const FLAME = "M-.75-.22-1.5 0-.75.22Z";
/** In pixels, of which a printer has several dots. */
const SMALLEST_CELL_ON_PAPER = 0.5;

/**
 * The part of one axis that is in view: all of it if it fits, or else the part around the ship.
 * @param {{ low: number, high: number, ship: number }} world
 * @param {number} pixels
 * @param {number} smallestCell
 */
function viewAlong({ low, high, ship }, pixels, smallestCell) {
  const whole = Math.max(2, high - low + 2);
  // Paper can't scroll, so there the coins may be tiny.
  const least = isOnPaper() ? SMALLEST_CELL_ON_PAPER : smallestCell;
  const cells = clamp(Math.floor(pixels / least), 2, whole);
  const first = clamp(ship - cells / 2, low - 1, high + 1 - cells);
  const cell = pixels / cells;
  return {
    cell,
    offset: (/** @type {number} */ at) => (at - first) * cell,
    visible: range(Math.ceil(first + 0.3), Math.floor(first + cells - 0.3) + 1),
  };
}

/** The least of 1, 2, 5, 10, 20 and so on that is at least this. @param {number} least */
const roundInterval = (least) => [1, 2, 5, 10, 20, 50, 100].find((it) => it >= least) ?? 200;

/** @type {(x: number, y: number, radius: number) => string} */
function star(x, y, radius) {
  const corner = (/** @type {number} */ i) => {
    const [reach, angle] = [i % 2 ? radius / 2 : radius, (i * Math.PI) / 5];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  };
  return `${through(range(0, 10).map(corner))}Z`;
}

/**
 * How many coins lie beyond each edge of the picture, in words.
 * @param {Record<string, number>} beyond
 */
function outOfView(beyond) {
  const sides = Object.entries(beyond).filter(([, count]) => count > 0);
  const counts = sides.map(([side, count]) => `${figure(count)}\u00a0${side}`);
  return counts.length > 0 ? `Coins out of view: ${counts.join(", ")}` : "";
}

/**
 * @param {CoinsData} data
 * @returns {Scene<Numbers>}
 */
export function coinsScene({ coins: letters, columns: worldLength, origin }) {
  const coins = unpackNumbers(letters);
  const heightOf = (/** @type {number} */ y) => BigInt(origin) + BigInt(y);
  // Coins far beyond the ship's reach would only shrink the rest.
  const reach = coins.length + 20;
  const near = coins.filter((y) => Math.abs(y) <= reach);
  const low = near.reduce((a, b) => Math.min(a, b), 0);
  const high = near.reduce((a, b) => Math.max(a, b), 0);
  const widest = String(heightOf(low)).length > String(heightOf(high)).length ? low : high;

  /** @type {WeakMap<Path<Numbers>, Uint32Array>} */
  const tallies = new WeakMap();
  /** The coins collected by each move. @param {Path<Numbers>} path */
  function tally(path) {
    let counts = tallies.get(path);
    if (!counts) {
      let count = 0;
      counts = new Uint32Array(path.moves + 1);
      for (let x = 0; x <= path.moves; x++)
        counts[x] = count += Number(path.state(x)[1] === coins[x]);
      tallies.set(path, counts);
    }
    return counts;
  }

  /** @type {(path: Path<Numbers>, time: number, room: Size) => Picture} */
  function picture(path, time, room) {
    const unit = rem();
    const { before, after, done } = moment(path, time);
    const shipY = mix(before[1], after[1], done);
    // Heights of many digits would crowd out the picture, and are written beside it anyway.
    const labelWidth = 0.8 * unit * widthOf(String(heightOf(widest)));
    const hasHeights = labelWidth < room.width / 3;
    const left = (hasHeights ? labelWidth : 0) + 1.2 * unit;
    const [width, height] = [room.width - left, Math.max(unit, room.height - 1.4 * unit)];
    const across = viewAlong({ low: 0, high: coins.length - 1, ship: time }, width, 1.15 * unit);
    const up = viewAlong({ low, high, ship: shipY }, height, 0.85 * unit);
    /** @type {(x: number, y: number) => number[]} */
    const at = (x, y) => [left + across.offset(x), height - up.offset(y)];
    const radius = clamp(0.42 * Math.min(across.cell, up.cell), 1.3, 1.1 * unit);

    const parts = [];
    const rowInterval = BigInt(roundInterval((2.2 * unit) / up.cell));
    for (const y of up.visible.filter((y) => heightOf(y) % rowInterval === 0n)) {
      const level = at(0, y)[1];
      parts.push(svg("path", { class: "grid", d: `M${left} ${level}h${width}` }));
      const place = { x: labelWidth, y: Math.max(level, 0.5 * unit) };
      if (hasHeights) parts.push(svg("text", { class: "axis end", ...place }, String(heightOf(y))));
    }
    const digits = String(across.visible.at(-1)).length;
    const columnInterval = roundInterval(((2 + 0.6 * digits) * unit) / across.cell);
    for (const x of across.visible.filter((x) => x % columnInterval === 0)) {
      const place = { x: at(x, 0)[0], y: height + 0.8 * unit };
      const fits = place.x + 0.27 * digits * unit < room.width;
      if (fits) parts.push(svg("text", { class: "axis", ...place }, String(x)));
    }

    const ship = at(time, shipY);
    const onPath = (/** @type {number} */ x) => at(x, path.state(x)[1]);
    const columns = across.visible.filter((x) => x >= 0 && x <= path.moves);
    const flown = [...columns.filter((x) => x < time).map(onPath), ship];
    const ahead = [ship, ...columns.filter((x) => x > time).map(onPath)];
    const lines = [
      svg("path", { class: "ahead", d: through(ahead.reverse()) }),
      svg("path", { class: "flown", d: through(flown) }),
    ];
    // An inner <svg> clips the lines to the plot.
    parts.push(svg("svg", { width: room.width, height: height }, ...lines));

    // The ship goes under the coins, nose first, so that it hides none.
    const climb = Math.atan2((before[1] - after[1]) * up.cell, across.cell);
    const size = clamp(1.9 * radius, 0.5 * unit, 1.1 * unit);
    const pose = `translate(${ship}) rotate(${(climb * 180) / Math.PI}) scale(${size})`;
    const hull = [
      svg("path", { class: "flame", d: FLAME }),
      svg("path", { class: "ship", d: SHIP }),
    ];
    parts.push(svg("g", { transform: `${pose} translate(${-(1.4 * radius) / size} 0)` }, ...hull));

    const inView = across.visible.filter((x) => x >= 0 && x < coins.length);
    const behind = inView[0] ?? 0;
    const beyond = { above: 0, below: 0, behind, ahead: worldLength - behind - inView.length };
    const tip = Math.min(0.45 * across.cell, 0.4 * unit);
    for (const x of inView) {
      const [cx, cy] = at(x, coins[x]);
      if (!up.visible.includes(coins[x])) {
        const isAbove = coins[x] > shipY;
        beyond[isAbove ? "above" : "below"]++;
        const [edge, inward] = isAbove ? [1, 1.3 * tip] : [height, -1.3 * tip];
        const d = `M${cx} ${edge}l${tip} ${inward}h${-2 * tip}z`;
        parts.push(svg("path", { class: "beyond", d }));
      } else if (x <= time && path.state(x)[1] === coins[x]) {
        parts.push(
          svg("path", {
            class: "collected",
            d: star(cx, cy, Math.max(1.75 * radius, 0.35 * unit)),
          }),
        );
      } else {
        parts.push(svg("circle", { class: "coin", cx, cy, r: radius }));
      }
    }
    return { parts, remark: outOfView(beyond) };
  }

  return {
    ...textChips((state) => `(${state[0]},${heightOf(state[1])})`),
    pace: 4,
    picture,

    caption(path, move) {
      const place = `Column ${figure(move)}, height ${heightOf(path.state(move)[1])}`;
      return `${place}: ${counted(tally(path)[move], "coin")}\u00a0★`;
    },
  };
}
