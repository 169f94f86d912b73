// One piece's card: binding it by showing it to the camera, or making a new one to print.

import { get, post } from "../../lib/api.js";
import { attempt, openSheet } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { modelDrawing } from "../model-drawing.js";
import { findings, notice, pdfLink, simulatedHand } from "../parts.js";
import { clubPlan, fetchMatPicture, markerPin, matPicture, Plot } from "../plot.js";
import { act, API, redraw } from "../store.js";
import { layoutChoice } from "./layouts.js";

/** @import { Viewport } from "../../chart/viewport.js" */
/** @import { Point } from "../../lib/types.js" */
/** @import { Marker, Model, Stray } from "../types.js" */
/** @typedef {Model & {name: string, side: string | null, bound: string | null, takes_layout: boolean}} Listed */
/** @typedef {{reach_mm: number, in_view: Stray[], markers: Marker[], notes: string[], problem: string | null}} Shown */

const ROUTE = `${API}/pieces`;

/** @param {Model} model */
export function markerNumbers({ markers }) {
  const ids = markers
    .map(({ id }) => id)
    .sort((a, b) => a - b)
    .join(", ");
  return markers.length
    ? t(markers.length > 1 ? "guide-card-markers" : "guide-card-marker", { ids })
    : t("guide-card-none");
}

/**
 * @param {Listed} piece
 * @param {(pieces: any) => Promise<void>} onChange Given the list as it then stands.
 */
export function showCard(piece, onChange) {
  const { name } = piece;
  const { width_mm, height_mm } = clubPlan().mat;
  /** @type {Point} */
  let at = [width_mm / 2, height_mm / 2];
  /** @type {Shown | undefined} */
  let shown;
  let isLooking = false;
  /** @type {Awaited<ReturnType<typeof layoutChoice>> | undefined} */
  let layouts;
  const plot = new Plot({ tap: (point) => ((at = point), attempt(poll).then(redraw)) });
  const asked = () => ({ name, x_mm: Math.round(at[0]), y_mm: Math.round(at[1]) });

  async function poll() {
    if (isLooking) [shown] = await Promise.all([get(`${ROUTE}/card`, asked()), fetchMatPicture()]);
  }

  /**
   * @param {string} verb
   * @param {() => object} body
   */
  const change = (verb, body = () => ({ name })) =>
    act(async () => {
      await post(`${ROUTE}/${verb}`, body());
      await reload();
    });

  async function reload() {
    const now = await get(ROUTE);
    piece = now.pieces.find((/** @type {Listed} */ one) => one.name === name) ?? piece;
    isLooking = false;
    await onChange(now);
  }

  function atRest() {
    const look = act(() => ((isLooking = true), poll()));
    const chooseLayout = act(async () => (layouts = await layoutChoice(name, reload)));
    return [
      h(
        "figure.model",
        {},
        modelDrawing(piece, true),
        h("figcaption", { role: "status" }, markerNumbers(piece)),
      ),
      h("button.primary", { onclick: look }, icon("camera"), t("guide-card-show")),
      piece.markers.length > 0 &&
        h("a.button", pdfLink(["cards", "flags"], { piece: name }), icon("download"), t("guide-card-print")),
      piece.takes_layout && h("button", { onclick: chooseLayout }, icon("ship"), t("guide-layout-for-one")),
      h("button", { onclick: change("new-card") }, icon("plus"), t("guide-card-new")),
      piece.bound && [
        h("p.quiet", {}, t(piece.bound === "model" ? "guide-card-bound" : "guide-card-bound-card")),
        h("button.bare.danger", { onclick: change("unbind") }, t("guide-card-unbind")),
      ],
    ];
  }

  /** @param {Shown} shown */
  function looking({ reach_mm, in_view, markers, notes, problem }) {
    const ids = markers.map(({ id }) => id);
    const overlay = (/** @type {Viewport} */ view) => {
      const [cx, cy] = view.toScreen(at);
      const pins = in_view.filter(({ id }) => ids.includes(id)).map((one) => markerPin(view, one, "seen"));
      return [h("circle.binding-circle", { cx, cy, r: reach_mm * view.scale }), pins];
    };
    async function pretend() {
      ({ at } = await post(`${ROUTE}/simulate`, { name }));
      await poll();
    }
    return [
      h("p", {}, t("guide-card-lay")),
      plot.view({ plan: clubPlan(), picture: matPicture.url, overlay }),
      findings(
        problem && notice(problem),
        notes.map((note) => h("p.advice", {}, note)),
      ),
      simulatedHand(t("guide-card-simulate"), pretend),
      h(
        "button.primary",
        { disabled: !ids.length, onclick: change("bind", () => ({ ...asked(), ids })) },
        t("guide-card-bind"),
      ),
    ];
  }

  function contents() {
    if (layouts) return h("div.stack", { key: "layouts" }, layouts());
    return h(
      "div.stack",
      { key: String(isLooking && !!shown) },
      isLooking && shown ? looking(shown) : atRest(),
    );
  }
  openSheet(name, contents).closed.then(() => (isLooking = false));
  return { poll };
}
