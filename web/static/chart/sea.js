// The mat as a sea chart: water, rhumb lines, a graduated border, terrain and the wind.

import { h } from "../lib/dom.js";
import { linePath, middleOf, ringPath, towards } from "./geometry.js";

/** @import { Plan, Point, Wind } from "../lib/types.js" */

const WIND_ROWS = 4;

/**
 * @param {Plan["mat"]} mat
 * @returns {Point[]}
 */
export function cornersOf({ width_mm: east, height_mm: north }, inset = 0) {
  return [
    [inset, inset],
    [east - inset, inset],
    [east - inset, north - inset],
    [inset, north - inset],
  ];
}

/**
 * @param {Plan} plan
 * @param {string | null | undefined} picture The address of the straightened camera picture.
 */
export function sea({ mat, terrain }, picture) {
  const [width, height] = [mat.width_mm, mat.height_mm];
  const [edge, centre] = [ringPath(cornersOf(mat)), middleOf(cornersOf(mat))];
  const rhumbs = Array.from({ length: 16 }, (_, n) =>
    linePath([centre, towards(centre, n * 22.5, width + height)]),
  );
  const upright = { width, height, preserveAspectRatio: "none", transform: `matrix(1 0 0 -1 0 ${height})` };
  const coasts = terrain.map(({ outline_mm }) => ringPath(outline_mm));
  return h(
    "g.sea",
    { class: picture && "pictured" },
    h("path.neatline", { d: edge }),
    h("path.graduation", { d: edge }),
    h("path.open-water", { d: edge }),
    h(
      "svg",
      { width, height },
      h("path.rhumbs", { d: rhumbs.join("") }),
      rose(centre, Math.min(width, height) / 7),
    ),
    picture && h("image", { href: picture, ...upright }),
    Boolean(mat.border_mm) && h("path.limit", { d: ringPath(cornersOf(mat, mat.border_mm)) }),
    coasts.map((d) => h("path.shoal", { d })),
    coasts.map((d, index) => h("path.coast", { d, "data-kind": terrain[index].kind })),
  );
}

/**
 * Arrows across the mat, flying with the wind.
 * @param {Plan["mat"]} mat
 * @param {Wind} wind
 */
export function windArrows(mat, wind) {
  const gap = Math.min(mat.width_mm, mat.height_mm) / WIND_ROWS;
  const [columns, rows] = [Math.round(mat.width_mm / gap), Math.round(mat.height_mm / gap)];
  const arrows = Array.from({ length: columns * rows }, (_, n) => {
    const [column, row] = [n % columns, Math.floor(n / columns)];
    /** @type {Point} */
    const at = [((column + 0.5) * mat.width_mm) / columns, ((row + 0.5) * mat.height_mm) / rows];
    const [tail, tip] = [towards(at, wind.from_deg, gap / 7), towards(at, wind.from_deg, -gap / 7)];
    const barb = (/** @type {number} */ side) => towards(tip, wind.from_deg + side * 28, gap / 12);
    return linePath([tail, tip]) + linePath([barb(-1), tip, barb(1)]);
  });
  return h("path.wind-arrows", { d: arrows.join("") });
}

/**
 * @param {Point} centre
 * @param {number} radius
 */
function rose(centre, radius) {
  const points = Array.from({ length: 8 }, (_, n) => {
    const length = radius * (n === 0 ? 1.35 : n % 2 ? 0.6 : 1);
    return [centre, towards(centre, n * 45, length), towards(centre, n * 45 + 35, radius / 5)];
  });
  const ring = { cx: centre[0], cy: centre[1], r: radius * 0.78 };
  return h("g.rose", {}, h("circle", ring), h("path", { d: points.map(ringPath).join("") }));
}
