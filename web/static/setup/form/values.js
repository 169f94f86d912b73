// Reading values that may be half typed, and saying them in brief.

import { language, number, t } from "../../lib/words.js";

/** @import { Field, FormNode, Path, Slot } from "../types.js" */

const MOST_IN_BRIEF = 4;

/**
 * Only for drawing and stepping. What is typed goes to the box as it is, which also reads "2.5 in".
 * @param {unknown} value
 */
export const numeric = (value) => parseFloat(String(value).replace(",", ".")) || 0;

/**
 * Whatever the order of their keys.
 * @param {any} a
 * @param {any} b
 * @returns {boolean}
 */
export function same(a, b) {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return (a ?? null) === (b ?? null);
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/** @param {string} name */
export const folded = (name) => name.trim().replace(/\s+/g, " ").toLowerCase();

/**
 * Whether a field means anything, given its neighbours' values.
 * @param {FormNode} group
 * @param {Field} field
 * @param {any} value The group's.
 * @returns {boolean}
 */
export const applies = (group, field, value) =>
  Object.entries(field.only_with).every(
    ([key, values]) =>
      values.some((one) => same(one, value?.[key])) &&
      group.fields.every((other) => other.key !== key || applies(group, other, value)),
  );

/** @param {any} words */
export const inMyLanguage = (words) =>
  typeof words === "string" ? words : words?.[language] || words?.en || "";

/**
 * @param {any} value
 * @returns {string}
 */
export const nameOf = (value) => inMyLanguage(value?.title) || inMyLanguage(value?.name);

/**
 * The group that a value belongs to, which for a union depends on its tag.
 * @param {FormNode} node
 * @param {any} value
 */
export function groupOf(node, value) {
  if (node.kind !== "union") return node;
  return (node.options.find((option) => option.value === value?.[node.tag]) ?? node.options[0]).node;
}

/**
 * @param {Slot} slot
 * @param {Field} field
 * @returns {Slot}
 */
export function slotOf({ form, path, value }, { key, label, help, node }) {
  return { form, node, path: [...path, key], value: value?.[key], label, help };
}

/**
 * Every part of a value that is there, the whole first.
 * @param {FormNode} node
 * @param {any} value
 * @param {Path} path
 * @returns {{node: FormNode, value: any, path: Path}[]}
 */
export function partsOf(node, value, path = []) {
  if (value == null) return [];
  const { fields, item } = groupOf(node, value);
  const inner = item
    ? Object.keys(value).map((key) => ({ key: Array.isArray(value) ? Number(key) : key, node: item }))
    : fields;
  return [
    { node, value, path },
    ...inner.flatMap(({ key, node }) => partsOf(node, value[key], [...path, key])),
  ];
}

/**
 * A copy with one part replaced. Values are never changed in place, so earlier ones can be gone back to.
 * @param {any} whole
 * @param {Path} path
 * @param {any} value
 * @returns {any}
 */
export function replaced(whole, [step, ...rest], value) {
  if (step === undefined) return value;
  const part = replaced(whole?.[step], rest, value);
  return Array.isArray(whole)
    ? whole.map((old, index) => (index === step ? part : old))
    : { ...whole, [step]: part };
}

/** @param {{node: FormNode}} field */
export const isFigure = ({ node }) => ["figure", "change", "amount"].includes(node.role ?? "");

/**
 * A line for a closed fold: the first few fields that say something.
 * @param {FormNode} node
 * @param {any} value
 */
export function inBrief(node, value) {
  const group = groupOf(node, value);
  const [fields, fresh] = [group.fields.filter((field) => applies(group, field, value)), group.fresh];
  const isUsual = (/** @type {Field} */ { key }) => same(value?.[key], fresh[key]);
  const told = fields.filter(({ key }) => !["name", "title", "id", "picture"].includes(key));
  const said = (/** @type {Field[]} */ some) =>
    some.flatMap((field) => phrase(field, value?.[field.key]) || []);
  if (fields.length > 2 * MOST_IN_BRIEF && !nameOf(value) && !fields.some(isFigure)) {
    const count = told.filter((field) => !isUsual(field)).length;
    return count ? t("editor-changed", { count }) : t("editor-as-usual");
  }
  // A required choice starts on its first option, which says as much as any other.
  const alwaysSays = (/** @type {Field} */ { key, node, required }) =>
    (node.kind === "number" && numeric(value?.[key])) || (node.kind === "choice" && required);
  const notable = told.filter((field) => !isUsual(field) || alwaysSays(field));
  return said(notable).slice(0, MOST_IN_BRIEF).join(" · ");
}

/**
 * @param {Field} field
 * @param {any} value
 */
function phrase({ node, label }, value) {
  if (value == null || value === "") return "";
  if (node.kind === "flag") return value ? label : "";
  if (node.kind === "choice") return node.options.find((option) => option.value === value)?.label;
  if (isFigure({ node })) return t("editor-is", { label, value: String(value) });
  if (node.kind === "list" && node.item.among) return value.join(", ");
  if (node.kind === "list" && node.item.fields.some((field) => field.node.role === "piece_name"))
    return value.map(nameOf).join(", ");
  if (node.kind === "text" || node.kind === "words") return inMyLanguage(value);
  if (node.kind !== "number") return "";
  return t("editor-is", { label, value: `${number(numeric(value))}${node.unit === "dice" ? "+" : ""}` });
}
