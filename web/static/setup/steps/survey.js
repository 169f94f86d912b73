import { get, post, request } from "../../lib/api.js";
import { confirmed } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { allWell, cameraNotices, findings, lead, notice } from "../parts.js";
import { clubPlan, fetchMatPicture, matPicture, Plot } from "../plot.js";
import { act, API, guide, recheck } from "../store.js";

/** @import { Screen } from "../types.js" */

/** @returns {Promise<Screen>} */
export async function survey() {
  const plot = new Plot();
  let state = await get(`${API}/survey`);

  /** @param {string} verb */
  const order = (verb) => act(async () => (state = await post(`${API}/survey/${verb}`)));
  const forget = act(async () => {
    if (await confirmed(t("guide-survey-forget"), t("guide-survey-forget-question")))
      state = await request("DELETE", `${API}/survey`);
  });

  function underWay() {
    const { message, problem, notes, positions } = state.progress;
    return [
      findings(
        h("p.order", {}, message),
        notes.map((/** @type {string} */ note) => h("p.advice", {}, note)),
      ),
      h("p.remark", {}, problem ?? t("guide-survey-positions", { count: positions })),
      h(
        "div.buttons",
        {},
        h("button", { onclick: order("stop") }, t("page-cancel")),
        h("button", { onclick: order("keep"), disabled: !positions }, t("guide-survey-keep")),
      ),
    ];
  }

  function atRest() {
    const { kept, failure } = state;
    const start = { class: !kept?.sound && "primary", onclick: order("start"), disabled: !guide.has_picture };
    return [
      findings(
        failure && notice(failure),
        kept && (kept.sound ? allWell : notice)(kept.text),
        kept?.scaled && notice(kept.scaled),
        !guide.sees_mat && guide.fault !== kept?.text && cameraNotices(),
      ),
      h("button", start, t(kept ? "guide-survey-again" : "guide-survey-start")),
      h("p.quiet", {}, t(kept ? "guide-survey-remembered" : "guide-survey-optional")),
      guide.simulated && h("p.quiet", {}, t("guide-survey-simulated")),
      kept && h("button.bare.danger", { onclick: forget }, t("guide-survey-forget")),
    ];
  }

  await fetchMatPicture();
  return {
    poll: () => Promise.all([fetchMatPicture(), recheck(`${API}/survey`, (now) => (state = now))]),
    skips: () => state.running || !state.kept,
    finish: () => post(`${API}/survey/stop`).then(() => true),
    view: () => [
      lead(t("guide-survey-lead")),
      plot.view({ plan: clubPlan(), picture: matPicture.url, shapes: state.progress?.wanted }),
      state.running ? underWay() : atRest(),
    ],
  };
}
