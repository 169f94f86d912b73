// Hands out the marker ids that the box has said are free.

import { toast } from "../../lib/dialogs.js";
import { t } from "../../lib/words.js";
import { numeric, partsOf, replaced } from "./values.js";

/** @import { FormNode } from "../types.js" */
/** @import { Form } from "./form.js" */

/**
 * @param {FormNode} node
 * @param {any} value
 */
const idsIn = (node, value) => partsOf(node, value).filter((part) => part.node.role === "marker_id");

/**
 * @param {Form} form
 * @param {number} count
 * @returns {number[] | undefined} With too few left it says so, and gives none.
 */
export function spareIds(form, count) {
  const taken = idsIn(form.node, form.value).map(({ value }) => numeric(value));
  const spare = form.freeIds.filter((id) => !taken.includes(id));
  if (spare.length >= count) return spare.slice(0, count);
  toast(t("editor-no-ids"));
}

/**
 * @param {{form: Form, node: FormNode, value: any}} part
 * @param {number[]} [only] The ids to replace; all by default.
 * @returns {any} The part with unused ids, or undefined when there are too few.
 */
export function renumbered({ form, node, value }, only) {
  const places = idsIn(node, value).filter((place) => only?.includes(numeric(place.value)) ?? true);
  return spareIds(form, places.length)?.reduce((part, id, n) => replaced(part, places[n].path, id), value);
}
