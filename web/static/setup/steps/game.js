import { get, request } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { chosenGame, withGame } from "../form/controls.js";
import { Form } from "../form/form.js";
import { same } from "../form/values.js";
import { entry } from "../parts.js";
import { address, API } from "../store.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { ListedFile, Screen } from "../types.js" */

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
  const kind = form.fileKinds.find((one) => one.holds_games)?.kind;
  const asked = query.get("own");
  if (kind && asked && form.value[kind] !== asked) form.set([], withGame(form, [kind], asked));
  // Once the screen shows, so that a reload does not take back a later choice.
  if (asked) setTimeout(() => history.replaceState(null, "", address("#game", { game: name })));
  function editLink() {
    const file = chosenGame(form);
    if (!file) return null;
    const href = address("#editor", { game: name, kind, name: file.name });
    return entry(
      { href },
      icon("dividers"),
      t(file.own ? "editor-edit-rules" : "editor-make-own"),
      file.title,
    );
  }
  const reset = () => form.set([], node.fresh);
  return {
    finish: () => form.submit((options) => request("PUT", `${route}/options`, options)),
    view: () => [
      picker(chosenGame(form)),
      form.view(),
      editLink(),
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
  /** @type {{games: {name: string, title: string}[], own: {game: string, name: string, title: string}[], chosen: string}} */
  const { games, own, chosen } = await get(`${API}/games`);
  const { name } =
    [query.get("game"), chosen].flatMap((one) => games.find(({ name }) => name === one) ?? [])[0] ?? games[0];
  /** @type {(title: string, query: Record<string, string>, isCurrent: boolean) => Child} */
  const link = (title, query, isCurrent) =>
    h("a.button", { href: address(screen, query), "aria-current": isCurrent ? "true" : null }, title);
  /** @param {ListedFile} [file] The rule set that is chosen. In choosing a game, the club's own stand beside the others. */
  const picker = (file) =>
    h(
      "nav.games",
      { "aria-label": t("guide-game-which") },
      games.map((one) => link(one.title, { game: one.name }, one.name === name && !file?.own)),
      screen === "#game" &&
        own.map((one) =>
          link(one.title, { game: one.game, own: one.name }, one.game === name && one.name === file?.name),
        ),
    );
  return { name, picker };
}
