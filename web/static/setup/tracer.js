// An outline drawn corner by corner: a tap adds one, and a finger drags one.

import { REACH_PX } from "../chart/chart.js";
import { distance, least, linePath, ringPath } from "../chart/geometry.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { Plot } from "./plot.js";
import { redraw } from "./store.js";

/** @import { Drawing } from "../chart/chart.js" */
/** @import { Point } from "../lib/types.js" */

export class Tracer {
  #plot = new Plot({ tap: (at) => this.#add(at), grab: (at) => this.#grab(at) });
  /** @type {Point[][]} */
  #earlier = [];
  #points;
  #onChange;
  /** A new outline grows at its end. One that is being altered takes each corner into the nearest side. */
  #isNew;

  /**
   * @param {Point[]} points
   * @param {(points: Point[]) => void} onChange
   */
  constructor(points, onChange) {
    this.#points = points;
    this.#onChange = onChange;
    this.#isNew = points.length < 3;
  }

  /** @param {Drawing} drawing What lies under the outline. */
  view(drawing) {
    /** @type {Drawing["overlay"]} */
    const overlay = (view) => {
      const pixels = this.#points.map((point) => view.toScreen(point));
      return h(
        "g.tracing",
        {},
        pixels.length > 1 && h("path", { d: pixels.length > 2 ? ringPath(pixels) : linePath(pixels) }),
        pixels.map(([cx, cy], index) => h("circle", { cx, cy, r: index === pixels.length - 1 ? 6 : 4 })),
      );
    };
    const undo = () => this.#show(this.#earlier.pop() ?? this.#points.slice(0, -1));
    const clear = () => (this.#remember(), this.#show([]));
    const isBare = !this.#points.length;
    return [
      this.#plot.view({ ...drawing, overlay }, t("editor-trace-how")),
      h("p.quiet.keyboard", {}, t("editor-trace-keys")),
      h(
        "div.buttons",
        {},
        h(
          "button",
          { onclick: undo, disabled: isBare && !this.#earlier.length },
          icon("undo"),
          t("page-undo"),
        ),
        h("button", { onclick: clear, disabled: isBare }, t("editor-trace-clear")),
      ),
    ];
  }

  /** @param {Point} at */
  #add(at) {
    const points = this.#points;
    const detour = (/** @type {number} */ index) => {
      const [from, to] = [points[index], points[(index + 1) % points.length]];
      return distance(from, at) + distance(at, to) - distance(from, to);
    };
    this.#isNew ||= points.length < 3;
    const after = this.#isNew ? points.length : (least([...points.keys()], detour) ?? 0) + 1;
    this.#remember();
    this.#show([...points.slice(0, after), rounded(at), ...points.slice(after)]);
  }

  /** @param {Point} at */
  #grab(at) {
    const reach = REACH_PX / (this.#plot.chart?.view.scale ?? 1);
    const held = least([...this.#points.keys()], (index) => distance(this.#points[index], at), reach);
    if (held === undefined) return undefined;
    this.#remember();
    return {
      move: (/** @type {Point} */ to) =>
        this.#show(this.#points.map((old, n) => (n === held ? rounded(to) : old))),
      drop() {},
      cancel: () => this.#show(this.#earlier.pop() ?? this.#points),
    };
  }

  #remember() {
    this.#earlier.push(this.#points);
  }

  /** @param {Point[]} points */
  #show(points) {
    this.#points = points;
    this.#onChange(points);
    redraw();
  }
}

/**
 * @param {Point} point
 * @returns {Point}
 */
export const rounded = ([x, y]) => [Math.round(x), Math.round(y)];
