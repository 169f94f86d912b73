// The parts of a form that hold others. Each folds away, so that a long file fits a small screen.

import { cardImage } from "../../lib/card-pictures.js";
import { h } from "../../lib/dom.js";
import { icon, iconButton } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { cellsControl } from "./cells.js";
import {
  choiceControl,
  flagControl,
  labelled,
  numberControl,
  picksControl,
  textControl,
  wordsControl,
} from "./controls.js";
import { grid, GRID_KEYS } from "./grid.js";
import { renumbered } from "./marker-ids.js";
import { footprintFields, modelPreview, reshaped } from "./models.js";
import { namedAfresh, savedName } from "./names.js";
import { outlineControl, placeButton } from "./places.js";
import { namesFor } from "./references.js";
import { applies, folded, groupOf, inBrief, nameOf, same, slotOf } from "./values.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { FormNode, Slot } from "../types.js" */

/** @type {Record<FormNode["kind"], (slot: Slot) => Child>} */
const CONTROLS = {
  group,
  union: group,
  list,
  row,
  mapping,
  cells: cellsControl,
  outline: outlineControl,
  choice: choiceControl,
  flag: flagControl,
  number: numberControl,
  text: textControl,
  words: wordsControl,
};

/** @param {Slot} slot */
const control = (slot) => CONTROLS[slot.node.kind](slot);

/**
 * The fields of a group or a union, unfolded.
 * @param {Slot} slot
 * @returns {Child}
 */
export function contents(slot) {
  const { form, node, path, value } = slot;
  const shown = groupOf(node, value);
  if (node.model === "Footprint") {
    const [shape, ...measures] = footprintFields(node, value).map((field) => slotOf(slot, field));
    return [
      choiceControl(shape, undefined, (now) => form.set(path, reshaped(value, now))),
      measures.map(control),
    ];
  }
  const base = shown.fields.find((field) => field.node.model === "Footprint");
  const hasGrid = shown.fields.some((field) => field.node.role === "grid");
  const fields = shown.fields.filter(
    (field) => applies(shown, field, value) && !(hasGrid && GRID_KEYS.includes(field.key)),
  );
  return [
    node.kind === "union" && tagControl(slot),
    fields.map((field) => [
      field === base && modelPreview({ ...slot, node: shown }),
      control(slotOf(slot, field)),
      field.node.role === "piece_name" && form.aboutPiece(savedName(value, field.key)),
    ]),
    hasGrid && grid(slot),
    placeButton({ ...slot, node: shown }),
  ];
}

/**
 * What the old and the new member have in common is kept.
 * @param {Slot} slot
 */
function tagControl(slot) {
  const { form, node, path, value } = slot;
  return choiceControl(slotOf(slot, node.fields[0]), node.options, (tag) => {
    const [was, now] = [groupOf(node, value), groupOf(node, { [node.tag]: tag })];
    const common = now.fields.filter((field) => was.fields.some((old) => same(old, field)));
    form.set(path, { ...now.fresh, ...Object.fromEntries(common.map(({ key }) => [key, value[key]])) });
  });
}

/**
 * @param {Slot} slot
 * @param {string} title
 * @param {string} brief
 * @param {() => Child} inside Drawn only while the fold is open.
 */
function fold({ form, path, help, value }, title, brief, inside) {
  const isOpen = form.isOpen(path);
  const words = h("span.grow", {}, h("b", {}, title), !isOpen && brief && h("small", {}, brief));
  const toggle = { "aria-expanded": isOpen, onclick: () => form.fold(path, !isOpen) };
  const isAtFault = !isOpen && `${form.fault?.field},`.startsWith(`${path},`);
  return h(
    "div.pleat",
    { key: String(path), class: isOpen ? "open" : isAtFault && "at-fault" },
    h(
      "button.entry",
      toggle,
      !isOpen && value?.picture && cardImage(value.picture),
      words,
      icon(isAtFault ? "warning" : "forward"),
    ),
    isOpen && h("div.leaves", {}, help && h("p.quiet", {}, help), form.refusalAt(path), inside()),
  );
}

/** @param {Slot} slot */
function group(slot) {
  const { form, node, path, value, label } = slot;
  if (value == null)
    return adder(slot, t("editor-none"), () => (form.set(path, node.fresh), form.fold(path, true)));
  const remove = h(
    "button.danger",
    { onclick: () => form.set(path, null) },
    icon("trash"),
    t("editor-remove"),
  );
  const brief = [nameOf(value), inBrief(node, value)].filter(Boolean).join(" · ");
  return fold(slot, label, brief, () => [contents(slot), node.optional && remove]);
}

/**
 * A row for something that is not there yet.
 * @param {Slot} slot
 * @param {string} brief
 * @param {() => void} onclick
 */
function adder({ form, path, label, help }, brief, onclick) {
  const words = h("span.grow", {}, h("b", {}, label), h("small", {}, help ?? brief));
  const button = h("button.entry", { onclick }, words, icon("plus"), h("span.unseen", {}, t("editor-add")));
  return h("div.pleat.absent", { key: String(path) }, button, form.refusalAt(path));
}

/** @param {any} entry One with no name is known by its condition. */
const titleOf = (entry) => nameOf(entry) || (typeof entry?.when === "string" ? entry.when : "");

