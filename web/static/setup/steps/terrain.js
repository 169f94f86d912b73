import { get, post } from "../../lib/api.js";
import { openSheet } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { readDraft } from "../form/drafts.js";
import { allWell, entry, findings, lead, notice, pdfLink, simulatedHand } from "../parts.js";
import { clubPlan, fetchMatPicture, matPicture, Plot } from "../plot.js";
import { act, API, guide, recheck } from "../store.js";
import { TerrainTracing } from "../terrain-tracing.js";

/** @import { Screen } from "../types.js" */

const [ROUTE, DRAFT] = [`${API}/terrain`, "terrain"];

/** @returns {Promise<Screen>} */
export async function terrain() {
  const plot = new Plot();
  let state = await get(ROUTE);
  let isGiven = false;
  const take = (/** @type {unknown} */ now) => ([state, isGiven] = [now, false]);
  const tracing = new TerrainTracing({ route: ROUTE, node: state.form, draft: DRAFT, take });

  const intoGame = act(async () => {
    const others = state.only_in_game;
    const fate = others.length ? await askedAbout(others, state.game_lacks.length > 0) : "keeps";
    if (fate) [state, isGiven] = [await post(`${ROUTE}/into-game`, { [fate]: others }), true];
  });

  function listed() {
    const borne = state.borne.map((/** @type {{name: string, ids: number[]}} */ { name, ids }) => ({
      name,
      row: entry({ href: "#editor" }, null, name, t("guide-terrain-borne", { ids: ids.join(", ") }), "pen"),
    }));
    return [
      lead(t("guide-terrain-lead")),
      plot.view({ plan: clubPlan(), pieces: state.poses, picture: matPicture.url }),
      !guide.sees_mat && notice(t("guide-terrain-blind")),
      tracing.list(state.fixed, borne),
      findings(isGiven && !state.game_lacks.length && allWell(t("guide-terrain-in-game"))),
      state.game_lacks.length > 0
        ? h("button", { onclick: intoGame }, t("guide-terrain-into-game"))
        : state.only_in_game.length > 0 &&
          h("button.bare", { onclick: intoGame }, t("guide-terrain-game-differs")),
    ];
  }

  const traced = () => [
    tracing.view({ plan: clubPlan(), picture: matPicture.url }),
    tracing.current?.form.value.carries_marker && [
      h("a.button", pdfLink(["spares"], { spares: "8" }), icon("download"), t("guide-terrain-spares")),
      simulatedHand(t("guide-terrain-simulate"), () => post(`${ROUTE}/simulate`)),
    ],
  ];

  await fetchMatPicture();
  if (readDraft(DRAFT)) tracing.begin({});
  return {
    poll: () => Promise.all([fetchMatPicture(), recheck(ROUTE, (now) => (state = now))]),
    skips: () => !state.fixed.length && !state.borne.length,
    view: () =>
      h("div.stack", { key: String(Boolean(tracing.current)) }, tracing.current ? traced() : listed()),
    actionBar: () => tracing.actionBar(),
  };
}

/**
 * @param {string[]} names The open game's terrain that is not traced here, such as a scenario's islands.
 * @param {boolean} isAdding
 * @returns {Promise<"keeps" | "removes" | undefined>}
 */
async function askedAbout(names, isAdding) {
  /** @type {"keeps" | "removes" | undefined} */
  let fate;
  await openSheet(t(isAdding ? "guide-terrain-into-game" : "guide-terrain-game-differs"), ({ close }) => [
    h("p", {}, t("guide-terrain-game-has", { names: names.join(", ") })),
    isAdding &&
      h("button.primary", { onclick: () => ((fate = "keeps"), close()) }, t("guide-terrain-keep-others")),
    h(
      "button.danger",
      { onclick: () => ((fate = "removes"), close()) },
      t(isAdding ? "guide-terrain-replace-others" : "guide-terrain-remove-others"),
    ),
    h("button", { onclick: close }, t("page-cancel")),
  ]).closed;
  return fate;
}
