// The tray: a lid or an area on the chart, what the camera makes of it, and teaching dice with no pips.

import { get, post, request } from "../lib/api.js";
import { confirmed } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { Form } from "./form/form.js";
import { allWell, findings, lead, notice, pdfLink, segments, simulatedHand } from "./parts.js";
import { clubPlan, fetchMatPicture, matPicture, Plot } from "./plot.js";
import { act, address, API, recheck, redraw } from "./store.js";
import { rounded } from "./tracer.js";

/** @import { Point, Shape, Tray } from "../lib/types.js" */
/** @import { FormNode, Screen } from "./types.js" */
/**
 * @typedef {object} State
 * @property {FormNode} form
 * @property {Record<string, number>} value
 * @property {Tray | null} tray
 * @property {number[] | null} lesson The faces shown so far.
 * @property {{name: string, faces: number[]}[]} taught
 */

const ROUTE = `${API}/tray`;
const LESSON = `${ROUTE}/lesson`;
const FACES = [1, 2, 3, 4, 5, 6];

/** @returns {Promise<Screen>} */
export async function tray() {
  /** @type {State} */
  let state = await get(ROUTE);
  const form = new Form(state.form, state.value);
  let isLid = state.value.x_mm === undefined;
  /** @type {Point | null} The first of two opposite corners. */
  let corner = null;
  let face = 6;
  const plot = new Plot({ tap: (at) => tapCorner(rounded(at)) });
  /** @param {() => Promise<State>} work */
  const change = (work) => act(async () => (state = await work()));

  /** @param {Point} at */
  function tapCorner([x, y]) {
    const first = corner;
    corner = first ? null : [x, y];
    if (!first) return redraw();
    const size = { width_mm: Math.abs(x - first[0]), height_mm: Math.abs(y - first[1]) };
    form.set([], { ...form.value, ...size, x_mm: (x + first[0]) / 2, y_mm: (y + first[1]) / 2 });
  }

  /** @returns {Shape[]} */
  function area() {
    const { x_mm: x, y_mm: y, width_mm, height_mm } = form.value;
    if (corner) return [{ kind: "mark", role: "guide", points: [corner] }];
    const [across, up] = [width_mm / 2, height_mm / 2];
    /** @type {Point[]} */
    const points = [
      [x - across, y - up],
      [x + across, y - up],
      [x + across, y + up],
      [x - across, y + up],
    ];
    return points.flat().every(Number.isFinite) ? [{ kind: "polygon", role: "spot", points }] : [];
  }

  const isSaved = () => state.tray !== null && !form.isChanged && isLid === (state.value.x_mm === undefined);
  const save = act(() =>
    form.submit(async ({ x_mm, y_mm, ...sizes }) => {
      state = await request("PUT", ROUTE, isLid ? sizes : { ...sizes, x_mm, y_mm });
    }),
  );
  const remove = act(async () => {
    if (await confirmed(t("editor-remove"), t("guide-tray-remove-question")))
      state = await request("DELETE", ROUTE);
  });

  function fitting() {
    const kinds = [
      { value: true, label: t("guide-tray-lid") },
      { value: false, label: t("guide-tray-area") },
    ];
    return [
      lead(t("guide-tray-lead")),
      isSaved() && [view(), simulatedHand(t("page-tray-roll"), () => post("/api/simulator/roll"))],
      segments(t("guide-tray-kind"), kinds, isLid, (value) => () => ((isLid = value), redraw())),
      isLid
        ? h("p", {}, t("guide-tray-lid-how"))
        : plot.view({ plan: clubPlan(), picture: matPicture.url, shapes: area() }, t("guide-tray-area-how")),
      form.view(["x_mm", "y_mm"]),
      isSaved() && isLid && h("a.button", pdfLink(["tray"]), icon("download"), t("guide-tray-print")),
      isSaved() && teaching(),
      state.tray && h("button.bare", { onclick: remove }, icon("trash"), t("guide-tray-remove")),
    ];
  }

  function view() {
    const { trouble, picture, lying = [] } = state.tray ?? {};
    const faces = lying.map((die) => (die.doubt ? "?" : die.face)).join(", ");
    const verdict = faces ? t("guide-tray-reads", { faces }) : t("guide-tray-empty");
    return [
      picture && h("img.evidence", { src: picture, alt: t("page-tray-picture") }),
      findings(trouble ? notice(trouble) : picture && !state.lesson && allWell(verdict)),
    ];
  }

  const teaching = () => [
    h("h2.caption", {}, t("guide-tray-taught")),
    state.taught.map(({ name, faces }) => {
      const label = t("guide-tray-taught-kind", { name, faces: faces.join(", ") });
      const onclick = act(async () => {
        if (await confirmed(t("editor-remove"), t("guide-tray-forget-question")))
          state = await request("DELETE", address(`${ROUTE}/taught`, { name }));
      });
      const forget = iconButton("trash", t("editor-remove-named", { name: label }), {
        class: "bare",
        onclick,
      });
      return h("div.row", { key: name }, h("p.grow", {}, label), forget);
    }),
    h("button", { onclick: change(() => post(LESSON)) }, icon("plus"), t("guide-tray-teach")),
  ];

  /** @param {number[]} shown */
  function lesson(shown) {
    const options = FACES.map((value) => ({
      value,
      label: shown.includes(value) ? `${value} ✓` : `${value}`,
    }));
    const learn = act(async () => {
      state = await post(`${LESSON}/face`, { face });
      face = FACES.find((one) => !state.lesson?.includes(one)) ?? face;
    });
    return [
      lead(t("guide-tray-teach-how")),
      segments(t("guide-tray-face"), options, face, (value) => () => ((face = value), redraw())),
      view(),
      simulatedHand(
        t("guide-tray-simulate"),
        async () => (state = await post(`${LESSON}/simulate`, { face })),
      ),
      h("button.primary", { onclick: learn }, icon("camera"), t("guide-tray-learn", { face })),
    ];
  }

  function actionBar() {
    if (state.lesson) {
      const keep = { onclick: change(() => post(`${LESSON}/keep`)), disabled: !state.lesson.length };
      return [
        h("button", { onclick: change(() => request("DELETE", LESSON)) }, t("page-cancel")),
        h("button.primary.grow", keep, t("guide-tray-keep")),
      ];
    }
    const disabled = !isLid && form.value.x_mm === undefined;
    return isSaved()
      ? h("a.button.primary.grow", { href: "/" }, t("guide-to-table"))
      : h("button.primary.grow", { onclick: save, disabled }, t("editor-save"));
  }

  return {
    poll: () => Promise.all([isLid || fetchMatPicture(), recheck(ROUTE, (now) => (state = now))]),
    view: () =>
      h("div.stack", { key: String(!state.lesson) }, state.lesson ? lesson(state.lesson) : fitting()),
    actionBar,
    close: () => void (state.lesson && request("DELETE", LESSON).catch(() => {})),
  };
}
