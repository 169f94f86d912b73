// Outlines and places on the mat, which are drawn and tapped rather than typed.

import { boundsOf, ringPath } from "../../chart/geometry.js";
import { openSheet } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { entry } from "../parts.js";
import { Plot } from "../plot.js";
import { guide } from "../store.js";
import { rounded, Tracer } from "../tracer.js";
import { labelled } from "./controls.js";
import { groupOf, nameOf, numeric } from "./values.js";

/** @import { Drawing } from "../../chart/chart.js" */
/** @import { Point, Shape } from "../../lib/types.js" */
/** @import { FormNode, Path, Slot } from "../types.js" */
/** @import { Form } from "./form.js" */
/** @typedef {{path: Path, shape: Shape, footprint?: boolean}} Found */

const USUAL_MAT = { width_mm: 1524, height_mm: 1067 };
/** Room round a base that is being traced. */
const MARGIN_MM = 25;

/** @param {FormNode} node */
const isPlace = ({ fields }) => ["x_mm", "y_mm"].every((key) => fields.some((field) => field.key === key));

/**
 * Every outline and place in a value.
 * @param {FormNode} node
 * @param {any} value
 * @param {Path} path
 * @returns {Found[]}
 */
function placesIn(node, value, path = []) {
  if (value == null) return [];
  if (node.kind === "outline") return [{ path, shape: { kind: "polygon", role: "zone", points: value } }];
  if (node.kind === "list" || node.kind === "mapping")
    return Object.entries(value).flatMap(([key, item]) => placesIn(node.item, item, [...path, key]));
  const group = groupOf(node, value);
  const inner = group.fields.flatMap(({ key, node }) => placesIn(node, value[key], [...path, key]));
  if (group.model === "Footprint") return inner.map((found) => ({ ...found, footprint: true }));
  if (group.model === "Terrain")
    return inner.map((found) => ({
      ...found,
      shape: { ...found.shape, role: "land", label: nameOf(value) },
    }));
  /** @type {Shape} */
  const mark = { kind: "mark", role: "path", points: [[numeric(value.x_mm), numeric(value.y_mm)]] };
  return isPlace(group) ? [{ path, shape: mark }, ...inner] : inner;
}

/**
 * The mat that a file is drawn for, or else the club's, with all that the file puts on it.
 * @param {Form} form
 * @param {Path} [except]
 * @returns {Drawing & {shapes: Shape[]}}
 */
function drawingOf({ node, value }, except) {
  const own = [value.mat, value].find((one) => numeric(one?.width_mm) > 0 && numeric(one?.height_mm) > 0);
  const { width_mm, height_mm } = own ?? guide.plan?.mat ?? USUAL_MAT;
  const found = placesIn(node, value).filter(
    ({ path, footprint }) => !footprint && String(path) !== String(except),
  );
  const plan = {
    mat: { width_mm: numeric(width_mm), height_mm: numeric(height_mm) },
    terrain: [],
    pieces: {},
  };
  // Each part of the file has its own colour, which for a part named after a side is that side's.
  return {
    plan,
    shapes: found.map(({ path, shape }) =>
      shape.role === "land" ? shape : { ...shape, side: String(path[0]) },
    ),
  };
}

/** Makes the view of a whole file's chart, for one that has anything on it. */
export function documentMap() {
  const plot = new Plot();
  return (/** @type {Form} */ form) => {
    const drawing = drawingOf(form);
    return drawing.shapes.some(({ points }) => points.length) && plot.view(drawing);
  };
}

/** @param {Slot} slot */
export function outlineControl(slot) {
  /** @type {Point[]} */
  const points = slot.value ?? [];
  const detail = points.length ? t("editor-corners", { count: points.length }) : t("editor-none");
  const { west, south, east, north } = boundsOf(points);
  const thumbnail =
    points.length > 2 &&
    h(
      "svg.outline",
      { viewBox: [west, -north, east - west, north - south].join(" "), "aria-hidden": true },
      h("path", { d: ringPath(points), transform: "scale(1 -1)" }),
    );
  return labelled(
    slot,
    "under",
    null,
    entry({ onclick: () => trace(slot) }, thumbnail, slot.label, detail, "pen"),
  );
}

/** @param {Slot} slot */
function trace({ form, node, path, value, label }) {
  /** @type {Point[]} */
  const points = value ?? [];
  const isFootprint = placesIn(form.node, form.value).some(
    (one) => one.footprint && String(one.path) === String(path),
  );
  // A base is traced round the middle of a small mat of its own, with its bow to the north.
  const half = isFootprint ? Math.max(MARGIN_MM, ...points.flat().map(Math.abs)) + MARGIN_MM : 0;
  /** @type {(outline: Point[], by: number) => Point[]} */
  const shifted = (outline, by) => outline.map(([x, y]) => [x + by, y + by]);
  const small = { plan: { mat: { width_mm: 2 * half, height_mm: 2 * half }, terrain: [], pieces: {} } };
  const tracer = new Tracer(shifted(points, half), (now) => {
    const outline = shifted(now, -half).map((corner) => corner.map((mm) => Math.round(10 * mm) / 10));
    form.set(path, node.optional && !now.length ? null : outline, true);
  });
  openSheet(label, ({ close }) => [
    isFootprint && h("p.quiet", {}, t("editor-trace-base", { size: 2 * half })),
    tracer.view(isFootprint ? small : drawingOf(form, path)),
    h("button.primary", { onclick: close }, t("editor-done")),
  ]);
}

/**
 * For a group that has an x and a y.
 * @param {Slot} slot
 */
export function placeButton({ form, node, path, value, label }) {
  if (!isPlace(node)) return null;
  function pick() {
    let at = rounded([numeric(value.x_mm), numeric(value.y_mm)]);
    const plot = new Plot({
      tap(point) {
        at = rounded(point);
        form.set(path, { ...value, x_mm: at[0], y_mm: at[1] }, true);
      },
    });
    /** @type {Drawing["overlay"]} */
    const overlay = (view) =>
      h("g.tracing", { transform: `translate(${view.toScreen(at)})` }, h("circle", { r: 7 }));
    openSheet(label, ({ close }) => [
      plot.view({ ...drawingOf(form, path), overlay }, t("editor-place-how")),
      h("button.primary", { onclick: close }, t("editor-done")),
    ]);
  }
  return h("button", { onclick: pick }, icon("dividers"), t("editor-place"));
}
