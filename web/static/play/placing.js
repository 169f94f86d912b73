// Saying where a piece stands: by dragging it on the chart, or with buttons that nudge it.

import { centreOf, middleOf, towards, wrapped } from "../chart/geometry.js";
import { poseOf } from "../chart/pieces.js";
import { cornersOf } from "../chart/sea.js";
import { closeSheets } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { box, redraw, titleOf, ui, update } from "./store.js";

/** @import { Pose } from "../lib/types.js" */

const STEPS = { fine: { mm: 2, deg: 1 }, coarse: { mm: 25, deg: 15 } };
let step = STEPS.coarse;

/**
 * @param {string} piece
 * @returns {Promise<Pose | null>} Null if the player gives up.
 */
export function askForPose(piece) {
  closeSheets();
  ui.placing?.done(null);
  const [x_mm, y_mm] = middleOf(cornersOf(box.plan.mat));
  const pose = poseOf(box.state.pieces[piece]) ?? { x_mm, y_mm, heading_deg: 0 };
  return new Promise((resolve) => {
    const done = (/** @type {Pose | null} */ result) => {
      update({ placing: null });
      resolve(result);
    };
    update({ placing: { piece, pose, done }, past: null });
  });
}

/** @param {NonNullable<typeof ui.placing>} placing */
export function placingPanel(placing) {
  /**
   * @param {number} offBowDeg
   * @param {string} label
   */
  const nudge = (offBowDeg, label) => {
    const onclick = () => {
      const [x_mm, y_mm] = towards(centreOf(placing.pose), placing.pose.heading_deg + offBowDeg, step.mm);
      update({ placing: { ...placing, pose: { ...placing.pose, x_mm, y_mm } } });
    };
    const turn = `rotate(calc(${placing.pose.heading_deg + offBowDeg}deg - var(--up)))`;
    return iconButton("arrow", label, { onclick }, turn);
  };
  /**
   * @param {number} way
   * @param {string} label
   */
  const twist = (way, label) => {
    const heading_deg = wrapped(placing.pose.heading_deg + way * step.deg);
    const onclick = () => update({ placing: { ...placing, pose: { ...placing.pose, heading_deg } } });
    return iconButton("turn", label, { onclick }, `scaleX(${way})`);
  };
  /**
   * @param {typeof step} size
   * @param {string} label
   */
  const stepButton = (size, label) =>
    h("button", { "aria-pressed": step === size, onclick: () => ((step = size), redraw()) }, label);
  return [
    h("div.question", {}, h("h2.asked", {}, t("page-placing", { piece: titleOf(placing.piece) }))),
    h("p.brief.quiet", {}, t("page-placing-help")),
    h(
      "div.answers.stack",
      {},
      h(
        "div.segments",
        {},
        stepButton(STEPS.coarse, t("page-coarse")),
        stepButton(STEPS.fine, t("page-fine")),
      ),
      h(
        "div.nudges",
        {},
        twist(-1, t("page-turn-anticlockwise")),
        nudge(270, t("page-to-port")),
        nudge(0, t("page-ahead")),
        nudge(180, t("page-astern")),
        nudge(90, t("page-to-starboard")),
        twist(1, t("page-turn-clockwise")),
      ),
    ),
  ];
}
