// A board of cells, such as a tile's hexes. A tap changes a cell to the next of its kinds.

import { boundsOf, middleOf } from "../../chart/geometry.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { labelled } from "./controls.js";

/** @import { Slot } from "../types.js" */

/** So that kinds differ by more than their colour. */
const SIGNS = ["", "▲", "◆", "●", "■", "✚"];

/** @param {Slot} slot */
export function cellsControl(slot) {
  const { form, node, path, label } = slot;
  const kinds = [...node.options].sort((a, b) => +(b.value === node.blank) - +(a.value === node.blank));
  const { west, south, east, north } = boundsOf(node.cells.flatMap(({ outline }) => outline));
  const size = Math.sqrt(((east - west) * (north - south)) / node.cells.length);

  const cells = node.cells.map(({ id, outline }) => {
    const { [id]: now = node.blank, ...others } = slot.value ?? {};
    const index = Math.max(
      0,
      kinds.findIndex(({ value }) => value === now),
    );
    const next = kinds[(index + 1) % kinds.length].value;
    const onclick = () => form.set(path, next === node.blank ? others : { ...others, [id]: next });
    const onkeydown = (/** @type {KeyboardEvent} */ event) =>
      void (["Enter", " "].includes(event.key) && (event.preventDefault(), onclick()));
    const [x, y] = middleOf(outline);
    const name = t("editor-is", { label: id, value: kinds[index].label });
    return h(
      "g",
      { class: `kind-${index}`, role: "button", tabindex: 0, "aria-label": name, onclick, onkeydown },
      h("polygon", { points: outline.map(([across, up]) => `${across},${-up}`).join(" ") }),
      h("text", { x, y: 0.08 * size - y, "font-size": 0.24 * size }, `${SIGNS[index] ?? ""}${id}`),
    );
  });
  const viewBox = [
    west - size / 20,
    -north - size / 20,
    east - west + size / 10,
    north - south + size / 10,
  ].join(" ");
  const key = kinds.map((kind, index) =>
    h("span.tag", { class: `kind-${index}` }, `${SIGNS[index] ?? ""} ${kind.label}`),
  );
  const board = [
    h("svg.cells", { viewBox, role: "group", "aria-label": label }, cells),
    h("div.tags.key", {}, key),
  ];
  return labelled(slot, "under", board, h("span.label", {}, label));
}
