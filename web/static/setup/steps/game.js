import { get, request } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { Form } from "../form/form.js";
import { same } from "../form/values.js";
import { entry } from "../parts.js";
import { address, API } from "../store.js";

/** @import { Screen } from "../types.js" */

/**
 * @param {URLSearchParams} query
 * @returns {Promise<Screen>}
 */
export async function game(query) {
  const { name, picker } = await pickedGame("#game", query);
  const route = `${API}/games/${name}`;
  const [{ form: node, value }, { kinds }] = await Promise.all([
    get(`${route}/options`),
    get(`${route}/files`),
  ]);
  const form = new Form(node, value, { draft: `options ${name}`, fileKinds: kinds });
  const reset = () => form.set([], node.fresh);
  return {
    finish: () => form.submit((options) => request("PUT", `${route}/options`, options)),
    view: () => [
      picker,
      form.view(),
      kinds.length > 0 &&
        entry(
          { href: address("#files", { game: name }) },
          icon("pen"),
          t("guide-files-title"),
          t("guide-files-about"),
        ),
      !same(form.value, node.fresh) && h("button", { onclick: reset }, icon("undo"), t("guide-game-reset")),
    ],
  };
}

/**
 * The game that the address names, or else the last one chosen, and links to the others.
 * @param {string} screen
 * @param {URLSearchParams} query
 */
export async function pickedGame(screen, query) {
  /** @type {{games: {name: string, title: string}[], chosen: string}} */
  const { games, chosen } = await get(`${API}/games`);
  const { name } =
    [query.get("game"), chosen].flatMap((one) => games.find(({ name }) => name === one) ?? [])[0] ?? games[0];
  const links = games.map((one) => {
    const link = {
      href: address(screen, { game: one.name }),
      "aria-current": one.name === name ? "true" : null,
    };
    return h("a.button", link, one.title);
  });
  return { name, picker: h("nav.games", { "aria-label": t("guide-game-which") }, links) };
}
