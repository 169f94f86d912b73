// The bar under the thumb: Undo, and the choice that the box's Next button would send.

import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { openSeatChoice } from "../menu/phones.js";
import { choiceText, choose, openForm } from "./actions.js";
import { rulingsOf } from "./prompt-panel.js";
import { Said } from "./said.js";
import { leadingChoice, selection } from "./selection.js";
import { chosenSpot } from "./spots.js";
import { box, currentPrompt, mayPlay, openTab, seatNamed, showTab, ui, wide } from "./store.js";
import { openUndo } from "./undo.js";

const SHORT_LABEL = 28;

export function actionBar() {
  const { placing } = ui;
  if (placing) {
    return [
      iconButton("close", t("page-cancel"), { onclick: () => placing.done(null) }),
      h("button.next", { class: "primary", onclick: () => placing.done(placing.pose) }, t("page-place-here")),
    ];
  }
  const { undo } = box.state;
  const canUndo = undo && mayPlay();
  return [
    iconButton("undo", t("page-undo"), { "aria-disabled": !canUndo, onclick: () => canUndo && openUndo() }),
    next(),
  ];
}

/** Always the same element, so that a keyboard stays on it from one question to the next. */
function next() {
  const { state } = box;
  const prompt = currentPrompt();
  const tapped = chosenSpot(prompt)?.choices;
  const needsHeading = tapped && tapped.length > 1;
  const [first] = needsHeading ? [] : (tapped ?? [leadingChoice(prompt)]);
  const selected = tapped ? null : selection();
  const isAway = openTab() !== "play" && !wide.matches;
  /**
   * @param {string} label
   * @param {(() => unknown) | null} onclick
   * @param {string | null} [detail]
   */
  const button = (label, onclick, detail) =>
    h(
      "button.next",
      {
        class: `${onclick ? "primary" : "idle"} ${label.length > SHORT_LABEL ? "wordy" : ""}`,
        "aria-disabled": !onclick,
        onclick,
        "data-prompt": prompt.id,
      },
      choiceText({ label, detail }),
    );
  if (first) {
    const question = selected?.prompt ?? prompt;
    const isRuledAbove = rulingsOf(prompt).some(({ verdict }) => verdict === first.detail);
    const detail = isAway || question !== prompt ? question.text : isRuledAbove ? null : first.detail;
    return button(first.label, () => choose(first), detail && new Said(state.call).rest(detail));
  }
  if (selected) {
    const { form, label } = selected;
    return form ? button(`${label}…`, () => openForm(form)) : button(label, null, t("page-on-the-box"));
  }
  if (needsHeading || prompt.forms.length) {
    return isAway
      ? button(t("page-answer"), () => showTab("play"), prompt.text)
      : button(t(needsHeading ? "page-heading-above" : "page-answer-above"), null);
  }
  if (!state.you.may_act) return button(t("page-watching"), null);
  if (state.result || state.game_id === null) {
    return state.you.owner
      ? button(t("page-new-game"), () => location.assign("/setup#game"))
      : button(t("page-waiting-for-game"), null);
  }
  if (state.you.seatless) return button(t("page-get-seat"), openSeatChoice, t("page-you-seatless"));
  const seat = seatNamed(prompt.seat);
  return button(seat ? t("page-waiting-for", { seat: seat.label }) : t("page-waiting"), null);
}
