// The colour of the cards: swatches, the mat's own from the camera, and how a card will look on it.

import { get, post, request } from "../lib/api.js";
import { h, valueOf } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { findings, notice, segments } from "./parts.js";
import { act, API } from "./store.js";

/**
 * @typedef {{name: string, label: string, colour: string}} Preset
 * @typedef {{tint: string, is_faint: boolean, presets: Preset[], mat: string | null, paper: string, ink: string,
 *   cells: number[][], advice: string[], doubts: string[], too_small: string[]}} Tinting
 */

const ROUTE = `${API}/tint`;
const ANY_SEA = "#5a9cc8";

/** @type {Tinting | undefined} */
let state;

/** Call this as a screen opens, before it shows `tintChoice`. */
export async function loadTint() {
  state = await get(ROUTE);
}

/** @param {() => Promise<Tinting>} ask */
const change = (ask) => act(async () => (state = await ask()));

/** @param {string} tint */
const choose = (tint) => change(() => request("PUT", ROUTE, { tint }));

/** @param {string} strength */
const chooseStrength = (strength) =>
  change(() => request("PUT", `${ROUTE}/strength`, { is_faint: strength === "faint" }));

/** Folded to one line, since it is chosen once and then remembered. */
export function tintChoice() {
  if (!state) return null;
  const { tint, is_faint, presets, mat, paper, advice, doubts, too_small } = state;
  const chosen = presets.find(({ name }) => name === tint);
  /** @param {Preset} preset */
  const swatch = ({ name, label, colour }) =>
    h("button", { "aria-pressed": name === tint, onclick: choose(name) }, dab(colour), label);
  const onchange = (/** @type {Event} */ event) => choose(valueOf(event))(event);
  const title = t("guide-tint-title", { colour: chosen?.label ?? t("guide-tint-own") });
  const fromCamera = change(() => post(`${ROUTE}/camera`));
  const strengths = [
    { value: "usual", label: t("guide-tint-usual") },
    { value: "faint", label: t("guide-tint-faint") },
  ];
  const folded = h(
    "details.tint",
    { key: "tint" },
    h("summary", {}, dab(paper), h("span.grow", {}, title), icon("forward")),
    h(
      "div.stack",
      {},
      preview(state),
      h("button", { onclick: fromCamera }, icon("camera"), t("guide-tint-camera")),
      h(
        "div.swatches",
        {},
        presets.map(swatch),
        h(
          "label.button",
          {},
          h("input", { type: "color", value: mat ?? ANY_SEA, onchange }),
          t("guide-tint-other"),
        ),
      ),
      mat && segments(t("guide-tint-strength"), strengths, is_faint ? "faint" : "usual", chooseStrength),
      findings(
        doubts.map(notice),
        advice.map((line) => h("p.quiet", {}, line)),
      ),
    ),
  );
  return [folded, too_small.map(notice)];
}

/** @param {string} colour */
const dab = (colour) => h("span.dab", { style: { background: colour } });

/**
 * A ship on its card, on the mat. One unit is a cell of the marker.
 * @param {Tinting} tinting
 */
function preview({ mat, paper, ink, cells }) {
  const half = cells.length / 2;
  const squares = cells.flatMap((row, y) =>
    row.map((isPaper, x) => (isPaper ? "" : `M${x - 15 - half} ${y - half}h1v1h-1z`)),
  );
  return h(
    "svg",
    { viewBox: "-26 -9 52 18", role: "img", "aria-label": t("guide-tint-preview") },
    h("rect", { x: -26, y: -9, width: 52, height: 18, fill: mat ?? ANY_SEA }),
    h("rect", { x: -16 - half, y: -1 - half, width: 16, height: 2 * half + 2, fill: paper }),
    h("ellipse", { cx: 5, rx: 15, ry: 6.5, fill: paper }),
    h("path", { d: squares.join(""), fill: ink }),
    h("path.hull", { d: "M-8-2.5Q10-5.5 19 0Q10 5.5-8 2.5z" }),
    h("path.sails", { d: "M-3-5q2.5 5 0 10M4-6q3 6 0 12M11-4q2 4 0 8" }),
  );
}
