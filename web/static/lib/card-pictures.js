// The pictures of the players' own cards, shown wherever a sentence names one.

import { openSheet } from "./dialogs.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** @type {Record<string, string[]>} */
let named = {};

/** @param {Record<string, string[]>} bySentence */
export function knowCardPictures(bySentence) {
  named = bySentence;
}

/** @param {string[]} sentences */
export const picturesIn = (...sentences) =>
  sentences.flatMap((sentence) => (Object.hasOwn(named, sentence) ? named[sentence] : []));

/**
 * One that the box lacks, as in a game from another club, takes no room.
 * @param {string} picture
 */
export function cardImage(picture) {
  const onerror = (/** @type {Event} */ event) =>
    /** @type {Element} */ (event.target).setAttribute("hidden", "");
  const src = `/api/cards/${encodeURIComponent(picture)}.jpg`;
  return h("img.card-picture", { key: picture, src, alt: "", loading: "lazy", onerror });
}

/**
 * A tap shows one large enough to read.
 * @param {string[]} pictures
 */
export function cardRow(pictures) {
  const buttons = [...new Set(pictures)].map((picture) => {
    const onclick = () => openSheet(t("page-card"), () => h("div.card-close-up", {}, cardImage(picture)));
    return h(
      "button.bare",
      { key: picture, "aria-label": t("page-card-enlarge"), onclick },
      cardImage(picture),
    );
  });
  return buttons.length > 0 && h("div.card-row", {}, buttons);
}
