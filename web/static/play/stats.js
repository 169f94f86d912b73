// A row of numbers. A tap on one that can be changed brings out its minus and plus.

import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { send } from "./actions.js";
import { mayPlay, redraw } from "./store.js";

/** @import { Command, Stat } from "../lib/types.js" */

let adjusting = "";

/** @param {Stat} stat */
export function figure({ value, most, is_roll }) {
  return h("b.figure", {}, is_roll ? `${value}+` : value, most !== null && h("small", {}, `/${most}`));
}

/**
 * @param {string} owner Whose they are.
 * @param {Stat[]} stats
 */
export function statsView(owner, stats) {
  const keyOf = (/** @type {Stat} */ stat) => `${owner} ${stat.label}`;
  const cells = stats.map((stat) => {
    const contents = [figure(stat), h("span", {}, stat.label)];
    if (!mayPlay() || !(stat.lower || stat.higher)) return h("div.stat", {}, contents);
    const isOpen = adjusting === keyOf(stat);
    const onclick = () => {
      adjusting = isOpen ? "" : keyOf(stat);
      redraw();
      requestAnimationFrame(() => document.querySelector(".stepper")?.scrollIntoView({ block: "nearest" }));
    };
    return h("button.stat", { "aria-expanded": isOpen, onclick }, contents);
  });
  const open = stats.find((stat) => keyOf(stat) === adjusting);
  return (
    stats.length > 0 && [h("div.stats", { role: "group", "aria-label": owner }, cells), open && stepper(open)]
  );
}

/** @param {Stat} stat */
function stepper(stat) {
  const { label } = stat;
  const sending = (/** @type {Command | null} */ command) => ({
    "aria-disabled": !command,
    onclick: () => command && send(command),
  });
  return h(
    "div.stepper.row",
    {},
    h("span.grow", {}, label),
    iconButton("minus", t("page-lower", { label }), sending(stat.lower)),
    h("output", {}, figure(stat)),
    iconButton("plus", t("page-raise", { label }), sending(stat.higher)),
  );
}
