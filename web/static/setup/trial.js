// A rule set's arcs and a trial shot, kept in sight and up to date while it is edited. The box makes every ruling.

import { REACH_PX } from "../chart/chart.js";
import { bearing, boundsOf, centreOf, distance, towards, wrapped } from "../chart/geometry.js";
import { ApiError, request } from "../lib/api.js";
import { h, valueOf } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { rulingCard } from "../play/ruling-card.js";
import { Plot } from "./plot.js";
import { redraw } from "./store.js";

/** @import { Viewport } from "../chart/viewport.js" */
/** @import { Inspection, Plan, Point, Pose, Wind } from "../lib/types.js" */
/** @import { Fault, Phrases } from "./types.js" */
/** @typedef {{firer: string, target: string, place: Pose}} Staging */
/** @typedef {{staging: Staging, classes: string[], plan: Plan, poses: Record<string, Pose>, wind: Wind | null, inspection: Inspection, phrases: Phrases}} Tried */

/** Long enough that a word is not called wrong while it is being typed. */
const FAULT_AFTER_MS = 600;
const PAUSE_MS = 120;
const PATIENCE_MS = 8000;
const FARTHEST_MM = 4000;
const HANDLE_PX = 34;
const TURN_DEG = 15;

export class TrialShot {
  /** @type {Tried | undefined} The last that had no fault. */
  #tried;
  /** @type {Fault | undefined} */
  #fault;
  /** @type {Partial<Staging>} */
  #staging = {};
  #isOpen = false;
  #isDragging = false;
  #isAsking = false;
  #isStale = false;
  #chosen = 0;
  #timer = 0;
  #route;
  #source;
  /** @type {Plot} */
  #plot = new Plot({ tap: (at) => this.#put(at), grab: (at) => this.#grab(at) });

  /**
   * @param {string} route
   * @param {{draft(): object, told(fault: Fault | undefined, phrases?: Phrases): void, reveal(fault: Fault): void}} source
   */
  constructor(route, source) {
    this.#route = route;
    this.#source = source;
  }

