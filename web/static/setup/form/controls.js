// The controls for single values: numbers, words, switches and choices.

import { cardImage } from "../../lib/card-pictures.js";
import { h, valueOf } from "../../lib/dom.js";
import { iconButton } from "../../lib/icons.js";
import { language, t } from "../../lib/words.js";
import { piecesOf, rename, renameEntry } from "./names.js";
import { namesFor } from "./references.js";
import { showSuggestions, suggestions } from "./suggestions.js";
import { folded, isFigure, numeric, replaced } from "./values.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Slot } from "../types.js" */

const LANGUAGES = { en: "English", fr: "Français", it: "Italiano" };
const LONGEST_SEGMENTS = 30;
/** A number with no more values than this is quicker stepped than typed. */
const MOST_STEPS = 1000;

/** @param {Slot} slot */
const idOf = ({ path }) => `field-${encodeURIComponent(path.join("."))}`;

/** @param {Slot} slot */
function described(slot) {
  const isRefused = Boolean(slot.form.refusalAt(slot.path));
  const notes = [slot.help && `${idOf(slot)}-help`, isRefused && "refusal"].filter(Boolean).join(" ");
  return { id: idOf(slot), "aria-invalid": isRefused || null, "aria-describedby": notes || null };
}

/**
 * A label with its control beside or under it, then any help and any refusal.
 * @param {Slot} slot
 * @param {"beside" | "under"} layout
 * @param {Child} control
 * @param {Child} [heading]
 */
export function labelled(slot, layout, control, heading = h("label", { for: idOf(slot) }, slot.label)) {
  return h(
    "div.setting",
    { key: String(slot.path), class: layout },
    heading,
    control,
    slot.help && h("p.quiet", { id: `${idOf(slot)}-help` }, slot.help),
    slot.form.refusalAt(slot.path),
  );
}

/** @param {Slot} slot */
export function numberControl(slot) {
  const { form, node, path, value, label } = slot;
  const [least, most] = [node.least ?? -Infinity, node.most ?? Infinity];
  const text =
    typeof value === "number" ? String(value).replace(".", language === "en" ? "." : ",") : (value ?? "");
  const input = h("input", {
    ...described(slot),
    value: text,
    // An iPhone's number pads have no minus sign.
    inputmode: least < 0 ? null : node.whole ? "numeric" : "decimal",
    autocomplete: "off",
    placeholder: node.optional ? "–" : null,
    oninput: (/** @type {Event} */ event) => form.set(path, typed(valueOf(event), node.optional), true),
  });
  const sign = { mm: "mm", dice: "+", paces: t("editor-paces"), none: "" }[node.unit ?? "none"];
  const isStepped = node.unit === "paces" || (node.whole && most - least <= MOST_STEPS);
  if (!isStepped) return labelled(slot, "beside", h("span.amount", {}, input, h("span.unit", {}, sign)));

  /** @param {1 | -1} by */
  function stepper(by) {
    const next = text === "" ? node.fresh : numeric(value) + by;
    const isPast = next < least || next > most;
    const clears = node.optional && text !== "" && next < least;
    const onclick = () => (isPast && !clears) || form.set(path, clears ? null : next, true);
    const name = t(by > 0 ? "editor-more" : "editor-less", { label });
    return iconButton(by > 0 ? "plus" : "minus", name, { onclick, "aria-disabled": isPast && !clears });
  }
  const heading = h(
    "label",
    { for: idOf(slot) },
    label,
    node.unit === "paces" && h("small", {}, ` (${sign})`),
  );
  const middle = h("span.count", { class: node.unit === "dice" && text !== "" && "to-roll" }, input);
  return labelled(slot, "beside", h("span.steps", {}, stepper(-1), middle, stepper(1)), heading);
}

/**
 * Anything but a plain whole number stays as it was typed, so that the caret never jumps.
 * @param {string} text
 * @param {boolean} isOptional
 */
