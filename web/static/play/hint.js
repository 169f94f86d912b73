// What the box would do in this player's place. Only the phone that asks is shown it.

import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { answer } from "./actions.js";
import { Lookup } from "./lookup.js";
import { box, currentPrompt, ui, update } from "./store.js";

/** @import { Hint } from "../lib/types.js" */

/** @type {Lookup<Hint>} */
const hints = new Lookup();

const isOffered = () => box.state.hints_for.includes(currentPrompt().id);
const isWanted = () => isOffered() && ui.hintFor === currentPrompt().id;

/** Asked again with each call, since a model that has reached its place has a shot to choose. */
const hint = () =>
  isWanted() ? hints.read("/api/hint", { prompt: ui.hintFor }, box.state.call?.id) : undefined;

export const hintShapes = () => hint()?.shapes ?? [];

export function hintButton() {
  const onclick = () =>
    update({ hintFor: isWanted() ? "" : currentPrompt().id, tab: "play", selected: null });
  return isOffered() && iconButton("lamp", t("page-ask-hint"), { "aria-pressed": isWanted(), onclick });
}

export function hintCard() {
  if (!isWanted()) return null;
  const { lines = [], why, command } = hint() ?? {};
  return h(
    "section.counsel",
    { role: "status" },
    h(
      "p.grow",
      {},
      h("b", {}, lines.join(" ") || hints.refusal || t("page-hint-coming")),
      why && h("small", {}, why),
    ),
    command && h("button", { onclick: () => answer(command) }, t("page-take-hint")),
  );
}
