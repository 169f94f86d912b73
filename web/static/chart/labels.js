// Writes names on the chart, upright and without one covering another.

import { h } from "../lib/dom.js";
import { boundsOf } from "./geometry.js";

/** @import { Point } from "../lib/types.js" */
/** @import { Viewport } from "./viewport.js" */
/**
 * @typedef {object} Label
 * @property {Point} at In pixels.
 * @property {string} text
 * @property {string} [suffix] Kept whole when the text is cut short.
 * @property {string | null} [note] A smaller second line, written if room is left once all have their first.
 * @property {Point} [clearance] Half the width and height of what it names. With none, it is written on it.
 * @property {boolean} [onDisc]
 * @property {string} class
 * @typedef {{x: number, y: number, halfWidth: number, halfHeight: number}} Box
 */

const LONGEST = 22;
/** An average letter's width and a note's size, as shares of the font's size. */
const [LETTER, NOTE] = [0.5, 0.86];

/**
 * @param {Label[]} labels The most important first. One that finds no room is left out.
 * @param {Viewport} view
 */
export function writeLabels(labels, view) {
  const size = Math.min(20, Math.max(10.5, view.width / 64));
  /** @type {Box[]} */
  const taken = labels.flatMap(({ at: [x, y], clearance }) =>
    clearance ? { x, y, halfWidth: clearance[0] * 0.8, halfHeight: clearance[1] * 0.8 } : [],
  );

  /**
   * Writes at the first of some places that is free.
   * @param {string} text
   * @param {number} fontSize
   * @param {(halfWidth: number, halfHeight: number) => Point[]} places
   * @param {string} classes
   */
  function write(text, fontSize, places, classes) {
    const [halfWidth, halfHeight] = [(text.length * fontSize * LETTER) / 2, fontSize / 2];
    const box = places(halfWidth, halfHeight)
      .map(([x, y]) => ({
        x: Math.max(halfWidth + 2, Math.min(view.width - halfWidth - 2, x)),
        y,
        halfWidth,
        halfHeight,
      }))
      .find((box) => box.y > halfHeight && !taken.some((other) => overlap(box, other)));
    if (!box) return undefined;
    taken.push(box);
    return {
      box,
      element: h("text", { x: box.x, y: box.y, dy: "0.33em", "font-size": fontSize, class: classes }, text),
    };
  }

  const inView = labels.filter(({ at: [x, y] }) => x >= 0 && x <= view.width && y >= 0 && y <= view.height);
  const written = inView.flatMap((label) => {
    const first =
      label.text &&
      write(
        shortened(label.text) + (label.suffix ?? ""),
        size,
        (...half) => placesFor(label, ...half),
        label.class,
      );
    return first ? { ...first, label } : [];
  });
  const notes = written.map(({ label, box: { x, y } }) => {
    /** @type {Point} */
    const onward = [x, y < label.at[1] ? y - size : y + size];
    // Off to one side and away from its name, a note would be taken for a neighbour's.
    const places = (/** @type {Point} */ ...half) => [onward, ...placesFor(label, ...half).slice(0, 2)];
    return label.note && write(shortened(label.note), size * NOTE, places, "note")?.element;
  });
  const discs = written.map(
    ({ label, box }) => label.onDisc && h("circle", { cx: box.x, cy: box.y, r: size * 0.7 }),
  );
  return h(
    "g.labels",
    {},
    discs,
    written.map(({ element }) => element),
    notes,
  );
}

/**
 * Half the width and height of an outline on the screen.
 * @param {Point[]} outline
 * @param {Viewport} view
 * @returns {Point}
 */
export function halfSize(outline, view) {
  const { west, south, east, north } = boundsOf(outline.map((point) => view.toScreen(point)));
  return [(east - west) / 2, (north - south) / 2];
}

/**
 * Says nothing, but keeps other labels off a spot.
 * @param {Point} at
 * @returns {Label}
 */
export const blank = (at) => ({ at, text: "", clearance: [8, 8], class: "" });

/** @param {string} text */
const shortened = (text) => (text.length > LONGEST ? `${text.slice(0, LONGEST - 1)}…` : text);

/**
 * Below what it names, else above, else beside.
 * @param {Label} label
 * @param {number} halfWidth
 * @param {number} halfHeight
 * @returns {Point[]}
 */
function placesFor({ at: [x, y], clearance }, halfWidth, halfHeight) {
  if (!clearance) return [[x, y]];
  const [across, down] = [clearance[0] + halfWidth + 3, clearance[1] + halfHeight + 1];
  return [
    [x, y + down],
    [x, y - down],
    [x + across, y],
    [x - across, y],
  ];
}

/**
 * @param {Box} a
 * @param {Box} b
 */
function overlap(a, b) {
  return Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth && Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight;
}
