// A chart on a screen that is drawn again and again, and the camera's picture for it.

import { Chart } from "../chart/chart.js";
import { assignColours } from "../chart/sides.js";
import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { fetchBlob, guide, redraw } from "./store.js";

/** @import { Drawing, Handlers } from "../chart/chart.js" */
/** @import { Viewport } from "../chart/viewport.js" */
/** @import { Plan, Point } from "../lib/types.js" */
/** @import { Reference } from "./types.js" */

const FRAMED_MARGIN_PX = 10;

/** Only asked for once the guide has a mat. */
export const clubPlan = () => /** @type {Plan & {references: Reference[]}} */ (guide.plan);

export class Plot {
  /** @type {Chart | undefined} */
  chart;
  #handlers;
  /** @type {Point[] | undefined} */
  #framed;

  /** @param {Handlers} handlers With `tap`, the Enter key taps the middle of the chart. */
  constructor(handlers = {}) {
    this.#handlers = handlers;
  }

  /** @param {Point[]} points To show closely, now or once the chart is there. */
  frame(points) {
    this.#framed = points;
    this.chart?.frame(points, 1, FRAMED_MARGIN_PX);
  }

  /**
   * @param {Drawing} drawing
   * @param {string} [hint] With one, there are zoom buttons beside it.
   */
  view(drawing, hint) {
    const { mat, pieces } = drawing.plan;
    assignColours([...Object.values(pieces), ...(drawing.shapes ?? [])].map(({ side }) => side ?? null));
    this.chart?.draw(drawing);
    const mounted = (/** @type {HTMLElement} */ host) => {
      const chart = (this.chart = new Chart(host, this.#handlers));
      host.addEventListener(
        "keydown",
        ({ key }) => key === "Enter" && this.#handlers.tap?.(chart.view.centre),
      );
      chart.draw(drawing);
      if (this.#framed) this.frame(this.#framed);
    };
    const shape = Math.min(2, Math.max(1.05, (mat.width_mm + 60) / (mat.height_mm + 60)));
    return h(
      "div.plot",
      { class: this.#handlers.tap && "tappable" },
      h("div", { mounted, style: { "aspect-ratio": String(shape) } }),
      hint &&
        h(
          "div.zooms.row",
          {},
          h("p.quiet.grow", {}, hint),
          iconButton("plus", t("page-zoom-in"), { onclick: () => this.chart?.zoom(1.7) }),
          iconButton("fit", t("page-zoom-out"), { onclick: () => this.chart?.frame() }),
        ),
    );
  }
}

/**
 * A numbered square where a marker lies, or should.
 * @param {Viewport} view
 * @param {Reference} marker
 * @param {"seen" | "missing"} look
 */
export function markerPin(view, { id, x_mm, y_mm }, look) {
  return h(
    "g.marker-pin",
    { class: look, transform: `translate(${view.toScreen([x_mm, y_mm])})` },
    h("rect", { x: -10, y: -10, width: 20, height: 20 }),
    h("text", { y: 4 }, id),
  );
}

/** Each picture is loaded before it replaces the last, so nothing flickers. */
export class LivePicture {
  /** @type {string | null} */
  url = null;
  #path;

  /** @param {string} path */
  constructor(path) {
    this.#path = path;
  }

  async fetch() {
    const blob = await fetchBlob(this.#path);
    const url = blob && URL.createObjectURL(blob);
    if (url) await Object.assign(new Image(), { src: url }).decode();
    const old = this.url;
    this.url = url;
    redraw();
    if (old) URL.revokeObjectURL(old);
  }
}

export const matPicture = new LivePicture("/api/picture.jpg");

export async function fetchMatPicture() {
  if (guide.sees_mat) await matPicture.fetch();
  else matPicture.url = null;
}
