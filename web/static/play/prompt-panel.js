// What now: the question above, and its answers below, where a change to the question cannot move them.

import { emblem } from "../chart/sides.js";
import { formKey, tapsFor } from "../forms/form.js";
import { post } from "../lib/api.js";
import { attempt, openSheet } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { answer, choiceButton, formButton, inlineForm } from "./actions.js";
import { rulingCard } from "./ruling-card.js";
import { overruleButton, RulingList } from "./rulings.js";
import { spotAt, spotsOf, spotsPanel } from "./spots.js";
import { statsView } from "./stats.js";
import { box, currentPrompt, maySimulate, ownPrompts, seatNamed, ui, update } from "./store.js";

/** @import { Choice, Prompt, Shape } from "../lib/types.js" */

/** With more choices than this, there is no room to lay out a form or the chart's places beside them. */
const FEW_CHOICES = 2;

const asked = new RulingList({ opensLone: false });
const told = new RulingList({ opensLone: false });

export function promptPanel() {
  const { state } = box;
  const prompt = currentPrompt();
  const panels = state.panels
    .filter(({ lines, stats }) => lines.length || stats.length)
    .map(({ title, lines, stats }) =>
      h("section.stack", { key: title }, h("h3.caption", {}, title), statsView(title, stats), story(lines)),
    );
  return [
    h(
      "div.brief.stack",
      { key: prompt.id, tabindex: 0, role: "group", "aria-label": t("page-now") },
      seatSwitch(prompt),
      h("h2.call", { class: state.result && "result" }, prompt.text),
      askedOf(prompt).view(),
      state.last &&
        h(
          "section.news.stack",
          {},
          h("h3.caption", {}, t("page-just-now")),
          story(state.last.lines),
          news().view({ picture: state.box.camera ? `/api/evidence/${state.last.revision}.jpg` : null }),
        ),
      panels,
    ),
    h("div.answers.stack", { key: prompt.id }, answers(prompt)),
  ];
}

/** @returns {Shape[]} */
export function promptShapes() {
  const prompt = currentPrompt();
  const [first] = prompt.choices;
  const ruling =
    askedOf(prompt).open ?? news().open ?? box.state.box.panel.measured ?? prompt.rulings[0] ?? first?.ruling;
  return [...prompt.shapes, ...(first?.shapes ?? []), ...(ruling?.shapes ?? [])];
}

/** @param {Prompt} prompt */
function askedOf({ id, rulings, choices: [first] }) {
  const own =
    first?.ruling && !rulings.some(({ title }) => title === first.ruling?.title) ? [first.ruling] : [];
  const measured = box.state.box.panel.measured;
  return asked.about(id, [...rulings, ...own, ...(measured ? [measured] : [])]);
}

const news = () => told.about(String(box.state.last?.revision), box.state.last?.rulings ?? []);

/** @param {string[]} lines */
const story = (lines) =>
  lines.length > 0 &&
  h(
    "ul.story.plain",
    {},
    lines.map((line) => h("li", {}, line)),
  );

/**
 * A shared screen may hold several seats' questions at once.
 * @param {Prompt} shown
 */
function seatSwitch(shown) {
  const tabs = ownPrompts().map(({ key, seat, piece }, index, all) => {
    const who = seatNamed(seat);
    const isAlone = all.filter((other) => other.seat === seat).length === 1;
    const label = (isAlone ? who?.label : null) ?? piece ?? t("page-question", { number: index + 1 });
    const attributes = { key, "aria-pressed": key === shown.key, onclick: () => update({ promptKey: key }) };
    return h("button", attributes, emblem(who?.side), label);
  });
  return tabs.length > 1 && h("div.buttons", { role: "group", "aria-label": t("page-open-questions") }, tabs);
}

/**
 * Everything but the first choice, which is the big button under the thumb.
 * @param {Prompt} prompt
 */
function answers(prompt) {
  const spots = spotsOf(prompt);
  if (spotAt(spots, ui.spot)) return [spotsPanel(spots)];
  const listed = prompt.choices.slice(1).filter(({ at }) => !at);
  const [quickest] = [...prompt.forms].sort((a, b) => tapsFor(a) - tapsFor(b) || 0);
  const hasRoom = prompt.choices.length <= FEW_CHOICES && !spots.length;
  const laidOut =
    quickest && (!prompt.choices.length || (hasRoom && tapsFor(quickest) < Infinity)) && quickest;
  const buttons = [
    ...(spots.length && listed.length > FEW_CHOICES ? [folded(prompt, listed)] : listed.map(offered)),
    ...prompt.forms.filter((form) => !laidOut || formKey(form) !== formKey(laidOut)).map(formButton),
    ...extras(prompt),
  ];
  return [
    spots.length > 0 && spotsPanel(spots),
    laidOut && inlineForm(laidOut),
    buttons.length > 0 && h("div.buttons", {}, buttons),
  ];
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

/** @param {Choice} choice */
export function offered(choice) {
  const { ruling, label } = choice;
  if (!ruling) return choiceButton(choice, answer);
  const explain = () => openSheet(label, () => rulingCard(ruling, { more: overruleButton(ruling) }));
  return h(
    "div.explained",
    { key: JSON.stringify(choice.command) },
    choiceButton({ ...choice, detail: choice.detail ?? ruling.verdict }, answer),
    iconButton("question", t("page-why", { choice: label }), { onclick: explain }),
  );
}

/** @param {Prompt} prompt */
function extras(prompt) {
  const { state } = box;
  if (state.result) return [h("a.button", { href: `/api/games/${state.game_id}/report` }, t("page-report"))];
  const canMove =
    prompt.choices.length &&
    Object.entries(state.pieces).some(
      ([name, { movable }]) => movable && (name === prompt.piece || box.plan.pieces[name]?.side),
    );
  const onclick = () => attempt(() => post("/api/simulator/play"));
  return canMove && maySimulate() ? [h("button.choice.simulate", { onclick }, t("page-play-move"))] : [];
}
