import { ApiError, get, post, request } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { Form } from "../form/form.js";
import { findings, lead, notice } from "../parts.js";
import { API, guide } from "../store.js";

/** @import { Screen } from "../types.js" */

const INCH_MM = 25.4;
const USUAL_INCHES = [
  [48, 36],
  [60, 42],
  [72, 48],
];

/** @returns {Promise<Screen>} */
export async function mat() {
  const { form: node, value } = await get(`${API}/mat`);
  const form = new Form(node, value, { draft: "mat" });
  /** @type {string[]} */
  let advice = [];
  /** @type {string | null} */
  let redo = null;
  let advisedOn = "";

  async function poll() {
    const figures = JSON.stringify(form.value);
    if (figures === advisedOn) return;
    try {
      ({ advice, redo } = await post(`${API}/mat/advice`, form.value));
    } catch (error) {
      // Half-typed figures are no fault yet.
      if (!(error instanceof ApiError) || !error.status) throw error;
      [advice, redo] = [[], null];
    }
    advisedOn = figures;
  }

  /** @param {number[]} inches */
  function usualSize([width, depth]) {
    const [width_mm, depth_mm] = [width, depth].map((side) => Math.round(side * INCH_MM));
    const isChosen = form.value.width_mm === width_mm && form.value.depth_mm === depth_mm;
    const onclick = () => form.set([], { ...form.value, width_mm, depth_mm });
    return h("button", { "aria-pressed": isChosen, onclick }, t("guide-mat-inches", { width, depth }));
  }

  await poll();
  return {
    poll,
    finish: () => form.submit((figures) => request("PUT", `${API}/mat`, figures)),
    view: () => [
      lead(t("guide-mat-lead")),
      h("div.segments", { role: "group", "aria-label": t("guide-mat-usual") }, USUAL_INCHES.map(usualSize)),
      form.view(),
      findings(
        advice.length > 0 &&
          h(
            "div.advice",
            {},
            advice.map((line) => h("p", {}, line)),
          ),
        redo && notice(redo),
        guide.open_game && form.isChanged && notice(t("guide-mat-game-open", { game: guide.open_game })),
      ),
    ],
  };
}
