// A ruling: its verdict at a glance, and the reasons, odds and photograph behind it.

import { die } from "../forms/inputs.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { number, t } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Ruling } from "../lib/types.js" */

const SIGNS = /** @type {const} */ ({ yes: "tick", no: "close", close: "question", plain: "dividers" });

/**
 * @param {Ruling} ruling
 * @param {{key?: string, isOpen?: boolean, toggle?: () => void, more?: Child}} options With no toggle it stays open.
 */
export function rulingCard(ruling, { key, isOpen = true, toggle, more } = {}) {
  const answers = { yes: t("page-allowed"), no: t("page-refused"), close: t("page-close-call"), plain: "" };
  const summary = [
    h("span.sign", {}, icon(SIGNS[ruling.answer]), h("span.unseen", {}, answers[ruling.answer])),
    h("span.grow", {}, h("small", {}, ruling.title), h("span.verdict", {}, ruling.verdict)),
    roll(ruling),
  ];
  const reasons = ruling.reasons.map(({ rule, text }) =>
    h("li", {}, h("span.rule", {}, rule), h("span", {}, text)),
  );
  return h(
    "article.ruling",
    { key, class: `answer-${ruling.answer}` },
    toggle
      ? h("button.summary", { "aria-expanded": isOpen, onclick: toggle }, summary)
      : h("div.summary", {}, summary),
    isOpen &&
      h(
        "div.grounds.stack",
        {},
        reasons.length > 0 && h("ul.reasons.plain", {}, reasons),
        odds(ruling),
        more,
      ),
  );
}

/** @param {Ruling} ruling */
function roll({ dice, needs }) {
  if (dice === null && needs === null) return null;
  const spoken = [dice !== null && t("page-dice", { dice }), needs !== null && t("page-needs", { needs })];
  return h(
    "span.roll",
    { role: "img", "aria-label": spoken.filter(Boolean).join(" ") },
    dice !== null && [h("b", {}, dice), h("span.slot", {}, die(5))],
    needs !== null && h("b.needs", {}, `${needs}+`),
  );
}

/** @param {Ruling} ruling */
function odds({ odds, odds_title }) {
  if (!odds.length) return null;
  const likeliest = Math.max(...odds.map(({ probability }) => probability)) || 1;
  const rows = odds.map(({ outcome, probability }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, outcome),
      h("td.bar", {}, h("span", { style: { width: `${(100 * probability) / likeliest}%` } })),
      h("td", {}, percent(probability)),
    ),
  );
  return h("table.odds", {}, h("caption", {}, odds_title ?? t("page-odds")), h("tbody", {}, rows));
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
