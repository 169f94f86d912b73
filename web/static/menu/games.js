// The saved games: resume, put aside, report, export, import and delete.

import { get, post, request } from "../lib/api.js";
import { attempt, closeSheets, confirmed, openSheet, toast } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { language, t } from "../lib/words.js";
import { box } from "../play/store.js";

/** @import { SavedGame } from "../lib/types.js" */
/** @typedef {(work: () => Promise<unknown>) => Promise<void>} Change */

export function openGames() {
  /** @type {SavedGame[] | undefined} */
  let games;
  /** @type {Change} */
  const change = async (work) => {
    await attempt(async () => {
      await work();
      ({ games } = await get("/api/games"));
    });
    sheet.refresh();
  };
  const sheet = openSheet(t("page-games"), () => [
    games?.length === 0 && h("p", {}, t("page-no-games")),
    games?.map((game) => gameCard(game, change)),
    box.state.you.owner &&
      h(
        "div.buttons",
        {},
        importButton(change),
        h("a.button.primary", { href: "/setup#game" }, t("page-new-game")),
      ),
  ]);
  change(async () => {});
}

/**
 * @param {SavedGame} game
 * @param {Change} change
 */
function gameCard({ id, title, game_title, begun, turn, result, last_line, copy, open }, change) {
  const name = copy ? t("page-game-copy", { title, copy }) : title;
  const path = `/api/games/${id}`;
  const date = new Date(begun).toLocaleString(language === "en" ? "en-GB" : language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const resume = () =>
    attempt(async () => {
      const { warnings } = await get(`${path}/fit`);
      if (warnings.length && !(await confirmed(t("page-resume"), warnings.join(" ")))) return;
      await post(`${path}/resume`);
      closeSheets();
    });
  const pause = () => change(() => post("/api/games/pause"));
  const remove = async () => {
    if (await confirmed(t("page-delete"), t("page-delete-game", { title: name, date })))
      change(() => request("DELETE", path));
  };
  const { owner } = box.state.you;
  return h(
    "article.card.stack.saved",
    { key: id },
    h(
      "div.row",
      {},
      h(
        "div.grow",
        {},
        h("h3", {}, name),
        h(
          "p.quiet",
          {},
          [title !== game_title && game_title, date, t("page-turn", { turn })].filter(Boolean).join(" · "),
        ),
        result ? h("p", {}, h("b", {}, result)) : h("p.quiet", {}, last_line),
      ),
      open
        ? h("span.tag", {}, t("page-in-play"))
        : owner && iconButton("trash", t("page-delete"), { class: "bare", onclick: remove }),
    ),
    h(
      "div.buttons",
      {},
      h("a.button", { href: `${path}/report` }, t("page-report")),
      h("a.button", { href: `${path}/export` }, t("page-export")),
      h("a.button", { href: `${path}/export.zip` }, t("page-export-pictures")),
      owner &&
        h(
          "button",
          { class: !open && "primary", onclick: open ? pause : resume },
          open ? t("page-pause") : t("page-resume"),
        ),
    ),
  );
}

/** @param {Change} change */
function importButton(change) {
  const onchange = async (/** @type {Event} */ event) => {
    const field = /** @type {HTMLInputElement} */ (event.currentTarget);
    const file = field.files?.[0];
    if (file)
      await change(async () => {
        const { pictures_left_out: count } = await post("/api/games/import", file);
        if (count) toast(t("page-pictures-left-out", { count }));
      });
    field.value = "";
  };
  return h("label.button.file", {}, icon("upload"), t("page-import"), h("input", { type: "file", onchange }));
}
