// The box itself: its ring, its buttons where they are mocks, and how the camera is doing.

import { post } from "../lib/api.js";
import { attempt } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { playMoveButton } from "./handling.js";
import { warning, warnings } from "./notices.js";
import { showsPicture, togglePicture } from "./picture.js";
import { RingMirror } from "./ring.js";
import { rulingCard } from "./ruling-card.js";
import { box, maySimulate } from "./store.js";
import { traySection } from "./tray.js";

export const mirror = new RingMirror();

export function boxPanel() {
  const { panel, camera } = box.state.box;
  const pieces = Object.values(box.state.pieces).filter(({ status }) => status !== "off");
  const seen = pieces.filter(({ status }) => status === "still" || status === "moving").length;
  return [
    h("figure.ring", { mounted: (/** @type {Element} */ host) => mirror.showIn(host) }),
    panel.pressable && box.state.you.role === "table" && pins(),
    h("p", { role: "status" }, panel.refusal ?? (panel.chosen && t("page-chosen", { choice: panel.chosen }))),
    panel.measured && rulingCard(panel.measured),
    h("h2.caption", {}, t("page-camera")),
    h("p", {}, camera ? t("page-camera-sees", { seen, pieces: pieces.length }) : t("page-no-camera")),
    warnings().map(warning),
    camera &&
      h(
        "button",
        { "aria-pressed": showsPicture(), onclick: togglePicture },
        icon("camera"),
        t("page-show-picture"),
      ),
    playMoveButton(),
    maySimulate() && h("p.quiet", {}, t("page-simulated-help")),
    traySection(),
  ];
}

function pins() {
  const labels = {
    undo: t("page-pin-undo"),
    measure: t("page-pin-measure"),
    select: t("page-pin-select"),
    next: t("page-pin-next"),
  };
  const buttons = Object.entries(labels).map(([button, label]) =>
    h(
      "button.pin",
      { "data-pin": button, onclick: () => attempt(() => post("/api/simulator/press", { button })) },
      label,
    ),
  );
  return h("div.pins", { role: "group", "aria-label": t("page-pins") }, buttons);
}