  /** One request at a time, so that answers come in order and a slow box is not swamped. */
  async refresh() {
    clearTimeout(this.#timer);
    this.#isStale = true;
    if (this.#isAsking) return;
    [this.#isAsking, this.#isStale] = [true, false];
    const asked = { ...this.#source.draft(), staging: this.#staging };
    const reply = await request("POST", this.#route, asked, PATIENCE_MS).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      return { fault: { text: error.message, field: [], line: null } };
    });
    this.#isAsking = false;
    if (!reply.fault) this.#take(reply);
    if (this.#isStale) setTimeout(() => this.refresh(), PAUSE_MS);
    else if (reply.fault)
      this.#timer = setTimeout(() => this.#tell(reply.fault), this.#tried ? FAULT_AFTER_MS : 0);
  }

  view() {
    const [tried, fault, isOpen] = [this.#tried, this.#fault, this.#isOpen];
    const toggle = () => ((this.#isOpen = !isOpen), redraw());
    const [best] = tried?.inspection.rulings ?? [];
    const verdict = fault
      ? h("button.fault", { onclick: () => this.#reveal(fault) }, icon("warning"), h("span", {}, fault.text))
      : best
        ? h("div.gist", {}, rulingCard(best, { isOpen: false }))
        : h("p.quiet", {}, tried && t("editor-trial-unarmed"));
    const more = h(
      "button.more",
      { "aria-expanded": isOpen, onclick: toggle },
      t(isOpen ? "editor-trial-less" : "editor-trial-more"),
      icon("forward", `rotate(${isOpen ? -90 : 90}deg)`),
    );
    return h(
      "section.trial",
      {
        class: [isOpen && "wide", fault && "stale"].filter(Boolean).join(" "),
        "aria-label": t("editor-trial"),
      },
      tried && this.#picture(tried),
      h("div.outcome", { role: "status" }, verdict),
      tried && [h("div.working.stack", {}, this.#working(tried)), more],
    );
  }

  /** @param {Tried} tried */
  #picture({ plan, poses, wind, inspection }) {
    const [firer, target] = Object.keys(poses);
    const lines = this.#isDragging ? [] : (inspection.rulings[this.#chosen]?.shapes ?? []);
    const overlay = (/** @type {Viewport} */ view) => {
      const [[x1, y1], [x2, y2]] = [view.toScreen(centreOf(this.#target())), view.toScreen(this.#handle())];
      return h("g.turner", {}, h("line", { x1, y1, x2, y2 }), h("circle", { cx: x2, cy: y2, r: 6 }));
    };
    const pieces = { [firer]: poses[firer], [target]: this.#target() };
    return this.#plot.view({ plan, pieces, wind, shapes: [...inspection.shapes, ...lines], overlay });
  }

  /** @param {Tried} tried */
  #working({ classes, staging, inspection }) {
    /** @type {(role: "firer" | "target", label: string) => import("../lib/dom.js").Child} */
    const picker = (role, label) => {
      const onchange = (/** @type {Event} */ event) => this.#stage({ [role]: valueOf(event) });
      const options = classes.map((name) => h("option", { value: name }, name));
      return h("label.field.grow", {}, label, h("select", { value: staging[role], onchange }, options));
    };
    const turn = () => this.#move({ heading_deg: this.#target().heading_deg + TURN_DEG });
    const cards = inspection.rulings.map((ruling, index) =>
      rulingCard(ruling, {
        isOpen: index === this.#chosen,
        toggle: () => ((this.#chosen = index), redraw()),
      }),
    );
    return [
      h(
        "div.row",
        {},
        picker("firer", t("editor-trial-firer")),
        picker("target", t("editor-trial-target")),
        iconButton("turn", t("editor-trial-turn"), { onclick: turn }),
      ),
      cards,
      h("p.quiet", {}, t("editor-trial-how")),
    ];
  }

  /** @param {Tried} tried */
  #take(tried) {
    this.#tried = tried;
    this.#staging = { place: tried.staging.place, ...this.#staging };
    if (this.#chosen >= tried.inspection.rulings.length) this.#chosen = 0;
    this.#tell(undefined);
    this.frame();
  }

  /** @param {Fault | undefined} fault */
  #tell(fault) {
    this.#fault = fault;
    this.#source.told(fault, this.#tried?.phrases);
    redraw();
  }

  /** @param {Fault} fault */
  #reveal(fault) {
    this.#isOpen = false;
    this.#source.reveal(fault);
  }

  /** Fits the arcs and both ships into the picture. */
  frame() {
    if (!this.#tried || this.#isDragging) return;
    const arcs = this.#tried.inspection.shapes.flatMap(({ points }) => points);
    this.#plot.frame([...arcs, centreOf(this.#firer()), centreOf(this.#target())]);
  }

  #firer() {
    return Object.values(this.#tried?.poses ?? {})[0];
  }

  /** Where the finger has put it, which the box may not have heard yet. */
  #target() {
    const [firer, place] = [this.#firer(), /** @type {Pose} */ (this.#staging.place)];
    return { ...place, x_mm: firer.x_mm + place.x_mm, y_mm: firer.y_mm + place.y_mm };
  }

  #handle() {
    const [target, [, { base }]] = [this.#target(), Object.values(this.#tried?.plan.pieces ?? {})];
    const ahead = boundsOf(base).north + (HANDLE_PX - REACH_PX / 2) / (this.#plot.chart?.view.scale ?? 1);
    return towards(centreOf(target), target.heading_deg, ahead);
  }

  /** @param {Point} at */
  #grab(at) {
    const toHandle = distance(at, this.#handle());
    const isNear = toHandle * (this.#plot.chart?.view.scale ?? 1) < REACH_PX;
    const turns = isNear && toHandle < distance(at, centreOf(this.#target()));
    const drop = () => ((this.#isDragging = false), redraw(), this.frame());
    this.#isDragging = true;
    const turn = (/** @type {Point} */ to) =>
      this.#move({ heading_deg: bearing(centreOf(this.#target()), to) });
    return { move: turns ? turn : (/** @type {Point} */ to) => this.#put(to), drop, cancel: drop };
  }

  /** @param {Point} at */
  #put([x, y]) {
    const within = (/** @type {number} */ mm) =>
      Math.max(-FARTHEST_MM, Math.min(FARTHEST_MM, Math.round(mm)));
    this.#move({ x_mm: within(x - this.#firer().x_mm), y_mm: within(y - this.#firer().y_mm) });
  }

  /** @param {Partial<Pose>} change */
  #move(change) {
    const place = /** @type {Pose} */ ({ ...this.#staging.place, ...change });
    this.#stage({ place: { ...place, heading_deg: wrapped(Math.round(place.heading_deg)) } });
  }

  /** @param {Partial<Staging>} change */
  #stage(change) {
    this.#staging = { ...this.#staging, ...change };
    redraw();
    this.refresh();
  }
}
