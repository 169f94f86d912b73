// Choosing where the markers lie, on one piece's card or on all.

import { get, post } from "../../lib/api.js";
import { confirmed } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { modelDrawing } from "../model-drawing.js";
import { allWell, pdfLink } from "../parts.js";
import { act, API } from "../store.js";

/** @import { Marker, Model } from "../types.js" */
/** @typedef {{layout: string, fits: boolean, is_chosen: boolean, markers: Marker[], notes: string[]}} Offer */
/**
 * @typedef {{model: Model, layouts: Offer[], recommended: string, reason: string, can_go_back: boolean,
 *   has_old_cards: boolean}} Offers
 */

const ROUTE = `${API}/layouts`;

/** @param {string} layout */
const titleOf = (layout) => t(`guide-layout-${layout.replace("_", "-")}`);

/**
 * @param {string | null} name With none, all the pieces.
 * @param {() => Promise<unknown>} onChange
 * @returns A function that draws the choice.
 */
export async function layoutChoice(name, onChange) {
  /** @type {Record<string, string>} */
  const whose = name === null ? {} : { name };
  /** @type {Offers} */
  let state = await get(ROUTE, whose);

  /**
   * @param {string} path
   * @param {object} body
   */
  const change = (path, body = {}) =>
    act(async () => {
      await post(path, { ...whose, ...body });
      [state] = await Promise.all([get(ROUTE, whose), onChange()]);
    });

  const forget = act(async () => {
    if (!(await confirmed(t("guide-layout-forget"), t("guide-layout-forget-sure")))) return;
    await post(`${ROUTE}/forget`, {});
    state = await get(ROUTE, whose);
  });

  /** @param {Offer} offer */
  const option = ({ layout, fits, is_chosen, markers, notes }) =>
    h(
      "button.entry.layout",
      { disabled: !fits, "aria-pressed": fits && is_chosen, onclick: change(ROUTE, { layout }) },
      h("span.thumbnail", {}, modelDrawing({ ...state.model, markers: fits ? markers : [] })),
      h("span.grow", {}, h("b", {}, titleOf(layout)), h("small", {}, notes.join(" "))),
      fits && is_chosen && icon("tick"),
    );

  return () => [
    allWell(`${t("guide-layout-recommended", { layout: titleOf(state.recommended) })} ${state.reason}`),
    h("div.stack", {}, state.layouts.map(option)),
    h("p.quiet", {}, t("guide-layout-print-after")),
    state.can_go_back && [
      h(
        "a.button.primary",
        pdfLink(["cards", "flags"], name === null ? {} : { piece: name }),
        icon("download"),
        t(name === null ? "guide-pieces-print" : "guide-card-print"),
      ),
      h("button", { onclick: change(`${ROUTE}/back`) }, icon("undo"), t("guide-layout-back")),
    ],
    state.has_old_cards && h("button.bare.danger", { onclick: forget }, t("guide-layout-forget")),
  ];
}
