// What now: the question above, and its answers below, where a change to the question cannot move them.

import { emblem } from "../chart/sides.js";
import { cardRow, picturesIn } from "../lib/card-pictures.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { opponentOffer } from "../menu/opponent.js";
import { answers } from "./answers.js";
import { hintCard, hintShapes } from "./hint.js";
import { RulingList } from "./rulings.js";
import { Said } from "./said.js";
import { leadingChoice } from "./selection.js";
import { statsView } from "./stats.js";
import { box, currentPrompt, ownPrompts, seatNamed, update } from "./store.js";
import { trayCorrections, trayOffer } from "./tray.js";

/** @import { Prompt, Ruling, Shape } from "../lib/types.js" */

const asked = new RulingList({ opensLone: false });
const told = new RulingList({ opensLone: false });

export function promptPanel() {
  const { state } = box;
  const prompt = currentPrompt();
  // From the top of the screen down, each part leaves out what has been said above it.
  const said = new Said(state.call);
  const isCalled = said.covers(prompt.text);
  const question = said.rest(prompt.text);
  const rulings = askedOf(prompt).view(undefined, said);
  const lines = (state.last?.lines ?? []).filter((line) => !retells(line, prompt));
  const story = storyOf(lines.map((line) => said.rest(line)).filter(Boolean));
  const panels = state.panels
    .filter(({ lines, stats }) => lines.length || stats.length)
    .map(({ title, lines, stats }) =>
      h(
        "section.stack",
        { key: title },
        h("h3.caption", {}, title),
        statsView(title, stats),
        storyOf(lines),
        cardRow(picturesIn(...lines)),
      ),
    );
  // The card that is asked about stays in view, and no other is shown that could be taken for it.
  const asked = cardRow(picturesIn(prompt.text, leadingChoice(prompt)?.label ?? ""));
  const drawn = !asked && cardRow(picturesIn(...(state.last?.lines ?? [])));
  const picture = state.box.camera ? `/api/evidence/${state.last?.revision}.jpg` : null;
  return [
    h(
      "div.question.stack",
      {},
      seatSwitch(prompt),
      question && h("h2.asked", { class: state.result ? "result" : isCalled && "called" }, question),
      prompt.why && h("p.guide", {}, prompt.why),
      // Once play has begun, the offer must take no room from the rulings and the dice.
      hintCard() ?? (!state.undo && opponentOffer()),
    ),
    h(
      "div.brief.stack",
      {
        key: prompt.id,
        class: rulings.length > 0 && "ruled",
        tabindex: 0,
        role: "group",
        "aria-label": t("page-now"),
      },
      rulings,
      story && h("section.news.stack", {}, h("h3.caption", {}, t("page-just-now")), story),
      drawn,
      h(
        "div.further.stack",
        {},
        trayCorrections(),
        trayOffer(),
        news().view({ picture }, said),
        state.undo && opponentOffer(),
        panels,
      ),
    ),
    h("div.answers.stack", { key: prompt.id }, asked, answers(prompt)),
  ];
}

/** When a keypad leaves too little room for all that has just happened, the end of it shows. */
export function showLatestNews() {
  const line = document.querySelector(".brief:not(.ruled) .news li:last-child");
  if (document.querySelector(".answers form")) line?.scrollIntoView({ block: "nearest" });
}

/** @returns {Shape[]} */
export function promptShapes() {
  const prompt = currentPrompt();
  const lines = askedOf(prompt).shapes;
  return [
    ...prompt.shapes,
    ...hintShapes(),
    ...(leadingChoice(prompt)?.shapes ?? []),
    ...(news().open?.shapes ?? lines),
  ];
}

/** @param {Ruling} ruling */
const gistOf = ({ title, verdict }) => title + verdict;

/**
 * What the box's Measure button found, the prompt's own rulings, and its leading choice's.
 * @param {Prompt} prompt
 */
export function rulingsOf(prompt) {
  const all = [box.state.box.panel.measured, ...prompt.rulings, leadingChoice(prompt)?.ruling];
  return [...new Map(all.filter((ruling) => !!ruling).map((ruling) => [gistOf(ruling), ruling])).values()];
}

/** @param {Prompt} prompt */
const askedOf = (prompt) => asked.about(prompt.id, rulingsOf(prompt));

/** The rulings of the last step, but for those that are still in question. */
function news() {
  const { last } = box.state;
  const standing = rulingsOf(currentPrompt()).map(gistOf);
  const past = (last?.rulings ?? []).filter((ruling) => !standing.includes(gistOf(ruling)));
  return told.about(String(last?.revision), past);
}

/**
 * Whether a line of the last step tells of a refusal that is still on the screen.
 * @param {string} line
 * @param {Prompt} prompt
 */
const retells = (line, prompt) =>
  rulingsOf(prompt).some(({ answer, verdict }) => answer === "no" && line.includes(verdict));

/** @param {string[]} lines */
const storyOf = (lines) =>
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
