// Each side has a colour and an emblem, so that colour is never the only sign.

import { h } from "../lib/dom.js";

const EMBLEMS = {
  red: "◆",
  blue: "●",
  green: "▲",
  yellow: "■",
  white: "★",
  purple: "✚",
  orange: "▼",
  grey: "✦",
};
/** @typedef {keyof typeof EMBLEMS} Colour */

/** @type {Map<string, Colour>} */
const colours = new Map();

/**
 * A side that is named after a colour has it. The others share out what is left.
 * @param {(string | null)[]} sides
 */
export function assignColours(sides) {
  const named = [...new Set(sides.filter((side) => side !== null))];
  const all = /** @type {Colour[]} */ (Object.keys(EMBLEMS));
  const free = all.filter((colour) => !named.includes(colour));
  colours.clear();
  for (const side of named)
    colours.set(side, all.find((colour) => colour === side) ?? free.shift() ?? "grey");
}

/** @param {string | null | undefined} side */
export function sideClass(side) {
  return `side-${colours.get(side ?? "") ?? "none"}`;
}

/** @param {string | null | undefined} side */
export function emblemOf(side) {
  const colour = colours.get(side ?? "");
  return colour ? EMBLEMS[colour] : "";
}

/** @param {string | null | undefined} side */
export function emblem(side) {
  return emblemOf(side) && h("span.emblem", { class: sideClass(side), "aria-hidden": true }, emblemOf(side));
}
