// Dragging and turning a piece on the chart: the model on a simulated table, or one being placed by hand.

import { REACH_PX } from "../chart/chart.js";
import { bearing, boundsOf, centreOf, distance, linePath, looksSame, towards } from "../chart/geometry.js";
import { poseOf } from "../chart/pieces.js";
import { post } from "../lib/api.js";
import { attempt, toast } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { placeByHand } from "./actions.js";
import { box, currentPrompt, mayPlay, maySimulate, ui, update } from "./store.js";

/** @import { Chart } from "../chart/chart.js" */
/** @import { Drag } from "../chart/gestures.js" */
/** @import { Viewport } from "../chart/viewport.js" */
/** @import { Piece, Point, Pose } from "../lib/types.js" */

const HANDLE_PX = 26;
/** How long a dropped model is drawn where it was dropped, if the camera does not find it there. */
const LINGER_MS = 2500;

/**
 * The pieces, with the one in hand where the hand has it.
 * @returns {Record<string, Piece>}
 */
export function piecesInHand() {
  const { pieces } = box.state;
  const hold = ui.placing ?? ui.carried;
  if (!hold) return pieces;
  const piece = pieces[hold.piece];
  return {
    ...pieces,
    [hold.piece]: { ...piece, ...hold.pose, status: "moving", accepted: piece?.accepted ?? poseOf(piece) },
  };
}

/**
 * @param {string} piece
 * @param {Pose} pose
 */
export async function moveSimulated(piece, pose) {
  const carried = { piece, pose, isDropped: true };
  update({ carried });
  const isMoved = await attempt(() => post("/api/simulator/move", { piece, pose }));
  setTimeout(() => ui.carried === carried && update({ carried: null }), isMoved ? LINGER_MS : 0);
}

/** On a simulated table, asks the game for the move that a player might make. */
export function playMoveButton() {
  const { piece, choices, shifts_only } = currentPrompt();
  const isDue = Object.entries(box.state.pieces).some(
    ([name, { movable }]) => movable && (name === piece || box.plan.pieces[name]?.side),
  );
  const onclick = () =>
    attempt(async () => {
      const { moved } = await post("/api/simulator/play");
      if (!moved.length) toast(t("page-nothing-to-move"));
    });
  return (
    maySimulate() &&
    isDue &&
    !shifts_only &&
    choices.length > 0 &&
    choices[0].command.type !== "play-on" &&
    h("button.simulate", { onclick }, icon("ship"), t("page-play-move"))
  );
}

/** Lets go of a dropped model once the camera has seen it arrive. */
export function noticeArrival() {
  if (!ui.carried?.isDropped) return;
  const seen = poseOf(box.state.pieces[ui.carried.piece]);
  if (seen && looksSame(seen, ui.carried.pose)) ui.carried = null;
}

/**
 * @param {Chart} chart
 * @param {Point} from
 * @returns {Drag | undefined}
 */
export function grab(chart, from) {
  if (ui.past !== null) return undefined;
  const handle = handleOf(chart.view);
  const under = chart.pieceAt(from);
  const fromCentre = (/** @type {string} */ name) => distance(from, centreOf(poseIn(name)));
  const toHandle = handle ? distance(from, handle.at) : Infinity;
  const isTurning = toHandle < Math.min(REACH_PX / chart.view.scale, under ? fromCentre(under) : Infinity);
  const piece = isTurning ? handle?.piece : under;
  if (!piece || !takeHold(piece)) return undefined;
  const start = poseIn(piece);
  const { width_mm, height_mm } = box.plan.mat;
  let pose = start;
  const show = () =>
    update(ui.placing ? { placing: { ...ui.placing, pose } } : { carried: { piece, pose }, touched: piece });
  return {
    move(to) {
      const x_mm = Math.max(0, Math.min(width_mm, start.x_mm + to[0] - from[0]));
      const y_mm = Math.max(0, Math.min(height_mm, start.y_mm + to[1] - from[1]));
      pose = isTurning ? { ...start, heading_deg: bearing(centreOf(start), to) } : { ...start, x_mm, y_mm };
      show();
    },
    drop: () => void (ui.placing || moveSimulated(piece, pose)),
    cancel: () => update({ carried: null }),
  };
}

/**
 * The knob beyond the bow that turns a piece.
 * @param {Viewport} view
 */
export function drawHandle(view) {
  const handle = handleOf(view);
  if (!handle) return null;
  const [cx, cy] = view.toScreen(handle.at);
  return h(
    "g.handle",
    {},
    h("path", { d: linePath([view.toScreen(handle.bow), [cx, cy]]) }),
    h("circle", { cx, cy, r: 6 }),
  );
}

/** @param {Viewport} view */
export function handleOf(view) {
  const due = currentPrompt().box_plays ? null : currentPrompt().piece;
  const piece = ui.placing?.piece ?? (maySimulate() && ui.past === null ? (ui.touched ?? due) : null);
  const pose = piece && piece in box.plan.pieces && poseOf(piecesInHand()[piece]);
  if (!piece || !pose) return undefined;
  const bow = towards(centreOf(pose), pose.heading_deg, boundsOf(box.plan.pieces[piece].base).north);
  return { piece, bow, at: towards(bow, pose.heading_deg, HANDLE_PX / view.scale) };
}

/**
 * On a real table only a piece whose move it is, and that the camera cannot see, comes with the finger.
 * @param {string} name
 */
function takeHold(name) {
  if (ui.placing) return ui.placing.piece === name;
  if (maySimulate()) return true;
  const { movable, status } = box.state.pieces[name];
  if (!mayPlay() || !movable || status === "still" || status === "moving") return false;
  placeByHand(name);
  return true;
}

/** @param {string} name A piece that is drawn on the chart. */
const poseIn = (name) => /** @type {Pose} */ (poseOf(piecesInHand()[name]));
