// A long list to pick from, with a field that narrows it. The box's order, likeliest first, is kept.

import { h, valueOf } from "../lib/dom.js";
import { plain, t } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Input } from "../lib/types.js" */
/** @typedef {{text: string, change(text: string): void}} Query */

/** A list no longer than this is quicker to read than to search. */
const MOST_UNSEARCHED = 12;

/**
 * @param {Input & {kind: "pick"}} input
 * @param {Query} query
 * @param {(option: {value: unknown, label: string}) => Child} key
 * @param {(value: unknown) => void} set
 */
export function pickList({ label, options }, query, key, set) {
  if (options.length <= MOST_UNSEARCHED)
    return h("fieldset", {}, h("legend", {}, label), h("div.buttons", {}, options.map(key)));
  const words = plain(query.text).split(/[^\p{L}\p{N}]+/u);
  const found = options.filter((option) => words.every((word) => plain(option.label).includes(word)));
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (found.length === 1) set(found[0].value);
  };
  const name = t("page-search", { label });
  return h(
    "fieldset.searched",
    { "aria-label": label },
    h("input", {
      type: "search",
      placeholder: name,
      "aria-label": name,
      autocomplete: "off",
      spellcheck: "false",
      value: query.text,
      oninput: (/** @type {Event} */ event) => query.change(valueOf(event)),
      onkeydown,
    }),
    h("div.buttons", {}, found.map(key)),
    h("p.quiet", { role: "status" }, !found.length && t("page-search-none", { text: query.text })),
  );
}
