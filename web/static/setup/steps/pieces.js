import { assignColours, emblem, sideClass } from "../../chart/sides.js";
import { get, post } from "../../lib/api.js";
import { openSheet } from "../../lib/dialogs.js";
import { h, valueOf } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { modelDrawing } from "../model-drawing.js";
import { entry, lead, notice, pdfLink } from "../parts.js";
import { act, API, guide } from "../store.js";
import { loadTint, tintChoice } from "../tint.js";
import { cardCheck } from "./card-check.js";
import { markerNumbers, showCard } from "./card.js";
import { layoutChoice } from "./layouts.js";

/** @import { Screen } from "../types.js" */
/** @import { Listed } from "./card.js" */

const LONGEST_TITLE = 60;

/** @returns {Promise<Screen>} */
export async function pieces() {
  /** @type {{title: string, pieces: Listed[], has_layouts: boolean, has_wind_marks: boolean, advice: string[]}} */
  let state = await get(`${API}/pieces`);
  await loadTint();
  /** @type {ReturnType<typeof showCard> | undefined} */
  let card;
  let title = "";
  const check = cardCheck();

  /** @param {typeof state} now */
  async function take(now) {
    state = now;
    check.forget();
    await loadTint(); // Its advice names markers that are too small.
  }

  const chooseLayout = act(async () => {
    openSheet(t("guide-layout-for-all"), await layoutChoice(null, () => get(`${API}/pieces`).then(take)));
  });

  const start = act(async () => {
    await post(`${API}/guide/passed`, { step: "pieces" });
    await post(`${API}/games/start`, { title });
    location.assign("/");
    await new Promise(() => {}); // The button stays busy until the page has gone.
  });

  /** @param {string[]} names */
  async function giveCards(names) {
    for (const name of names) await take(await post(`${API}/pieces/new-card`, { name }));
  }

  /** @param {Listed} piece */
  function row(piece) {
    const onclick = () => (card = showCard(piece, take));
    const drawing = h("span.thumbnail", { class: sideClass(piece.side) }, modelDrawing(piece));
    return entry({ onclick }, drawing, piece.name, [
      emblem(piece.side),
      " ",
      markerNumbers(piece),
      check.verdictOn(piece.name),
    ]);
  }

  return {
    poll: async () => card?.poll(),
    view() {
      assignColours(state.pieces.map(({ side }) => side));
      const oninput = (/** @type {Event} */ event) => (title = valueOf(event));
      const bare = state.pieces.filter(({ markers }) => !markers.length).map(({ name }) => name);
      return [
        lead(t("guide-pieces-lead")),
        bare.length > 0 && notice(t("guide-pieces-bare", { names: bare.join(", ") })),
        bare.length > 0 &&
          h("button", { onclick: act(() => giveCards(bare)) }, icon("plus"), t("guide-pieces-give")),
        state.advice.map(notice),
        tintChoice(),
        state.has_layouts && h("button", { onclick: chooseLayout }, icon("ship"), t("guide-layout-for-all")),
        h(
          "div.buttons",
          {},
          h("a.button", pdfLink(["cards", "flags"]), icon("download"), t("guide-pieces-print")),
          state.has_wind_marks && h("a.button", pdfLink(["wind"]), icon("download"), t("guide-pieces-wind")),
        ),
        bare.length < state.pieces.length && check.view(),
        h("h2.caption", {}, state.title),
        h("div", {}, state.pieces.map(row)),
        h("label.field", {}, t("guide-pieces-name"), h("input", { maxlength: LONGEST_TITLE, oninput })),
        guide.open_game && h("p.quiet", {}, t("guide-pieces-game-open", { game: guide.open_game })),
      ];
    },
    actionBar: (back) => [
      back,
      h("button.primary.grow", { onclick: start }, icon("flag"), t("guide-pieces-start")),
    ],
  };
}