/** @param {Slot} slot */
function list(slot) {
  const { form, node, path, label, help } = slot;
  if (node.item.among) return picksControl(slot);
  /** @type {any[]} */
  const items = slot.value ?? [];
  const isFull = items.length >= (node.most ?? Infinity);

  /**
   * @param {any[]} now
   * @param {number} [open] The one entry to leave unfolded.
   */
  function become(now, open) {
    for (const key of form.unfolded) if (key.startsWith(`${path},`)) form.unfolded.delete(key);
    if (open !== undefined) form.unfolded.add(String(path)).add(String([...path, open]));
    form.set(path, now);
  }
  /** @type {(index: number, value: any) => void} */
  function insert(index, value) {
    const item = renumbered({ form, node: node.item, value });
    if (item !== undefined) become([...items.slice(0, index), item, ...items.slice(index)], index);
  }
  const add = () => insert(items.length, node.item.fresh);

  /** @type {(value: any, index: number) => Child} */
  function entry(value, index) {
    const tag = node.item.options.find((option) => option.value === value?.[node.item.tag])?.label;
    const number = node.item.fields.find(({ key }) => key === "id");
    const numbered = number && t("editor-is", { label: number.label, value: String(value?.id) });
    const title = titleOf(value) || tag || numbered || t("editor-entry", { number: index + 1 });
    const item = { form, node: node.item, path: [...path, index], value, label: title };
    const others = items.filter((_, n) => n !== index);
    const remove = iconButton("trash", t("editor-remove-named", { name: title }), {
      onclick: () => become(others),
    });
    if (!["group", "union"].includes(node.item.kind)) return h("div.item", {}, control(item), remove);
    const raise = () => become([...others.slice(0, index - 1), value, ...others.slice(index - 1)], index - 1);
    const tools = h(
      "div.row.tools",
      {},
      h(
        "button",
        { onclick: () => insert(index + 1, namedAfresh(item)), disabled: isFull },
        t("editor-copy"),
      ),
      iconButton("arrow", t("editor-raise", { name: title }), { onclick: raise, disabled: !index }),
      remove,
    );
    return fold(item, title, inBrief(node.item, nameOf(value) ? value : { ...value, when: null }), () => [
      contents(item),
      tools,
    ]);
  }

  if (!items.length) return adder(slot, t("editor-none"), add);
  const adding = { onclick: add, disabled: isFull, "aria-label": t("editor-add-to", { label }) };
  const adds = h("button.add", adding, icon("plus"), t("editor-add"));
  if (form.isLong && node.item.kind === "group")
    return fold(slot, label, items.map(titleOf).filter(Boolean).join(" · ") || String(items.length), () => [
      items.map(entry),
      adds,
    ]);
  return h(
    "div.entries",
    { key: String(path), role: "group", "aria-label": label },
    h("p.caption", {}, label),
    help && h("p.quiet", {}, help),
    form.refusalAt(path),
    items.map(entry),
    adds,
  );
}

/**
 * A fixed number of values, such as a point's two.
 * @param {Slot} slot
 */
function row(slot) {
  const { form, node, path, label } = slot;
  /** @type {any[]} */
  const values = slot.value ?? [];
  if (!values.length) return adder(slot, t("editor-none"), () => form.set(path, node.fresh));
  const parts = values.map((value, n) =>
    control({ form, node: node.item, path: [...path, n], value, label: `${label} ${n + 1}` }),
  );
  const remove = node.optional && h("button", { onclick: () => form.set(path, null) }, t("editor-remove"));
  return labelled(slot, "under", [parts, remove], h("span.label", {}, label));
}

/**
 * Values by key. A key is picked or typed, and its value is then a field like any other.
 * @param {Slot} slot
 */
function mapping(slot) {
  const { form, node, path, label } = slot;
  const entries = Object.entries(slot.value ?? {});
  const labelOf = (/** @type {string} */ key) =>
    node.key.options.find(({ value }) => String(value) === key)?.label ?? key;
  /** @param {string} key */
  const add = (key) =>
    key && !entries.some(([old]) => old === key) && form.set([...path, key], node.item.fresh);

  const rows = entries.map(([key, value]) => {
    const onclick = () => form.set(path, Object.fromEntries(entries.filter(([other]) => other !== key)));
    const remove = iconButton("trash", t("editor-remove-named", { name: labelOf(key) }), { onclick });
    return h(
      "div.item",
      { key },
      control({ form, node: node.item, path: [...path, key], value, label: labelOf(key) }),
      remove,
    );
  });
  const onchange = (/** @type {Event} */ event) => {
    const field = /** @type {HTMLInputElement} */ (event.currentTarget);
    const key = field.value.trim();
    field.value = "";
    add(key);
  };
  const adding = { "aria-label": t("editor-add-to", { label }), onchange };
  const known = node.key.among
    ? namesFor(form.value, node.key).map((name) => ({ value: name, label: name }))
    : node.key.options;
  const free = known.filter(({ value }) => !entries.some(([key]) => folded(key) === folded(String(value))));
  const picker = known.length
    ? h(
        "select",
        adding,
        h("option", { value: "" }, t("editor-add")),
        free.map((key) => h("option", { value: String(key.value) }, key.label)),
      )
    : h("input", { ...adding, placeholder: t("editor-add") });
  return fold(
    slot,
    label,
    entries.map(([key, value]) => (node.key.among ? `${key} ${value}` : labelOf(key))).join(" · ") ||
      t("editor-none"),
    () => [rows, picker],
  );
}
