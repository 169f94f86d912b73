// Bases and hulls where they stand, with what the camera is unsure of marked as such.

import { h } from "../lib/dom.js";
import { duration } from "../lib/words.js";
import { boundsOf, centreOf, linePath, looksSame, placed, ringPath } from "./geometry.js";
import { halfSize } from "./labels.js";
import { emblemOf, sideClass } from "./sides.js";

/** @import { Piece, Plan, Point, Pose } from "../lib/types.js" */
/** @import { Label } from "./labels.js" */
/** @import { Viewport } from "./viewport.js" */
/** @typedef {Plan["pieces"][string] & {name: string, pose: Pose, piece: Piece}} Standing */

/** While pieces are drawn smaller than this, the chart is crowded, and tokens go unnamed. */
const LEGIBLE_PX = 16;
const TOKENS = ["treasure", "wind_gauge"];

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
  const hasMoved = was && !looksSame(was, pose);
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
 * @param {{isMarked: boolean, isAside: boolean, ageS: number}} how A piece is aside while another is marked.
 * @returns {Label}
 */
export function pieceLabel({ name, side, kind, base, pose, piece }, view, { isMarked, isAside, ageS }) {
  const size = halfSize(placed(base, pose), view);
  const isSmall = Math.max(...size) < LEGIBLE_PX;
  const title = `${emblemOf(side)} ${piece.card?.title ?? name}${piece.card?.has_acted ? " ✓" : ""}`.trim();
  const age = isLost(piece) && ` ? ${duration((piece.lost_for_s ?? 0) + ageS)}`;
  return {
    at: view.toScreen(centreOf(pose)),
    text: TOKENS.includes(kind) && isSmall && !isMarked && !age ? "" : title,
    suffix: age || "",
    note: isAside && isSmall ? null : piece.card?.badge,
    clearance: size,
    class: `name ${sideClass(side)} ${isAside ? "aside" : ""}`,
  };
}
