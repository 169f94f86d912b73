// Names that a file gives in one list and uses elsewhere, such as its arcs', and the fields that do not apply.

import { applies, folded, groupOf, partsOf, replaced } from "./values.js";

/** @import { FormNode } from "../types.js" */

/**
 * @param {any} whole
 * @param {FormNode} node
 * @returns {string[]}
 */
export function namesFor(whole, { among, also }) {
  const [list, flag] = (among ?? "").split(".");
  /** @type {any[]} */
  const entries = whole[list] ?? [];
  return [...also, ...entries.filter((one) => one.name && (!flag || one[flag])).map((one) => one.name)];
}

/**
 * What named an entry of a list by its old name is given the new one, unless either is another's too.
 * @param {FormNode} node
 * @param {any} whole With the entry already renamed.
 * @param {string} list
 * @param {string} was
 * @param {string} now
 * @returns {any} Undefined when references must wait.
 */
export function withRenamed(node, whole, list, was, now) {
  const count = (/** @type {string} */ name) =>
    whole[list].filter((/** @type {any} */ one) => folded(one.name) === folded(name)).length;
  if (!folded(now) || count(now) > 1 || /^[\d\s.,+-]+$/.test(now)) return undefined;
  if (!folded(was) || (folded(was) !== folded(now) && count(was))) return whole;
  const refers = (/** @type {FormNode | null} */ part) => part?.among?.split(".")[0] === list;
  const follow = (/** @type {unknown} */ name) => (folded(String(name)) === folded(was) ? now : name);
  for (const part of partsOf(node, whole)) {
    if (refers(part.node)) whole = replaced(whole, part.path, follow(part.value));
    if (!refers(part.node.key)) continue;
    const entries = Object.entries(part.value).map(([key, value]) => [follow(key), value]);
    whole = replaced(whole, part.path, Object.fromEntries(entries));
  }
  return whole;
}

/**
 * The form keeps what was typed for another kind of move or arc, in case it is chosen again. The box is not sent it.
 * @param {FormNode} node
 * @param {any} whole
 */
export function applicable(node, whole) {
  for (const { node: part, value, path } of partsOf(node, whole).reverse()) {
    const group = groupOf(part, value);
    for (const field of group.fields.filter((one) => !applies(group, one, value)))
      whole = replaced(whole, [...path, field.key], group.fresh[field.key]);
  }
  return whole;
}
