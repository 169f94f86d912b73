// The chart of the play page: what it shows for each tab, and what a tap on it means.

import { Chart, REACH_PX } from "../chart/chart.js";
import { centreOf } from "../chart/geometry.js";
import { poseOf } from "../chart/pieces.js";
import { byId, h, render } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { prefer, preference, unitMm, units } from "../lib/preferences.js";
import { duration, t } from "../lib/words.js";
import { drawHandle, grab, handleOf, piecesInHand, playMoveButton } from "./handling.js";
import { hintButton, hintShapes } from "./hint.js";
import { pastPosition } from "./log-panel.js";
import { Lookup } from "./lookup.js";
import { measureShapes, measureTo } from "./measure-panel.js";
import { asides, noticeButton } from "./notices.js";
import { picture } from "./picture.js";
import { pieceShapes, select } from "./pieces-panel.js";
import { promptShapes } from "./prompt-panel.js";
import { chosenSpot, drawSpots, spotAt, spotsOf } from "./spots.js";
import { box, currentPrompt, maySimulate, openTab, seatNamed, showTab, ui, update } from "./store.js";

/** @import { Point, Shape } from "../lib/types.js" */

/** Pixels a millimetre, close enough to tell neighbouring hexes or bases apart with a finger. */
const CLOSE_SCALE = 1;
/** Near enough to see a model's place, and far enough to see its neighbours. */
const COURSE_SCALE = 0.45;
const ZOOM = 2.5;
const SCALE_STEPS = [100, 50, 30, 12, 6, 3];
const LONGEST_SCALE_PX = 80;

/** @type {Chart} */
const chart = new Chart(byId("chart"), { tap, grab: (at) => grab(chart, at), moved: drawTools });
/** @type {Lookup<{shapes: Shape[]}>} */
const guides = new Lookup();
// The row of tools comes and goes with the chart's height, and the drawing keeps clear of it.
new ResizeObserver(() => update()).observe(byId("chart-tools"));
let framedFor = "";
let hasFoundPieces = false;

export function drawChart() {
  const { state, plan } = box;
  const prompt = currentPrompt();
  const past = pastPosition();
  const spots = past || ui.placing || openTab() === "measure" ? [] : spotsOf(prompt);
  const { wind, gauge, shapes: ground } = past ?? state;
  drawTools();
  chart.view.footer = byId("chart-tools").offsetHeight;
  chart.draw({
    plan,
    wind,
    gauge,
    ground: past ? ground : [...ground, ...guideShapes(), ...(state.tray?.shape ? [state.tray.shape] : [])],
    pieces: past?.pieces ?? piecesInHand(),
    shapes: past?.lines ?? [...focusedShapes(), ...asides().flatMap(({ shapes }) => shapes)],
    picture: past ? null : picture(),
    marked: past ? [] : markedPieces(),
    ageS: (Date.now() - box.receivedAt) / 1000,
    underlay: (view) => drawSpots(spots, view, (at) => chart.pieceAt(at, 0) !== undefined),
    overlay: drawHandle,
    keepClear: (view) => [handleOf(view)].flatMap((handle) => (handle ? [handle.at] : [])),
  });
  if (chart.view.upDeg !== upDeg()) chart.turnTo(upDeg());
  document.body.style.setProperty("--up", `${upDeg()}deg`);
  frameSpots();
}

/** What is slow to work out, such as the reachable area, follows the state rather than hold it up. */
function guideShapes() {
  const { revision } = box.state;
  const { piece, box_plays } = currentPrompt();
  return (piece && !box_plays && guides.read("/api/guides", { revision }, "")?.shapes) || [];
}

function focusedShapes() {
  if (ui.placing) return currentPrompt().shapes;
  if (openTab() === "measure") return measureShapes();
  if (ui.selected) return pieceShapes(ui.selected);
  const chosen = chosenSpot(currentPrompt());
  return chosen ? [...currentPrompt().shapes, ...(chosen.choices[0].shapes ?? [])] : promptShapes();
}

function markedPieces() {
  if (openTab() === "measure") return ui.ends.filter((end) => typeof end === "string");
  return [ui.placing?.piece ?? ui.selected ?? currentPrompt().piece];
}

