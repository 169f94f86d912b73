import { bearing, towards, wrapped } from "../../chart/geometry.js";
import { get, post, request } from "../../lib/api.js";
import { attempt } from "../../lib/dialogs.js";
import { h, valueOf } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { Form } from "../form/form.js";
import { allWell, findings, lead, notice, segments } from "../parts.js";
import { act, API, recheck, redraw } from "../store.js";

/** @import { Screen } from "../types.js" */

const ROUTE = `${API}/ring`;
const AS_IT_IS = { points_deg: 0, runs_clockwise: true };
const POINTS = ["n", "e", "s", "w"];

/** @returns {Promise<Screen>} */
export async function ring() {
  let state = await get(ROUTE);
  let seen = AS_IT_IS;
  const form = new Form(state.form, state.value);

  const fit = () => form.submit(async (fitting) => (state = await request("PUT", ROUTE, fitting)));
  const begin = act(async () => ([state, seen] = [await post(`${ROUTE}/begin`), AS_IT_IS]));
  const align = async () => (state = await post(`${ROUTE}/align`, seen));
  const cancel = async () => (state = await post(`${ROUTE}/cancel`));

  /** @param {Partial<typeof AS_IT_IS>} change */
  function see(change) {
    seen = { ...seen, ...change };
    redraw();
  }

  function aligning() {
    const step = 360 / state.leds;
    const turnTo = (/** @type {number} */ deg) => see({ points_deg: wrapped(Math.round(deg / step) * step) });
    const oninput = (/** @type {Event} */ event) => turnTo(Number(valueOf(event)));
    const slider = { type: "range", min: 0, max: 360 - step, step, value: seen.points_deg, oninput };
    const ways = [
      { value: true, label: t("guide-ring-clockwise") },
      { value: false, label: t("guide-ring-anticlockwise") },
    ];
    return [
      h("p.order", {}, t("guide-ring-tap")),
      dial(state.leds, seen, turnTo),
      h("input", { ...slider, "aria-label": t("guide-ring-bearing") }),
      segments(t("guide-ring-tail"), ways, seen.runs_clockwise, (way) => () => see({ runs_clockwise: way })),
      h(
        "div.buttons",
        {},
        h("button", { onclick: act(cancel) }, t("page-cancel")),
        h("button.primary", { onclick: act(align) }, t("guide-ring-align")),
      ),
    ];
  }

  function atRest() {
    return [
      lead(t("guide-ring-lead")),
      findings(state.aligned && allWell(t("guide-ring-aligned")), state.faults.map(notice)),
      h(
        "button",
        { class: !state.aligned && "primary", onclick: begin },
        icon("ring"),
        t("guide-ring-begin"),
      ),
      h("h2.caption", {}, t("guide-ring-fitted")),
      form.view(),
      form.isChanged && h("button", { onclick: act(fit) }, t("editor-save")),
    ];
  }

  return {
    poll: () => recheck(ROUTE, (now) => (state = now)),
    view: () => h("div.stack", { key: String(state.aligning) }, state.aligning ? aligning() : atRest()),
    skips: () => !state.aligned && !state.aligning && !form.isChanged,
    finish: async () => Boolean(!state.aligning || (await align())) && (!form.isChanged || fit()),
    // While the ring is being aligned its buttons do not play, so it is never left so.
    close: () => void (state.aligning && attempt(cancel)),
  };
}

/**
 * The ring from above, showing what the player says that the real one shows.
 * @param {number} leds
 * @param {typeof AS_IT_IS} seen
 * @param {(deg: number) => void} turnTo
 */
function dial(leds, { points_deg, runs_clockwise }, turnTo) {
  /** @type {(deg: number, radius: number) => number[]} */
  const place = (deg, radius) => towards([0, 0], 180 - deg, radius);
  const lamps = Array.from({ length: leds }, (_, n) => {
    const [cx, cy] = place(points_deg + ((runs_clockwise ? n : -n) * 360) / leds, 34);
    return h("circle", { cx, cy, r: Math.min(3.4, 90 / leds), class: n ? n <= leds / 4 && "tail" : "head" });
  });
  const letters = POINTS.map((point, n) => {
    const [x, y] = place(90 * n, 46);
    return h("text", { x, y: y + 2.2 }, t(`page-point-${point}`));
  });
  const onclick = (/** @type {MouseEvent} */ event) => {
    const { left, top, width, height } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    turnTo(bearing([left + width / 2, event.clientY], [event.clientX, top + height / 2]));
  };
  return h(
    "svg.dial",
    { viewBox: "-50 -50 100 100", "aria-hidden": true, onclick },
    h("circle.case", { r: 40.5 }),
    h("path", { d: "M0-27L4 0 0 6-4 0z", transform: `rotate(${points_deg})` }),
    lamps,
    letters,
  );
}
