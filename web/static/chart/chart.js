// The chart: a drawing of the table that pans, pinches and turns.

import { h, render } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { boundsOf, centreOf, contains, distance, least, middleOf, placed, wrapped } from "./geometry.js";
import { listenForGestures } from "./gestures.js";
import { blank, halfSize, writeLabels } from "./labels.js";
import { drawPiece, pieceLabel, standing } from "./pieces.js";
import { cornersOf, sea, windArrows } from "./sea.js";
import { drawShape, liesBeneath, shapeLabels } from "./shapes.js";
import { Viewport } from "./viewport.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Piece, Plan, Point, Shape, Wind } from "../lib/types.js" */
/** @import { Drag } from "./gestures.js" */
/**
 * @typedef {object} Drawing
 * @property {Plan} plan
 * @property {Record<string, Piece>} [pieces]
 * @property {Shape[]} [ground] A game's own shapes. If it draws water, that is the playing area.
 * @property {Shape[]} [shapes]
 * @property {Wind | null} [wind]
 * @property {Point | null} [gauge]
 * @property {string | null} [picture]
 * @property {(string | null | undefined)[]} [marked] Pieces to pick out.
 * @property {number} [ageS]
 * @property {(view: Viewport) => Child} [underlay] Drawn in pixels, beneath the names.
 * @property {(view: Viewport) => Child} [overlay] The same, over them.
 * @property {(view: Viewport) => Point[]} [keepClear] Points of the mat that no name may cover.
 *
 * @typedef {object} Handlers Their points are the mat's millimetres.
 * @property {(at: Point) => void} [tap]
 * @property {(at: Point) => Drag | undefined} [grab]
 * @property {() => void} [moved] The view has changed.
 */

/** Half of a fingertip. */
export const REACH_PX = 22;
const MARGIN_PX = 9;
const SEA_ROOM_MM = 130;

export class Chart {
  view = new Viewport();
  /** @type {Drawing | undefined} */
  #drawing;
  /** @type {Child} */
  #world;
  /** @type {{points: Point[], scale: number, marginPx: number} | "everything" | "by hand"} */
  #framing = "everything";
  /** @type {Point[] | undefined} The part of the mat that is shown when all of it would be too small. */
  #theatre;
  #host;
  #handlers;

  /**
   * @param {HTMLElement} host An empty element with a size of its own.
   * @param {Handlers} handlers
   */
  constructor(host, handlers = {}) {
    this.#host = host;
    this.#handlers = handlers;
    host.classList.add("chart");
    host.tabIndex = 0;
    host.setAttribute("role", "img");

    listenForGestures(host, {
      tap: (pixel) => handlers.tap?.(this.view.toMat(pixel)),
      grab: (pixel) => {
        const drag = handlers.grab?.(this.view.toMat(pixel));
        return drag && { ...drag, move: (to) => drag.move(this.view.toMat(to)) };
      },
      carry: (from, to, factor) => this.#carry(from, to, factor),
    });
    new ResizeObserver(() => this.#reframe()).observe(host);
  }

  get showsEverything() {
    return this.#framing === "everything";
  }

  /** @param {Drawing} drawing */
  draw(drawing) {
    const { plan, pieces = {}, ground = [], shapes = [], wind, picture, marked = [] } = drawing;
    const all = [...ground, ...shapes].filter((shape) => shape.points.length);
    this.#drawing = drawing;
    this.#host.setAttribute("aria-label", t("page-chart"));
    this.#host.classList.toggle("inland", this.#waters().length > 0);
    this.#world = h(
      "g",
      {},
      sea(plan, picture),
      wind && windArrows(plan.mat, wind),
      h("g", {}, all.filter(liesBeneath).map(drawShape)),
      h(
        "g",
        {},
        standing(plan, pieces).map((one) => drawPiece(one, marked.includes(one.name))),
      ),
      h("g", {}, all.filter((shape) => !liesBeneath(shape)).map(drawShape)),
    );
    this.#paint();
  }

  /**
   * Shows some points closely, or with none the whole table.
   * @param {Point[]} [points]
   * @param {number} scale The most pixels a millimetre.
   */
  frame(points, scale = 1, marginPx = REACH_PX + MARGIN_PX) {
    this.#framing = points?.length ? { points, scale, marginPx } : "everything";
    this.#reframe();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#carry(this.view.middle, this.view.middle, factor);
  }

