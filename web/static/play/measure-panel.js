// The distance between any two pieces, islands or points.

import { contains } from "../chart/geometry.js";
import { poseOf } from "../chart/pieces.js";
import { h, valueOf } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { Lookup } from "./lookup.js";
import { rulingCard } from "./ruling-card.js";
import { disputeTools } from "./rulings.js";
import { box, titleOf, ui, update } from "./store.js";

/** @import { Point, Ruling, Shape } from "../lib/types.js" */

/** @type {Lookup<Ruling>} */
const measurements = new Lookup();

export function measurePanel() {
  const ruling = measured();
  const help = ui.ends[0] === null ? t("page-measure-first") : t("page-measure-second");
  return [
    h("div.ends", {}, endField(0, t("page-from")), endField(1, t("page-to"))),
    h(
      "div",
      { role: "status" },
      ruling && rulingCard(ruling, { more: disputeTools(ruling) }),
      ui.ends.includes(null)
        ? h("p.call", {}, help)
        : measurements.refusal && h("p.notice", {}, measurements.refusal),
    ),
  ];
}

/** @returns {Shape[]} */
export function measureShapes() {
  const points = ui.ends.filter((end) => Array.isArray(end));
  /** @type {Shape[]} */
  const marks = points.map((point) => ({ kind: "mark", role: "range", points: [point] }));
  return [...(measured()?.shapes ?? []), ...marks];
}

/**
 * A tap sets the first end, then the second, then starts afresh.
 * @param {Point} point
 * @param {string | undefined} piece
 */
export function measureTo(point, piece) {
  const end = piece ?? box.plan.terrain.find(({ outline_mm }) => contains(outline_mm, point))?.name ?? point;
  const [from, to] = ui.ends;
  update({ ends: from !== null && to === null && from !== end ? [from, end] : [end, null] });
}

function measured() {
  const [from, to] = ui.ends.map((end) => (Array.isArray(end) ? end.map((mm) => mm.toFixed(1)).join() : end));
  return from && to ? measurements.read("/api/measure", { from, to }, box.state.version) : undefined;
}

/**
 * @param {number} index
 * @param {string} label
 */
function endField(index, label) {
  const end = ui.ends[index];
  const pieces = Object.keys(box.state.pieces).filter((name) => poseOf(box.state.pieces[name]));
  const names = [...pieces, ...box.plan.terrain.map(({ name }) => name)];
  const onchange = (/** @type {Event} */ event) =>
    update({ ends: ui.ends.map((other, place) => (place === index ? valueOf(event) || null : other)) });
  return h(
    "label.field",
    {},
    label,
    h(
      "select",
      { value: typeof end === "string" ? end : "", onchange },
      h("option", { value: "" }, Array.isArray(end) ? t("page-a-point") : "—"),
      names.map((name) => h("option", { key: name, value: name }, titleOf(name))),
    ),
  );
}
