// A look-up table. Its cells are typed under their row, and come and go with their row or column.

import { h } from "../../lib/dom.js";
import { icon, iconButton } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { textControl } from "./controls.js";
import { slotOf } from "./values.js";

/** @import { Slot } from "../types.js" */

export const GRID_KEYS = ["rows", "columns", "cells"];

/** @param {Slot} slot Of the group that has the three keys. */
export function grid(slot) {
  const { form, node, path, value } = slot;
  const [rows, columns, cells] = GRID_KEYS.map((key) =>
    slotOf(slot, node.fields.find((field) => field.key === key) ?? node.fields[0]),
  );
  /** @type {(row: number) => any[]} */
  const cellsOf = (row) =>
    Array.from({ length: columns.value.length || 1 }, (_, n) => cells.value[row]?.[n] ?? "");
  /** @type {any[][]} */
  const whole = rows.value.map((/** @type {string} */ _, /** @type {number} */ row) => cellsOf(row));
  /** @type {(items: any[], index: number) => any[]} */
  const without = (items, index) => items.filter((_, n) => n !== index);
  const change = (/** @type {object} */ parts) => form.set(path, { ...value, cells: whole, ...parts });

  /** @type {(list: Slot, index: number, label: string, left: any[][]) => import("../../lib/dom.js").Child} */
  function heading(list, index, label, left) {
    const onclick = () => change({ [list.path[path.length]]: without(list.value, index), cells: left });
    const item = { form, node: list.node.item, path: [...list.path, index], value: list.value[index], label };
    const remove = iconButton("trash", t("editor-remove-named", { name: label }), { onclick });
    return h("div.item", {}, textControl(item), remove);
  }
  /** @type {(list: Slot, grown: any[][]) => import("../../lib/dom.js").Child} */
  function adding(list, grown) {
    const onclick = () => change({ [list.path[path.length]]: [...list.value, ""], cells: grown });
    const words = t("editor-add-to", { label: list.label });
    return [form.refusalAt(list.path), h("button.add", { onclick }, icon("plus"), words)];
  }
  /** @type {(row: number, column: number) => import("../../lib/dom.js").Child} */
  function cell(row, column) {
    const label = columns.value[column] || cells.label;
    const at = [...cells.path, row, column];
    return textControl({ form, node: cells.node.item.item, path: at, value: whole[row][column], label });
  }

  const isSplit = columns.value.length > 0;
  return [
    columns.value.map((/** @type {string} */ _, /** @type {number} */ n) => {
      const left = whole.map((row) => (row.length > 1 ? without(row, n) : row));
      return heading(columns, n, t("editor-column", { number: n + 1 }), left);
    }),
    adding(columns, isSplit ? whole.map((row) => [...row, ""]) : whole),
    whole.map((row, n) => [
      heading(rows, n, t("editor-row", { number: n + 1 }), without(whole, n)),
      h(
        "div.grid-row",
        {},
        row.map((_, column) => cell(n, column)),
      ),
      form.refusalAt([...cells.path, n]),
    ]),
    form.refusalAt(cells.path),
    adding(rows, [...whole, cellsOf(whole.length)]),
  ];
}
