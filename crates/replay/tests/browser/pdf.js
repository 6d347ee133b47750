// Reads a printed page back, with Poppler.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

const poppler = (tool, pdf, ...flags) =>
  execFileSync(tool, flags, { input: pdf, maxBuffer: Infinity });

/** The text in the order in which it was drawn, with no spaces. */
export const textOf = (pdf) =>
  String(poppler("pdftotext", pdf, "-raw", "-", "-")).replace(/\s/g, "");

/** Fails if ink comes within 8 mm of a sheet's edge, which is where a drawing would be cut. */
export function assertClearOfEdges(pdf) {
  const [dpi, margin] = ["32", 10];
  let sheets = poppler("pdftoppm", pdf, "-gray", "-r", dpi, "-");
  assert.ok(sheets.length > 0);
  while (sheets.length > 0) {
    const [header, ...size] = sheets.toString("latin1", 0, 20).match(/^P5\s(\d+)\s(\d+)\s255\s/);
    const [width, height] = size.map(Number);
    const pixels = sheets.subarray(header.length, header.length + width * height);
    const inkAtEdge = pixels.some((grey, i) => {
      const [x, y] = [i % width, Math.floor(i / width)];
      return grey < 250 && Math.min(x, y, width - 1 - x, height - 1 - y) < margin;
    });
    assert.ok(!inkAtEdge, "there is ink at the edge of a sheet");
    sheets = sheets.subarray(header.length + pixels.length);
  }
}

/** In CSS pixels, of which there are 96 to the inch. */
export function smallestText(pdf) {
  const xml = String(
    poppler("pdftohtml", pdf, "-xml", "-stdout", "-i", "-zoom", "2.6667", "-", "out"),
  );
  return Math.min(
    ...Array.from(xml.matchAll(/<fontspec [^>]*size="(\d+)"/g), ([, size]) => size / 2),
  );
}

/** Each sheet's words, with the middle of each, in points. */
export const sheetsOf = (pdf) =>
  String(poppler("pdftotext", pdf, "-bbox", "-", "-"))
    .split("<page ")
    .slice(1)
    .map((sheet) =>
      Array.from(
        sheet.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g),
        (it) => ({
          word: it[5],
          x: (Number(it[1]) + Number(it[3])) / 2,
          y: (Number(it[2]) + Number(it[4])) / 2,
        }),
      ),
    );

/** For Romania's search at its last step: each drawing is whole, on one sheet, and no sheet is bare. */
export function assertRomaniaIsWhole(pdf) {
  const sheets = sheetsOf(pdf);
  const has = (sheet, ...words) => words.every((word) => sheet.some((it) => it.word === word));
  assert.ok(sheets.length > 1 && sheets.every((sheet) => sheet.length > 10));
  assert.ok(has(sheets[0], "Solved:", "alphabetically", "Step", "Neamt", "Drobeta", "Giurgiu"));
  const sheet = sheets.find((it) => has(it, "tree"));
  const tree = sheet.filter(({ y }) => y > sheet.find(({ word }) => word === "tree").y);
  const levels = ["Arad", "Sibiu", "Rimnicu", "Pitesti"].map(
    (town) => tree.find(({ word }) => word === town)?.y,
  );
  assert.ok(
    levels.every((y, at) => y > (levels[at - 1] ?? 0)),
    `the path's towns are at ${levels}`,
  );
  assert.ok(has(tree, "Bucharest"));
  assertClearOfEdges(pdf);
}