function typed(text, isOptional) {
  if (isOptional && !text) return null;
  return /^(0|-?[1-9]\d{0,8})$/.test(text) ? Number(text) : text;
}

/** @param {Slot} slot */
export function flagControl(slot) {
  const onchange = () => slot.form.set(slot.path, !slot.value);
  const box = h("input", { ...described(slot), type: "checkbox", checked: Boolean(slot.value), onchange });
  return labelled(slot, "under", null, h("label.switch", {}, h("span.grow", {}, slot.label), box));
}

/**
 * @param {Slot} slot
 * @param {{value: any, label: string}[]} options
 * @param {(value: any) => void} choose
 */
export function choiceControl(
  slot,
  options = slot.node.options,
  choose = (value) => slot.form.set(slot.path, value),
) {
  const { node, value, label } = slot;
  const all = node.optional ? [{ value: null, label: t("editor-not-chosen") }, ...options] : [...options];
  const current = value ?? null;
  if (!all.some((option) => option.value === current))
    all.unshift({ value: current, label: String(value ?? "") });
  if (
    !node.library &&
    !node.role &&
    !node.among &&
    all.length <= 3 &&
    all.map((option) => option.label).join("").length <= LONGEST_SEGMENTS
  ) {
    const buttons = all.map((option) =>
      h(
        "button",
        { "aria-pressed": option.value === current, onclick: () => choose(option.value) },
        option.label,
      ),
    );
    return labelled(
      slot,
      "under",
      h("div.segments", { role: "group", "aria-label": label }, buttons),
      h("span.label", {}, label),
    );
  }
  const chosen = all.findIndex((option) => option.value === current);
  const onchange = (/** @type {Event} */ event) => choose(all[Number(valueOf(event))].value);
  const items = all.map((option, index) => h("option", { value: String(index) }, option.label));
  return labelled(slot, "under", h("select", { ...described(slot), value: String(chosen), onchange }, items));
}

/** @param {Slot} slot */
function pictureControl(slot) {
  const remove = h("button", { onclick: () => slot.form.set(slot.path, null) }, t("editor-no-picture"));
  return labelled(slot, "under", remove, h("div.card-close-up", {}, cardImage(slot.value)));
}

/** @param {Slot} slot */
export function textControl(slot) {
  const { form, node, path, value } = slot;
  if (node.role === "card_picture") return value && pictureControl(slot);
  const files = form.fileKinds.find(({ kind }) => kind === node.library)?.files;
  if (files) {
    const isShared = (/** @type {string} */ title) => files.filter((file) => file.title === title).length > 1;
    const options = files.map(({ name, title }) => ({
      value: name,
      label: isShared(title) ? `${title} (${name})` : title,
    }));
    const choose = (/** @type {string} */ name) => form.set([], withGame(form, path, name));
    return choiceControl({ ...slot, help: chosenGame(form)?.about ?? slot.help }, options, choose);
  }
  const pieces = node.role === "piece_reference" ? piecesOf(form.node, form.value) : [];
  if (pieces.length) {
    const others = pieces.filter(({ name, at }) => name && String(at) !== String(path.slice(0, -1)));
    return choiceControl(
      slot,
      others.map(({ name }) => ({ value: name, label: name })),
    );
  }
  const names = namesToPick(slot);
  if (names)
    return choiceControl(
      slot,
      names.map((name) => ({ value: name, label: name })),
    );
  const isListed = form.isLong && path.length === 3 && path[2] === "name";
  const renaming = node.role === "piece_name" ? rename : isListed && renameEntry;
  const oninput = (/** @type {Event} */ event) =>
    renaming
      ? renaming(slot, valueOf(event))
      : form.set(path, valueOf(event) || (node.optional ? null : ""), true);
  const isHelped = Boolean(node.facts) || node.role === "figure" || node.role === "change";
  const input = {
    ...described(slot),
    value: value ?? "",
    maxlength: node.most,
    autocomplete: "off",
    oninput,
    ...(isHelped && {
      autocapitalize: "off",
      spellcheck: "false",
      onfocus: () => showSuggestions(slot),
    }),
  };
  const isShort = isFigure(slot) && typeof path.at(-1) === "string";
  return labelled(slot, isShort ? "beside" : "under", [h("input", input), suggestions(slot, idOf(slot))]);
}

