// One control for each kind of blank in a form. Dice, small numbers and picks need no keyboard.

import { cardImage, picturesIn } from "../lib/card-pictures.js";
import { h, valueOf } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { unitMm, unitName } from "../lib/preferences.js";
import { t } from "../lib/words.js";
import { pickList } from "./search.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Input } from "../lib/types.js" */
/** @typedef {(value: unknown) => void} Setter */

/** A longer run of numbers gets a slider instead of a key each. */
const MOST_KEYS = 21;
/** Each digit is a place on a three-by-three grid. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
const DECIMAL = /^\s*(\d+[.,]?\d*|[.,]\d+)\s*$/;

/**
 * Whether one tap gives a whole value.
 * @param {Input} input
 */
export function isTapped(input) {
  if (input.kind === "number") return input.most - input.least < MOST_KEYS;
  return input.kind === "dice" || input.kind === "pick";
}

/**
 * What the player has entered, as the box wants it; undefined while it is unfinished.
 * @param {Input} input
 * @param {any} entered
 */
export function finished(input, entered) {
  switch (input.kind) {
    case "dice":
      return (entered ?? []).length === input.count ? (entered ?? []) : undefined;
    case "number":
      return entered ?? input.now ?? (isTapped(input) ? undefined : input.least);
    case "length": {
      const mm = DECIMAL.test(entered ?? "") ? entered.replace(",", ".") * unitMm() : Infinity;
      return mm <= input.most_mm ? Number(mm.toFixed(3)) : undefined;
    }
    case "text":
      return (lengthOf(entered) <= input.longest && entered?.trim()) || undefined;
    default:
      return entered;
  }
}

/**
 * What an unfinished blank needs, by its label and in the reader's units.
 * @param {Input} input
 * @param {any} entered
 */
export function lack(input, entered) {
  const { label } = input;
  switch (input.kind) {
    case "length": {
      const most = Math.floor(input.most_mm / unitMm());
      return t(`page-needs-${unitName()}`, { label, most });
    }
    case "text": {
      const count = lengthOf(entered);
      return t(count ? "page-needs-less-text" : "page-needs-text", { label, most: input.longest, count });
    }
    default:
      return t(input.kind === "dice" ? "page-needs-dice" : "page-needs-choice", { label });
  }
}

/** In characters, as the box counts them. */
const lengthOf = (text = "") => [...text.trim()].length;

/**
 * @param {Input} input
 * @param {any} entered
 * @param {Setter} set
 * @param {import("./search.js").Query} query
 * @returns {Child}
 */
export function control(input, entered, set, query) {
  const oninput = (/** @type {Event} */ event) => set(valueOf(event));
  switch (input.kind) {
    case "dice":
      return dice(input, entered ?? [], set);
    case "number":
      return (isTapped(input) ? numberKeys : slider)(input, finished(input, entered), set);
    case "pick":
      return pickList(input, query, ({ value, label }) => key(label, value, entered, set), set);
    case "length": {
      const label = t(`page-in-${unitName()}`, { label: input.label });
      return h("label.field", {}, label, h("input", { inputmode: "decimal", value: entered, oninput }));
    }
    case "text":
      return h("label.field", {}, input.label, h("input", { value: entered, oninput }));
    case "pose":
      return null;
  }
}

/**
 * @param {number} face
 * @param {number} sides
 */
export function die(face, sides) {
  if (sides !== PIPS.length) return String(face);
  const pips = [...PIPS[face - 1]].map((place) => ({
    cx: 6 + (+place % 3) * 6,
    cy: 6 + Math.floor(+place / 3) * 6,
  }));
  return h(
    "svg.die",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    pips.map((pip) => h("circle", { ...pip, r: 2.2 })),
  );
}

/**
 * @param {Input & {kind: "dice"}} input
 * @param {number[]} faces
 * @param {Setter} set
 */
function dice({ label, count, sides }, faces, set) {
  const keys = run(1, sides).map((face) => {
    const onclick = () => set([...faces.slice(0, count - 1), face]);
    return h("button.face", { type: "button", "aria-label": String(face), onclick }, die(face, sides));
  });
  const slots = run(0, count - 1).map((n) => h("span.slot", {}, n < faces.length && die(faces[n], sides)));
  const progress = t("page-dice-entered", { entered: faces.length, count });
  const erase = { type: "button", "aria-label": t("page-erase-die"), onclick: () => set(faces.slice(0, -1)) };
  return h(
    "fieldset",
    {},
    h("legend", {}, label),
    count > 1 &&
      h(
        "div.row",
        {},
        h("div.slots.grow", { role: "status" }, slots, h("span.unseen", {}, progress)),
        h("button.round.bare", { ...erase, "aria-disabled": !faces.length }, icon("back")),
      ),
    h("div.keys", {}, keys),
  );
}

/**
 * @param {Input & {kind: "number"}} input
 * @param {number | undefined} now
 * @param {Setter} set
 */
function numberKeys({ label, least, most }, now, set) {
  const keys = run(least, most).map((value) => key(String(value), value, now, set));
  return h("fieldset", {}, h("legend", {}, label), h("div.keys", {}, keys));
}

/**
 * @param {Input & {kind: "number"}} input
 * @param {number} now
 * @param {Setter} set
 */
function slider({ label, least, most }, now, set) {
  const oninput = (/** @type {Event} */ event) => set(Number(valueOf(event)));
  return h(
    "fieldset",
    {},
    h("legend", {}, label),
    h(
      "div.row",
      {},
      h("output.figure", {}, now),
      h("input.grow", {
        type: "range",
        "aria-label": label,
        min: least,
        max: most,
        value: String(now),
        oninput,
      }),
      iconButton("minus", t("page-lower", { label }), { onclick: () => set(Math.max(least, now - 1)) }),
      iconButton("plus", t("page-raise", { label }), { onclick: () => set(Math.min(most, now + 1)) }),
    ),
  );
}

/**
 * @param {string} label
 * @param {unknown} value
 * @param {unknown} chosen
 * @param {Setter} set
 */
function key(label, value, chosen, set) {
  const isChosen = JSON.stringify(value) === JSON.stringify(chosen);
  return h(
    "button",
    { type: "button", "aria-pressed": isChosen, onclick: () => set(value) },
    picturesIn(label).map(cardImage),
    label,
  );
}

/**
 * @param {number} first
 * @param {number} last
 */
const run = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);
