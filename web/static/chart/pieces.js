// Bases and hulls where they stand, with what the camera is unsure of marked as such.

import { h } from "../lib/dom.js";
import { duration } from "../lib/words.js";
import { boundsOf, centreOf, distance, linePath, placed, ringPath } from "./geometry.js";
import { emblemOf, sideClass } from "./sides.js";

/** @import { Piece, Plan, Point, Pose } from "../lib/types.js" */
/** @import { Label } from "./labels.js" */
/** @import { Viewport } from "./viewport.js" */
/** @typedef {Plan["pieces"][string] & {name: string, pose: Pose, piece: Piece}} Standing */

/** Less than this between where a piece is and where the game has it would only blur the drawing. */
const VISIBLE = { mm: 4, deg: 4 };

/**
 * @param {Piece | undefined} piece
 * @returns {Pose | undefined}
 */
export function poseOf(piece) {
  const { x_mm, y_mm, heading_deg } = piece ?? {};
  return x_mm == null || y_mm == null || heading_deg == null ? undefined : { x_mm, y_mm, heading_deg };
}

/**
 * @param {Plan} plan
 * @param {Record<string, Piece>} pieces
 * @returns {Standing[]}
 */
export function standing(plan, pieces) {
  return Object.entries(plan.pieces).flatMap(([name, outlines]) => {
    const pose = poseOf(pieces[name]);
    return pose ? { ...outlines, name, pose, piece: pieces[name] } : [];
  });
}

/** @param {Piece} piece */
export const isLost = ({ status }) => status === "hidden" || status === "gone";

/**
 * @param {Standing} standing
 * @param {boolean} isMarked
 */
export function drawPiece({ name, side, kind, base, hull, pose, piece }, isMarked) {
  const body = hull ?? base;
  const { east: beam, north: bow } = boundsOf(body);
  const arrow = Math.min(beam * 0.7, bow * 0.6);
  /** @type {Point[]} */
  const prow = [
    [0, bow * 0.85],
    [arrow, bow * 0.85 - 2.2 * arrow],
    [0, bow * 0.85 - 1.6 * arrow],
    [-arrow, bow * 0.85 - 2.2 * arrow],
  ];
  const was = piece.accepted;
  const hasMoved =
    was &&
    (distance(centreOf(was), centreOf(pose)) > VISIBLE.mm ||
      Math.abs(((was.heading_deg - pose.heading_deg + 540) % 360) - 180) > VISIBLE.deg);
  const states = [sideClass(side), isLost(piece) && "lost", piece.card?.has_acted && "acted"];
  const outline = ringPath(placed(base, pose));
  return h(
    "g.piece",
    { key: name, class: states.filter(Boolean).join(" "), "data-piece": name, "data-kind": kind },
    hasMoved &&
      h("path.wake", { d: ringPath(placed(base, was)) + linePath([centreOf(was), centreOf(pose)]) }),
    isMarked && h("path.halo", { d: outline }),
    h("path.base", { d: outline }),
    h("path.hull", { d: ringPath(placed(body, pose)) }),
    h("path.prow", { d: ringPath(placed(prow, pose)) }),
  );
}

/**
 * @param {Standing} standing
 * @param {Viewport} view
 * @param {number} ageS How long ago the box spoke of it.
 * @returns {Label}
 */
export function pieceLabel({ name, side, base, pose, piece }, view, ageS) {
  const { west, south, east, north } = boundsOf(placed(base, pose).map((point) => view.toScreen(point)));
  const title = `${emblemOf(side)} ${piece.card?.title ?? name}${piece.card?.has_acted ? " ✓" : ""}`.trim();
  const note = isLost(piece) ? `? ${duration((piece.lost_for_s ?? 0) + ageS)}` : piece.card?.badge;
  return {
    at: view.toScreen(centreOf(pose)),
    lines: note ? [title, note] : [title],
    clearance: [(east - west) / 2, (north - south) / 2],
    class: `name ${sideClass(side)}`,
  };
}