/** @param {Slot} slot */
function namesToPick({ form, node }) {
  if (node.role === "fleet") return chosenGame(form)?.fleets;
  return node.among && node.role !== "figure" ? namesFor(form.value, node) : undefined;
}

/**
 * The file that a game's options name, if each of its files is a whole game.
 * @param {import("./form.js").Form} form
 */
export function chosenGame({ fileKinds, value }) {
  const kind = fileKinds.find((one) => one.holds_games);
  return kind?.files.find(({ name }) => name === value[kind.kind]);
}

/**
 * A form's value with another file chosen. The last one's fleets are not in it.
 * @param {import("./form.js").Form} form
 * @param {import("../types.js").Path} path
 * @param {string} name
 */
export function withGame({ node, value }, path, name) {
  const fleets = node.fields.filter((field) => field.node.role === "fleet");
  return fleets.reduce((whole, { key }) => replaced(whole, [key], null), replaced(value, path, name));
}

/**
 * Some of the names that the file has, in the order that they were tapped. An optional list means all of them.
 * @param {Slot} slot
 */
export function picksControl(slot) {
  const { form, node, path, label } = slot;
  const names = namesFor(form.value, node.item);
  /** @type {string[]} */
  const picked = slot.value ?? names;
  const among = (/** @type {string[]} */ some, /** @type {string} */ name) =>
    some.some((one) => folded(one) === folded(name));
  const buttons = [...names, ...picked.filter((name) => !among(names, name))].map((name) => {
    const isOn = among(picked, name);
    const now = isOn ? picked.filter((one) => !among([name], one)) : [...picked, name];
    const place =
      node.item.among?.includes(".") &&
      picked.length > 1 &&
      picked.findIndex((one) => among([name], one)) + 1;
    const toggle = { "aria-pressed": isOn, onclick: () => form.set(path, now) };
    return h("button", toggle, place ? `${place}. ${name}` : name);
  });
  const picks = h("div.picks", { role: "group", "aria-label": label }, buttons);
  return labelled(slot, "under", picks, h("span.label", {}, label));
}

/**
 * Text in three languages. One is enough: English, which the others fall back on, follows it until it is given.
 * @param {Slot} slot
 */
export function wordsControl(slot) {
  const { form, node, path } = slot;
  const words = slot.value ?? node.fresh;

  /** @param {string} tongue */
  const oninput = (tongue) => (/** @type {Event} */ event) => {
    const [text, follows] = [valueOf(event), !words.en || words.en === words[tongue]];
    const now = { ...words, [tongue]: text || null, en: tongue === "en" || follows ? text : words.en };
    form.set(path, node.optional && !now.en ? null : now, true);
  };
  /** @param {string} tongue */
  const input = (tongue) => ({
    value: words[tongue] ?? "",
    placeholder: words.en,
    lang: tongue,
    oninput: oninput(tongue),
  });
  const isOpen = form.isOpen(path);
  const toggle = { "aria-expanded": isOpen, onclick: () => form.fold(path, !isOpen) };
  const others = Object.entries(LANGUAGES).filter(([tongue]) => isOpen && tongue !== language);
  return labelled(slot, "under", [
    h(
      "div.row",
      {},
      h("input", { ...described(slot), ...input(language) }),
      iconButton("globe", t("editor-translations"), toggle),
    ),
    others.map(([tongue, name]) => h("label.tongue", {}, name, h("input", input(tongue)))),
  ]);
}
