// What now: the question above, and its answers below, where a change to the question cannot move them.

import { emblem } from "../chart/sides.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { answers } from "./answers.js";
import { RulingList } from "./rulings.js";
import { statsView } from "./stats.js";
import { box, currentPrompt, ownPrompts, seatNamed, update } from "./store.js";

/** @import { Prompt, Shape } from "../lib/types.js" */

const asked = new RulingList({ opensLone: false });
const told = new RulingList({ opensLone: false });

export function promptPanel() {
  const { state } = box;
  const prompt = currentPrompt();
  const rulings = askedOf(prompt).view();
  const panels = state.panels
    .filter(({ lines, stats }) => lines.length || stats.length)
    .map(({ title, lines, stats }) =>
      h("section.stack", { key: title }, h("h3.caption", {}, title), statsView(title, stats), story(lines)),
    );
  const picture = state.box.camera ? `/api/evidence/${state.last?.revision}.jpg` : null;
  return [
    h(
      "div.question.stack",
      {},
      seatSwitch(prompt),
      h("h2.call", { class: state.result && "result" }, prompt.text),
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
      state.last &&
        h("section.news.stack", {}, h("h3.caption", {}, t("page-just-now")), story(state.last.lines)),
      h("div.further.stack", {}, news().view({ picture }), panels),
    ),
    h("div.answers.stack", { key: prompt.id }, answers(prompt)),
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
  return [...prompt.shapes, ...(prompt.choices[0]?.shapes ?? []), ...(news().open?.shapes ?? lines)];
}

/**
 * What the box's Measure button found, the prompt's own rulings, and its first choice's.
 * @param {Prompt} prompt
 */
function askedOf({ id, rulings, choices }) {
  const all = [box.state.box.panel.measured, ...rulings, choices[0]?.ruling].filter((ruling) => !!ruling);
  const texts = all.map(({ title, verdict }) => title + verdict);
  return asked.about(
    id,
    all.filter((_, index) => texts.indexOf(texts[index]) === index),
  );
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
