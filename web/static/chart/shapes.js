// The shapes of a game or a ruling. The stylesheet gives each role its look.

import { h } from "../lib/dom.js";
import { least, linePath, middleOf, ringPath } from "./geometry.js";
import { sideClass } from "./sides.js";

/** @import { Point, Shape } from "../lib/types.js" */
/** @import { Label } from "./labels.js" */
/** @import { Viewport } from "./viewport.js" */

/** Roles that are the ground and lie under the pieces. Lines of fire lie over them. */
const BENEATH = ["water", "land", "spot", "zone", "barrier", "reach", "broadside", "band", "arc"];

/** @param {Shape} shape */
export const liesBeneath = (shape) => BENEATH.includes(shape.role);

/** @param {Shape} shape */
export function drawShape({ kind, role, points, holes = [], side }) {
  const rings = () => [points, ...holes].map(ringPath).join("");
  const d = kind === "polygon" ? rings() : linePath(kind === "mark" ? [points[0], points[0]] : points);
  return h("path.shape", { d, class: `${kind} role-${role} ${side ? sideClass(side) : ""}` });
}

/**
 * @param {Shape} shape
 * @param {Viewport} view
 * @returns {Label[]}
 */
export function shapeLabels({ label, role, kind, points }, view) {
  if (!label) return [];
  const pixels = points.map((point) => view.toScreen(point));
  const onScreen = pixels.filter(
    ([x, y]) => x > 30 && x < view.width - 30 && y > 10 && y < view.height - view.footer,
  );
  // A band's name goes on its edge, where it is nearest the middle of the screen's top.
  const edge = least(onScreen, ([x, y]) => y + Math.abs(x - view.width / 2) / 4);
  const at = role === "band" ? edge : middleOf(pixels);
  return at
    ? [
        {
          at,
          text: label,
          onDisc: role === "reach" && label.length < 3,
          clearance: kind === "mark" ? [6, 6] : undefined,
          class: `role-${role}`,
        },
      ]
    : [];
}
