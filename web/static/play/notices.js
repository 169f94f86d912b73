// What can wait: the camera's questions and advice, and phones that ask to join. None covers the game's prompt.

import { openSheet } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { knockCard } from "../menu/phones.js";
import { offerButtons } from "./actions.js";
import { Said } from "./said.js";
import { box } from "./store.js";
import { undoCard } from "./undo.js";

export const asides = () => box.state.prompts.filter(({ aside }) => aside);

export function warnings() {
  const { fault, advice, panel } = box.state.box;
  return [...(fault ? [fault] : []), ...advice, ...panel.faults];
}

/** @param {string} text */
export const warning = (text) => h("p.notice", { key: text }, icon("warning"), h("span.grow", {}, text));

const knocks = () => (box.state.you.owner ? box.state.box.knocking : []);

export function noticeButton() {
  const undoAsked = box.state.undoing?.notice;
  const texts = [
    ...(undoAsked ? [undoAsked] : []),
    ...knocks().map(({ name }) => t("page-knocking", { name })),
    ...asides().map(({ text }) => (new Said(box.state.call).covers(text) ? `${t("page-answer")}…` : text)),
    ...warnings(),
  ];
  if (!texts.length) return null;
  return h(
    "button.notices",
    { "aria-haspopup": "dialog", onclick: () => openSheet(t("page-notices"), noticeList) },
    texts.length > 1 ? h("b.count", {}, texts.length) : icon("warning"),
    h("span", {}, texts[0]),
  );
}

/** @param {{close(): void}} sheet */
function noticeList({ close }) {
  const notices = [
    ...(box.state.undoing?.notice ? [undoCard(close)] : []),
    ...knocks().map(knockCard),
    ...asides().map((aside) =>
      h("div.card.stack.aside", { key: aside.key }, h("p", {}, aside.text), offerButtons(aside)),
    ),
    ...warnings().map(warning),
  ];
  return notices.length ? notices : h("p", {}, t("page-no-notices"));
}
