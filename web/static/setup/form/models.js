// Bases, hulls and markers, which every game describes in the same way, drawn as they are typed.

import { boundsOf, radians } from "../../chart/geometry.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { modelDrawing } from "../model-drawing.js";
import { spareIds } from "./marker-ids.js";
import { numeric } from "./values.js";

/** @import { Point } from "../../lib/types.js" */
/** @import { FormNode, Slot } from "../types.js" */

const CARD_MARKER_MM = 18;
/** Half a marker and its white border. */
const TAB_PER_SIZE = 2 / 3;

/**
 * A polygon has an outline, and any other shape a length and a width.
 * @param {FormNode} node
 * @param {any} footprint
 */
export function footprintFields({ fields }, { shape }) {
  const wanted = shape === "polygon" ? ["shape", "outline_mm"] : ["shape", "length_mm", "width_mm"];
  const shown = fields.filter(({ key }) => wanted.includes(key));
  return shown.map((field) => ({ ...field, node: { ...field.node, optional: false } }));
}

/**
 * The same size in another shape.
 * @param {any} footprint
 * @param {string} shape
 */
export function reshaped(footprint, shape) {
  if (shape === footprint.shape) return footprint;
  if (shape === "polygon")
    return { shape, outline_mm: outlineOf(footprint, 30).map((corner) => corner.map(Math.round)) };
  if (footprint.shape !== "polygon") return { ...footprint, shape };
  const { west, south, east, north } = boundsOf([[0, 0], ...outlineOf(footprint)]);
  return { shape, length_mm: north - south, width_mm: east - west };
}

/**
 * @param {any} footprint
 * @param {number} stepDeg How finely to draw a curve.
 * @returns {Point[]} As [starboard, forward].
 */
function outlineOf({ shape, length_mm, width_mm, outline_mm }, stepDeg = 6) {
  if (shape === "polygon") return outline_mm ?? [];
  const [along, across] = [numeric(length_mm) / 2, numeric(width_mm) / 2];
  const radius = shape === "stadium" ? Math.min(along, across) : 0;
  const step = shape === "rectangle" ? 90 : stepDeg;
  return Array.from({ length: 360 / step }, (_, n) => {
    const [sin, cos] = [Math.sin, Math.cos].map((of) => of(radians((n + 0.5) * step)));
    if (shape === "ellipse") return [across * sin, along * cos];
    return [
      Math.sign(sin) * (across - radius) + radius * sin,
      Math.sign(cos) * (along - radius) + radius * cos,
    ];
  });
}

/**
 * For a group that has a base and markers.
 * @param {Slot} slot
 */
export function modelPreview({ form, node, path, value }) {
  const [base, hull] = node.fields
    .filter((field) => field.node.model === "Footprint")
    .map(({ key }) => value[key]);
  const field = node.fields.find((one) => one.node.item?.model === "Marker");
  if (!base) return null;
  const outline = outlineOf(base);
  /** @type {any[]} */
  const typed = (field && value[field.key]) ?? [];
  const markers = typed.map(({ id, size_mm, forward_mm, starboard_mm }) => ({
    id: numeric(id),
    size_mm: numeric(size_mm),
    forward_mm: numeric(forward_mm),
    starboard_mm: numeric(starboard_mm),
  }));

  const { south: stern, north: bow } = boundsOf([[0, 0], ...outline]);
  const ends = [...markers].sort((a, b) => a.forward_mm - b.forward_mm);
  const size_mm = ends[0]?.size_mm || CARD_MARKER_MM;
  const tabs = [stern - TAB_PER_SIZE * size_mm, bow + TAB_PER_SIZE * size_mm].map(Math.round);
  const hasTabs =
    ends.length === 2 && ends.every((one, n) => Math.abs(one.forward_mm - tabs[n]) <= size_mm / 4);
  function putOnTabs() {
    const spare = spareIds(form, Math.max(0, tabs.length - ends.length));
    if (!field || !spare) return;
    const ids = [...ends.map(({ id }) => id), ...spare];
    const marker = { ...field.node.item.fresh, size_mm };
    form.set(
      [...path, field.key],
      tabs.map((forward_mm, n) => ({ ...marker, id: ids[n], forward_mm })),
    );
  }
  return [
    h(
      "figure.model",
      {},
      modelDrawing({ base: outline, hull: hull ? outlineOf(hull) : null, markers }, true),
    ),
    field && !hasTabs && h("button", { onclick: putOnTabs }, t("editor-tabs")),
  ];
}