  /** @param {number} upDeg The bearing to put at the top. */
  turnTo(upDeg) {
    this.view.upDeg = wrapped(upDeg);
    this.#reframe();
  }

  /**
   * The piece under a finger, however small it is drawn.
   * @param {Point} point
   */
  pieceAt(point, reachPx = REACH_PX) {
    const pieces = this.#drawing ? standing(this.#drawing.plan, this.#drawing.pieces ?? {}) : [];
    const under = pieces.filter(({ base, pose }) => contains(placed(base, pose), point));
    const limit = under.length ? Infinity : reachPx / this.view.scale;
    return least(under.length ? under : pieces, ({ pose }) => distance(centreOf(pose), point), limit)?.name;
  }

  /** @type {import("./gestures.js").Listener["carry"]} */
  #carry(from, to, factor) {
    this.#framing = "by hand";
    this.view.carry(from, to, factor);
    this.#reframe();
  }

  #waters() {
    const ground = this.#drawing?.ground ?? [];
    return ground.some(({ role }) => role === "water") ? ground.flatMap(({ points }) => points) : [];
  }

  /**
   * The mat. From its short side that would be a sliver, so it is cut down to where the pieces are,
   * and then stays put until one of them comes to rest outside it.
   * @param {Plan} plan
   * @param {Record<string, Piece>} pieces
   */
  #playingArea(plan, pieces) {
    const isSliver =
      this.view.upDeg % 180 !== 0 &&
      plan.mat.width_mm > plan.mat.height_mm &&
      this.view.width > this.view.height;
    const resting = standing(plan, pieces).filter(({ side, piece }) => side && piece.status !== "moving");
    if (!isSliver || !resting.length) return cornersOf(plan.mat);
    const centres = resting.map(({ pose }) => centreOf(pose));
    const known = this.#theatre;
    if (known && centres.every((centre) => contains(known, centre))) return known;
    const { west, east } = boundsOf(centres);
    const [from, to] = [west - SEA_ROOM_MM, east + SEA_ROOM_MM];
    this.#theatre = cornersOf(plan.mat).map(([x, y]) => [Math.max(from, Math.min(to, x)), y]);
    return this.#theatre;
  }

  #reframe() {
    [this.view.width, this.view.height] = [this.#host.clientWidth, this.#host.clientHeight];
    this.#paint();
    this.#handlers.moved?.();
  }

  #paint() {
    if (!this.#drawing) return;
    const {
      plan,
      pieces = {},
      ground = [],
      shapes = [],
      marked = [],
      ageS = 0,
      gauge,
      wind,
      underlay,
      overlay,
      keepClear,
    } = this.#drawing;
    const [view, framing, waters] = [this.view, this.#framing, this.#waters()];
    if (framing === "everything")
      view.fit(waters.length ? waters : this.#playingArea(plan, pieces), MARGIN_PX);
    else if (framing !== "by hand") view.fit(framing.points, framing.marginPx, framing.scale);
    const isMarked = (/** @type {string} */ name) => marked.includes(name);
    const named = standing(plan, pieces).sort((a, b) => +isMarked(b.name) - +isMarked(a.name));
    const hasMarked = named.some(({ name }) => isMarked(name));
    const ofShapes = [...shapes, ...ground].flatMap((shape) => shapeLabels(shape, view));
    // A range has only one place to go, and a name has four.
    const first = ofShapes.filter((label) => label.onDisc || label.class === "role-range");
    const labels = [
      ...(keepClear?.(view) ?? []).map((point) => blank(view.toScreen(point))),
      ...first,
      ...named.map((one) =>
        pieceLabel(one, view, {
          isMarked: isMarked(one.name),
          isAside: hasMarked && !isMarked(one.name),
          ageS,
        }),
      ),
      ...ofShapes.filter((label) => !first.includes(label)),
      ...plan.terrain.map(({ name, outline_mm }) => ({
        at: view.toScreen(middleOf(outline_mm)),
        text: name,
        clearance: halfSize(outline_mm, view),
        class: "terrain",
      })),
    ];
    const vane = gauge && wind && `translate(${view.toScreen(gauge)}) rotate(${wind.from_deg - view.upDeg})`;
    render(
      this.#host,
      h(
        "svg",
        { "aria-hidden": true },
        h("g.world", { transform: view.transform }, this.#world),
        vane && h("path.gauge", { d: "M0 13L-7-7 0-3 7-7Z", transform: vane }),
        underlay?.(view),
        writeLabels(labels, view),
        overlay?.(view),
      ),
    );
  }
}
