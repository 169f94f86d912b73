// Writes names on the chart, upright and without one covering another.

import { h } from "../lib/dom.js";

/** @import { Point } from "../lib/types.js" */
/** @import { Viewport } from "./viewport.js" */
/**
 * @typedef {object} Label
 * @property {Point} at In pixels.
 * @property {string[]} lines
 * @property {Point} [clearance] Half the width and height of what it names and must not cover.
 * @property {string} class
 * @typedef {{x: number, y: number, halfWidth: number, halfHeight: number}} Box
 */

const LONGEST = 22;
/** An average letter's width and a line's height, as shares of the font's size. */
const [LETTER, LINE] = [0.53, 1.1];

/**
 * @param {Label[]} labels The most important first. One that finds no room is left out.
 * @param {Viewport} view
 */
export function writeLabels(labels, view) {
  const size = Math.min(18, Math.max(11, view.width / 70));
  /** @type {Box[]} */
  const taken = labels.flatMap(({ at: [x, y], clearance }) =>
    clearance ? { x, y, halfWidth: clearance[0] * 0.7, halfHeight: clearance[1] * 0.7 } : [],
  );
  const texts = labels.map((label) => {
    const lines = label.lines.map((line) =>
      line.length > LONGEST ? `${line.slice(0, LONGEST - 1)}…` : line,
    );
    // Short of room, the name goes up without what follows it.
    for (const shown of [lines, lines.slice(0, 1)]) {
      const box = placesFor(label, shown, size, view).find(
        (box) => !taken.some((other) => overlap(box, other)),
      );
      if (!box) continue;
      taken.push(box);
      const top = box.y - box.halfHeight + size * 0.85;
      const spans = shown.map((line, n) => h("tspan", { x: box.x, y: top + n * size * LINE }, line));
      return h("text", { class: label.class }, spans);
    }
    return null;
  });
  return h("g.labels", { "font-size": size }, texts);
}

/**
 * @param {Label} label
 * @param {string[]} lines
 * @param {number} size
 * @param {Viewport} view
 * @returns {Box[]}
 */
function placesFor({ at: [x, y], clearance }, lines, size, view) {
  if (x < 0 || x > view.width || y < 0 || y > view.height) return [];
  const halfWidth = (Math.max(...lines.map((line) => line.length)) * size * LETTER) / 2;
  const halfHeight = (lines.length * size * LINE) / 2;
  const [across, down] = clearance ? [clearance[0] + halfWidth + 2, clearance[1] + halfHeight + 1] : [0, 0];
  const offsets = [
    [0, down],
    [0, -down],
    [across, 0],
    [-across, 0],
  ];
  const inside = (/** @type {number} */ middle) =>
    Math.max(halfWidth + 2, Math.min(view.width - halfWidth - 2, middle));
  return offsets
    .map(([right, below]) => ({ x: inside(x + right), y: y + below, halfWidth, halfHeight }))
    .filter((box) => box.y > halfHeight && box.y < view.height - halfHeight);
}

/**
 * @param {Box} a
 * @param {Box} b
 */
function overlap(a, b) {
  return Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth && Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight;
}
