// Lays out a prompt's answers: all but the leading choice, which is the big button under the thumb.

import { tapsFor } from "../forms/form.js";
import { openSheet } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { answer, choiceButton, formButton, inlineForm } from "./actions.js";
import { explain } from "./rulings.js";
import { leadingChoice } from "./selection.js";
import { spotAt, spotsOf, spotsPanel } from "./spots.js";
import { box, ui } from "./store.js";
import { isAskingAboutADie, trayStrip } from "./tray.js";

/** @import { Choice, Prompt } from "../lib/types.js" */

/** More buttons than this leave no room for a form, or for the chart's places, beside them. */
const FEW = 2;

/** @param {Prompt} prompt */
export const answers = (prompt) => [trayStrip(prompt), ownAnswers(prompt)];

/** @param {Prompt} prompt */
function ownAnswers(prompt) {
  if (isAskingAboutADie(prompt)) return h("div.buttons", {}, prompt.forms.map(formButton));
  const { result, game_id } = box.state;
  if (result && !prompt.choices.length)
    return h("a.button", { href: `/api/games/${game_id}/report` }, icon("download"), t("page-report"));
  const spots = spotsOf(prompt);
  if (spotAt(spots, ui.spot)) return spotsPanel(spots);
  const leading = leadingChoice(prompt);
  const listed = prompt.choices.filter((choice) => choice !== leading && !choice.at);
  // When the camera will read the card, a list of the whole deck would only hide the last one's picture.
  const laidOut = spots.length || box.state.tray?.card_due === prompt.id ? undefined : formToLayOut(prompt);
  const buttons = [
    ...(spots.length && listed.length > FEW ? [folded(prompt, listed)] : listed.map(offered)),
    ...prompt.forms.filter((form) => form !== laidOut).map(formButton),
  ];
  return [
    spots.length > 0 && spotsPanel(spots),
    laidOut && laidOut.inputs.length > 1 && h("h3", {}, laidOut.label),
    laidOut && inlineForm(laidOut),
    buttons.length > 0 && h("div.buttons", {}, buttons),
  ];
}

/**
 * A choice, with a way to its ruling if it has one.
 * @param {Choice} choice
 */
export function offered(choice) {
  const { ruling, label } = choice;
  if (!ruling) return choiceButton(choice, answer);
  return h(
    "div.explained",
    { key: JSON.stringify(choice.command) },
    choiceButton({ ...choice, detail: choice.detail ?? ruling.verdict }, answer),
    iconButton("question", t("page-why", { choice: label }), { onclick: () => explain(choice) }),
  );
}

/**
 * The form that takes the fewest taps, if the question is plainly about it. The others open a sheet.
 * @param {Prompt} prompt
 */
function formToLayOut({ choices, forms }) {
  // That the box offers to roll for itself makes it no harder to roll for it.
  if (choices[0]?.command.type === "play-on") choices = [];
  const asked = forms.filter(({ occasional }) => !occasional || !choices.length);
  const quickest = asked.sort((a, b) => tapsFor(a) - tapsFor(b) || 0).at(0);
  if (!quickest || !choices.length) return quickest;
  const isSimple = quickest.inputs.length === 1 && tapsFor(quickest) < Infinity;
  return isSimple && choices.length <= FEW && asked.length <= FEW ? quickest : undefined;
}

/**
 * @param {Prompt} prompt
 * @param {Choice[]} choices
 */
function folded({ text }, choices) {
  const onclick = () =>
    openSheet(t("page-other-choices"), ({ close }) => [
      h("p", {}, text),
      h(
        "div.buttons",
        {},
        choices.map((choice) => choiceButton(choice, (command) => (close(), answer(command)))),
      ),
    ]);
  return h("button.choice", { "aria-haspopup": "dialog", onclick }, `${t("page-other-choices")}…`);
}
