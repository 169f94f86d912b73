// A game's files, kind by kind, and the table file.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { uploadFile } from "./editor.js";
import { entry, filePicker } from "./parts.js";
import { pickedGame } from "./steps/game.js";
import { address, API } from "./store.js";

/** @import { ListedFile, Screen, FileKind } from "./types.js" */

/**
 * @param {URLSearchParams} query
 * @returns {Promise<Screen>}
 */
export async function files(query) {
  const { name: game, picker } = await pickedGame("#files", query);
  /** @type {{kinds: FileKind[]}} */
  const { kinds } = await get(`${API}/games/${game}/files`);

  /** @param {FileKind} fileKind */
  function section({ kind, label, files, lessons, holds_games }) {
    const row = (/** @type {ListedFile} */ { name, title, own, fault, about }) => {
      const detail = fault ?? (own ? t("editor-own", { name }) : (about ?? t("editor-sample")));
      return entry(
        { href: address("#editor", { game, kind, name }) },
        fault && icon("warning"),
        title,
        detail,
      );
    };
    const unfinished = (/** @type {string} */ name) =>
      entry(
        { href: address("#teach", { game, kind, name }) },
        icon("camera"),
        name,
        t("guide-teach-unsaved"),
      );
    const [own, samples] = [true, false].map((isOwn) => files.filter((file) => file.own === isOwn));
    async function upload(/** @type {File} */ file) {
      const saved = await uploadFile({ game, kind, name: file.name.replace(/\.toml$/i, "") }, file, "");
      if (saved) location.hash = address("#editor", { game, kind, name: saved.name });
    }
    return h(
      "section.stack",
      { "aria-label": label },
      h(
        "div",
        {},
        h("h2.caption", {}, label),
        holds_games
          ? [own.map(row), h("p.quiet", {}, t("editor-copy-nearest")), samples.map(row)]
          : files.map(row),
        lessons?.map(unfinished),
      ),
      h(
        "div.buttons",
        {},
        !holds_games &&
          h("a.button", { href: address("#editor", { game, kind }) }, icon("plus"), t("editor-new")),
        lessons &&
          h("a.button", { href: address("#teach", { game, kind }) }, icon("camera"), t("guide-teach-title")),
        filePicker(t("editor-upload"), "upload", {}, upload),
      ),
    );
  }

  return {
    view: () => [
      entry({ href: "#editor" }, icon("dividers"), t("editor-table"), t("editor-table-about")),
      picker(),
      kinds.length ? kinds.map(section) : h("p.quiet", {}, t("editor-no-kinds")),
    ],
  };
}
