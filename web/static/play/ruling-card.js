// A ruling: its verdict at a glance, and the reasons, odds and photograph behind it.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { number, t } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Ruling } from "../lib/types.js" */

const MOST_COLUMNS = 9;
const SHORT_OUTCOME = 4;
const SIGNS = /** @type {const} */ ({ yes: "tick", no: "close", close: "question", plain: "dividers" });

/**
 * @param {Ruling} ruling
 * @param {{key?: string, isOpen?: boolean, isTold?: boolean, toggle?: (event: Event) => void, more?: Child}} options With no toggle it stays open.
 */
export function rulingCard(ruling, { key, isOpen = true, isTold, toggle, more } = {}) {
  const answers = { yes: t("page-allowed"), no: t("page-refused"), close: t("page-close-call"), plain: "" };
  const summary = [
    h("span.sign", {}, icon(SIGNS[ruling.answer]), h("span.unseen", {}, answers[ruling.answer])),
    h(
      "span.grow",
      {},
      h("small", {}, ruling.title),
      isTold ? h("span.why", {}, t("page-reasons")) : h("span.verdict", {}, ruling.verdict),
    ),
    roll(ruling),
    toggle && h("span.fold", {}, icon("forward", `rotate(${isOpen ? -90 : 90}deg)`)),
  ];
  const reasons = ruling.reasons.map(({ text }) => h("li", {}, text));
  return h(
    "article.ruling",
    { key, class: `answer-${ruling.answer}` },
    toggle
      ? h("button.summary", { "aria-expanded": isOpen, onclick: toggle }, summary)
      : h("div.summary", {}, summary),
    isOpen &&
      h("div.grounds.stack", {}, reasons.length > 0 && h("ul.reasons", {}, reasons), odds(ruling), more),
  );
}

/** @param {Ruling} ruling */
function roll({ dice, needs, sides, low }) {
  if (dice === null && needs === null) return null;
  const spoken = [
    dice !== null && t("page-dice", { dice }),
    needs !== null && t(low ? "page-needs-low" : "page-needs", { needs }),
  ];
  return h(
    "span.roll",
    { role: "img", "aria-label": spoken.filter(Boolean).join(" ") },
    dice !== null && [h("b", {}, dice), sides === 6 ? icon("die") : h("small", {}, `D${sides}`)],
    needs !== null && h("b.needs", {}, low ? `≤${needs}` : `${needs}+`),
  );
}

/** @param {Ruling} ruling */
function odds({ odds, odds_title }) {
  if (!odds.length) return null;
  const likeliest = Math.max(...odds.map(({ probability }) => probability)) || 1;
  const chances = odds.map(({ outcome, probability }) =>
    h(
      "li",
      { style: { "--share": probability / likeliest } },
      h("b", {}, outcome),
      " ",
      h("i"),
      h("span", {}, percent(probability)),
    ),
  );
  const fitsColumns =
    odds.length <= MOST_COLUMNS && odds.every(({ outcome }) => outcome.length <= SHORT_OUTCOME);
  return h(
    "figure.odds",
    {},
    h("figcaption", {}, odds_title ?? t("page-odds")),
    h("ul.plain", { class: fitsColumns ? "columns" : "rows" }, chances),
  );
}

/**
 * Rounding never makes a chance look impossible or certain.
 * @param {number} probability
 */
function percent(probability) {
  const shown = (/** @type {number} */ share) => number(share, { style: "percent" });
  if (probability > 0 && probability < 0.01) return `< ${shown(0.01)}`;
  return probability > 0.99 && probability < 1 ? `> ${shown(0.99)}` : shown(probability);
}
