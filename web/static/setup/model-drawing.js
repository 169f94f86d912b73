// A piece's base, hull and markers to scale, with the bow to the right as on its printed card.

import { boundsOf, ringPath } from "../chart/geometry.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import { Point } from "../lib/types.js" */
/** @import { Model } from "./types.js" */

/**
 * @param {Model} model Its outlines are [starboard, forward].
 * @param {boolean} isLarge Then it has the markers' numbers and the bow's name.
 */
export function modelDrawing({ base, hull, markers }, isLarge = false) {
  /** @type {(outline: Point[]) => Point[]} */
  const turned = (outline) => outline.map(([starboard, forward]) => [forward, starboard]);
  const squares = markers.map(({ forward_mm: x, starboard_mm: y, size_mm }) => {
    const half = size_mm / 2;
    return /** @type {Point[]} */ ([
      [x - half, y - half],
      [x + half, y - half],
      [x + half, y + half],
      [x - half, y + half],
    ]);
  });
  const { west, south, east, north } = boundsOf([
    [0, 0],
    ...turned(base),
    ...turned(hull ?? []),
    ...squares.flat(),
  ]);
  const unit = Math.max(east - west, 2 * (north - south), 1) / 100;
  const [margin, ahead] = [3 * unit, isLarge ? 18 * unit : 0];
  const viewBox = [
    west - margin,
    south - margin,
    east - west + 2 * margin + ahead,
    north - south + 2 * margin,
  ];
  return h(
    "svg.model-drawing",
    {
      viewBox: viewBox.join(" "),
      ...(isLarge ? { role: "img", "aria-label": t("editor-model") } : { "aria-hidden": true }),
    },
    base.length > 2 && h("path.base", { d: ringPath(turned(base)) }),
    hull && hull.length > 2 && h("path.hull", { d: ringPath(turned(hull)) }),
    isLarge && [
      h("path.axis", {
        d: `M${west} 0H${east + ahead}m${-4 * unit} ${-2 * unit}l${4 * unit} ${2 * unit}l${-4 * unit} ${2 * unit}`,
      }),
      h("text.bow", { x: east + ahead / 2 + unit, y: -3.5 * unit, "font-size": 5.5 * unit }, t("editor-bow")),
    ],
    squares.map((square) => h("path.marker", { d: ringPath(square) })),
    isLarge &&
      markers.map(({ id, forward_mm, starboard_mm, size_mm }) =>
        h("text", { x: forward_mm, y: starboard_mm + 0.19 * size_mm, "font-size": 0.55 * size_mm }, id),
      ),
  );
}
