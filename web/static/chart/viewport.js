// Which part of the mat is on the screen, and which way up.

import { boundsOf, middleOf, radians } from "./geometry.js";

/** @import { Point } from "../lib/types.js" */

const PX_PER_MM = { least: 0.03, most: 6 };

export class Viewport {
  width = 1;
  height = 1;
  /** Pixels at the bottom that lie under the chart's own buttons. */
  footer = 0;
  /** @type {Point} */
  centre = [0, 0];
  /** Pixels a millimetre. */
  scale = 1;
  /** The bearing that points up the screen. */
  upDeg = 0;

  /** @returns {Point} */
  get middle() {
    return [this.width / 2, (this.height - this.footer) / 2];
  }

  /** From the mat's millimetres to the screen, for SVG. */
  get transform() {
    const [[x, y], [east, north]] = [this.middle, this.centre];
    return `translate(${x} ${y}) rotate(${-this.upDeg}) scale(${this.scale} ${-this.scale}) translate(${-east} ${-north})`;
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  toScreen([x, y]) {
    const [right, up] = turned([x - this.centre[0], y - this.centre[1]], this.upDeg);
    return [this.middle[0] + right * this.scale, this.middle[1] - up * this.scale];
  }

  /**
   * @param {Point} pixel
   * @returns {Point}
   */
  toMat([x, y]) {
    const [east, north] = turned([x - this.middle[0], this.middle[1] - y], -this.upDeg);
    return [this.centre[0] + east / this.scale, this.centre[1] + north / this.scale];
  }

  /**
   * @param {Point[]} points
   * @param {number} marginPx
   * @param {number} largestScale
   */
  fit(points, marginPx, largestScale = PX_PER_MM.most) {
    const upright = points.map((point) => turned(point, this.upDeg));
    const { west, south, east, north } = boundsOf(upright);
    const across = (this.width - 2 * marginPx) / (east - west);
    const down = (this.height - this.footer - 2 * marginPx) / (north - south);
    this.scale = Math.max(PX_PER_MM.least, Math.min(across, down, largestScale));
    this.centre = turned(middleOf(upright), -this.upDeg);
  }

  /**
   * Carries what lies under one pixel to another, magnified about it.
   * @param {Point} from
   * @param {Point} to
   * @param {number} factor
   */
  carry(from, to, factor = 1) {
    const held = this.toMat(from);
    this.scale = Math.min(PX_PER_MM.most, Math.max(PX_PER_MM.least, this.scale * factor));
    const under = this.toMat(to);
    this.centre = [this.centre[0] + held[0] - under[0], this.centre[1] + held[1] - under[1]];
  }
}

/**
 * @param {Point} point
 * @param {number} degrees Anticlockwise.
 * @returns {Point}
 */
function turned([x, y], degrees) {
  const [sin, cos] = [Math.sin(radians(degrees)), Math.cos(radians(degrees))];
  return [x * cos - y * sin, x * sin + y * cos];
}
