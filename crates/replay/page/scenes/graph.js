// A graph, drawn from a diagram that the command laid out. A state is a node's name.

import { MARKS } from "../card.js";
import { clamp, mix, range, rem, svg } from "../dom.js";
import { placed, scaleToFit, SMALLEST_TEXT, widthOf } from "../drawing.js";
import { isOnPaper } from "../paper.js";
import { namedScene } from "./named.js";
import { eased, moment } from "./scene.js";

/** @import { DiagramNode, GraphData, Path, Search } from "../data.js" */
/** @import { Status } from "../tree-history.js" */
/** @import { Scene } from "./scene.js" */

/** A diagram is drawn at this size for each em, and then scaled, since tiny fonts are rounded. */
const EM = 20;
/** In em, as the diagram has room for them. */
const [COST_SIZE, H_SIZE] = [0.9, 0.85];
/** In pixels. Rather than have a smaller em, the diagram scrolls. */
const LEAST_EM = 11.8;

/** @type {(look: string, [x, y]: number[], size: number, words: string, more?: {}) => SVGElement} */
const lettering = (look, [x, y], size, words, more = {}) =>
  svg("text", { class: look, x: x * EM, y: y * EM, "font-size": size * EM, ...more }, words);

/** @type {(look: string, node: DiagramNode, gap: number) => SVGElement} */
function stadium(look, { x, y, ...inner }, gap) {
  const [width, height] = [inner.width + 2 * gap, inner.height + 2 * gap];
  const corner = { x: x - width / 2, y: y - height / 2 };
  return svg("rect", { class: look, ...corner, width, height, rx: height / 2 });
}

/** @type {(node: DiagramNode, statuses: Status[], isCurrent: boolean, hSize: number) => SVGElement} */
function drawNode(node, statuses, isCurrent, hSize) {
  const { x, y, width, height, label } = node;
  // The marks sit on the outline, at its upper right.
  const mark = (/** @type {Status} */ status, /** @type {number} */ place) => {
    const at = [x + width / 2 - 0.16 * height - 0.8 * place, y - 0.48 * height];
    return svg("path", { class: status, d: `M${at}${MARKS[status](0.29)}` });
  };
  // The layout could only guess at this browser's font.
  const most = width - 0.5;
  const squeeze = widthOf(label) > most && { textLength: most * EM };
  const shapes = [
    stadium("outline", node, 0),
    ...(node.isGoal ? [stadium("goal", node, 0.2)] : []),
    ...(isCurrent ? [stadium("current", node, node.isGoal ? 0.42 : 0.22)] : []),
    ...statuses.map(mark),
  ];
  return svg(
    "g",
    { class: ["node", ...statuses.map((status) => `is-${status}`)].join(" ") },
    placed(0, 0, EM, shapes),
    lettering("strong", [x, node.nameY], 1, label, {
      ...squeeze,
      lengthAdjust: "spacingAndGlyphs",
    }),
    node.h === null ? "" : lettering("estimate", [node.hX, node.hY], hSize, `h=${node.h}`),
  );
}

/**
 * @param {GraphData} data
 * @param {Search | null} search
 * @returns {Scene<string>}
 */
export function graphScene({ diagram, isTour }, search) {
  const named = { ...namedScene(), noun: "edge" };
  if (!diagram) return { ...named, notes: ["The graph is too large to draw."] };
  const [{ edges }, usesH] = [diagram, search?.columns.includes("h")];
  const nodes = diagram.nodes.map((node) => (usesH ? node : { ...node, h: null, nameY: node.y }));
  const places = new Map(nodes.map(({ name }, place) => [name, place]));
  const placeOf = (/** @type {string} */ state) =>
    places.get(isTour ? state.replace(/\[\d+\]$/, "") : state) ?? 0;
  const nodeOf = (/** @type {string} */ state) => nodes[placeOf(state)];

  /** The cheapest edge for each of a path's first moves. @param {Path<string>} path */
  const along = (path, moves = path.moves) =>
    range(0, moves).flatMap((move) => {
      const ends = [move, move + 1].map((it) => placeOf(path.state(it)));
      const [a, b] = path.isBackward ? ends.reverse() : ends;
      const joining = edges.filter(
        ({ from, to, isTwoWay }) =>
          (from === a && to === b) || (isTwoWay && from === b && to === a),
      );
      return joining.sort((p, q) => Number(p.cost) - Number(q.cost)).slice(0, 1);
    });

  /** @type {(look: string, some: typeof edges) => SVGElement[]} */
  const lines = (look, some) =>
    some.flatMap(({ path, arrow }) => [
      svg("path", { class: look, d: path }),
      ...(arrow ? [svg("path", { class: `${look} arrow`, d: arrow })] : []),
    ]);

  return {
    ...named,
    isMap: true,

    picture(path, time, room, progress) {
      const em = clamp(scaleToFit(diagram, room), isOnPaper() ? 0 : LEAST_EM, 2 * rem());
      const least = SMALLEST_TEXT / Math.max(em, LEAST_EM);
      const [costSize, hSize] = [Math.max(COST_SIZE, least), Math.max(H_SIZE, least)];
      const [width, height] = [diagram.width * em, diagram.height * em];
      const size = { width: Math.max(width, room.width), height: Math.max(height, room.height) };
      const [left, top] = [(size.width - width) / 2, (size.height - height) / 2];

      const { before, after, done } = moment(path, time);
      const route = progress
        ? lines(progress.solution ? "final-path" : "so-far", along(progress.solution ?? path))
        : [...lines("goes-on", along(path)), ...lines("final-path", along(path, Math.round(time)))];
      const marks = [...(progress?.marks ?? [])];
      const statusesOf = (/** @type {DiagramNode} */ node) =>
        marks.flatMap(([status, all]) => (all.some((it) => nodeOf(it) === node) ? status : []));
      const visited = range(0, isTour ? Math.floor(time) + 1 : 0).map((it) =>
        nodeOf(path.state(it)),
      );
      const shown = (/** @type {DiagramNode} */ node) =>
        visited.includes(node) ? { ...node, isGoal: false } : node;
      const [from, to] = [nodeOf(before), nodeOf(after)];
      const current = done < 0.5 ? from : to;
      const drawn = [
        placed(0, 0, EM, [
          ...lines("road", edges),
          ...route,
          svg("path", { class: "origin", d: diagram.startArrow ?? "" }),
        ]),
        ...edges.flatMap(({ cost, labelX, labelY }) =>
          cost === null ? [] : lettering("cost halo", [labelX, labelY], costSize, cost),
        ),
        ...nodes.map((node) => drawNode(shown(node), statusesOf(node), node === current, hSize)),
      ];
      const [x, y] = [mix(from.x, to.x, eased(done)), mix(from.y, to.y, eased(done))];
      const parts = [placed(left, top, em / EM, [svg("g", { class: "graph" }, ...drawn)])];
      if (size.width + size.height < room.width + room.height + 1) return { parts };
      const scroll = { ...size, x: left + x * em, y: top + y * em };
      return { parts, scroll, remark: "Scroll to see the rest of the graph" };
    },
  };
}