/** Closes in on the places that a new prompt offers or the box asks for, and draws back when there are none. */
function frameSpots() {
  const prompt = currentPrompt();
  const course = (prompt.why ? prompt.shapes : hintShapes()).flatMap(({ points }) => points);
  const spots = spotsOf(prompt).map(({ at }) => at);
  const points = spots.length ? spots : course;
  const wanted = points.length ? `${prompt.id} ${prompt.why && prompt.piece}` : "";
  if (wanted === framedFor) return;
  framedFor = wanted;
  const mover = poseOf(box.state.pieces[prompt.piece ?? ""]);
  const scale = spots.length || !course.length ? CLOSE_SCALE : COURSE_SCALE;
  chart.frame(points.length && mover ? [...points, centreOf(mover)] : points, scale);
}

/** The player's own side of the table is at the bottom, until they turn the chart themselves. */
function upDeg() {
  const standsAt = seatNamed(box.state.you.seat)?.bearing_deg ?? 180;
  return (Math.round((standsAt + 180) / 90 + quarterTurns()) % 4) * 90;
}

const quarterTurns = () => Number(preference("turns")) || 0;

/** @param {Point} at */
function tap(at) {
  if (ui.past !== null) return;
  if (ui.placing)
    return update({ placing: { ...ui.placing, pose: { ...ui.placing.pose, x_mm: at[0], y_mm: at[1] } } });
  const piece = chart.pieceAt(at);
  if (openTab() === "measure") return measureTo(at, piece);
  const spot = spotAt(spotsOf(currentPrompt()), at, piece ? 0 : REACH_PX / chart.view.scale);
  if (spot) update({ spot: spot.at, tab: "play", selected: null });
  else if (piece) select(piece);
  else if (ui.spot) update({ spot: null });
  else if (ui.selected) showTab("play");
}

function zoom() {
  if (!chart.showsEverything) return chart.frame();
  const pose = poseOf(box.state.pieces[markedPieces()[0] ?? ""]);
  if (pose) chart.frame([centreOf(pose)], chart.view.scale * ZOOM);
  else chart.zoom(ZOOM);
}

function drawTools() {
  if (!box.plan) return;
  const turn = () => (prefer("turns", String((quarterTurns() + 3) % 4)), update());
  const stretch = {
    class: "stretch",
    "aria-pressed": ui.isChartTall,
    onclick: () => update({ isChartTall: !ui.isChartTall }),
  };
  render(
    byId("chart-tools"),
    h("div.grow", {}, legend()),
    ui.past === null && !ui.placing && hintButton(),
    iconButton("turn", t("page-turn-chart"), { onclick: turn }),
    chart.showsEverything
      ? iconButton("plus", t("page-zoom-in"), { onclick: zoom })
      : iconButton("fit", t("page-zoom-out"), { onclick: zoom }),
    iconButton("taller", t("page-taller"), stretch),
  );
  const silence = box.lastHeard && duration((Date.now() - box.lastHeard) / 1000);
  render(
    byId("contact"),
    silence &&
      h(
        "p.stale",
        {},
        icon("warning"),
        h(
          "span",
          {},
          t("page-stale"),
          " ",
          h("span", { "aria-hidden": true }, t("page-last-heard", { age: silence })),
        ),
      ),
  );
}

function legend() {
  if (ui.past !== null)
    return h(
      "button.notices",
      { onclick: () => update({ past: null }) },
      icon("book"),
      h("span", {}, t("page-back-to-now")),
    );
  if (ui.selected) hasFoundPieces = true;
  const hint = h("p.hint", {}, maySimulate() ? t("page-hint-simulated") : t("page-hint"));
  return (
    noticeButton() ||
    (!ui.selected && !ui.placing && playMoveButton()) ||
    (hasFoundPieces ? scaleBar() : hint)
  );
}

function scaleBar() {
  const unitPx = unitMm() * chart.view.scale;
  const count = SCALE_STEPS.find((step) => step * unitPx <= LONGEST_SCALE_PX) ?? 1;
  const unit = t({ paces: "page-paces", inches: "page-inches", cm: "page-cm", mm: "page-mm" }[units()]);
  return h(
    "p.hint.scale",
    { "aria-hidden": true },
    unit,
    " 0",
    h("span", { style: { width: `${count * unitPx}px` } }),
    count,
  );
}
