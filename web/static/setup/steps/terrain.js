import { get, post, request } from "../../lib/api.js";
import { confirmed } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { icon, iconButton } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { readDraft } from "../form/drafts.js";
import { Form } from "../form/form.js";
import { entry, lead, notice, pdfLink, simulatedHand } from "../parts.js";
import { clubPlan, fetchMatPicture, matPicture, Plot } from "../plot.js";
import { act, address, API, guide, recheck, redraw } from "../store.js";
import { Tracer } from "../tracer.js";

/** @import { Plan } from "../../lib/types.js" */
/** @import { Screen } from "../types.js" */

const [ROUTE, DRAFT] = [`${API}/terrain`, "terrain"];

/** @returns {Promise<Screen>} */
export async function terrain() {
  const plot = new Plot();
  let state = await get(ROUTE);
  /** @type {{form: Form, tracer: Tracer} | undefined} */
  let tracing;

  /** @param {Plan["terrain"][number]} [old] The form's version is the name of what it replaces. */
  function trace(old) {
    const name = t("guide-terrain-name", { number: state.fixed.length + state.borne.length + 1 });
    const start = { ...state.form.fresh, name, ...old };
    const form = new Form(state.form, start, { draft: DRAFT, version: old?.name ?? "" });
    tracing = {
      form,
      tracer: new Tracer(form.value.outline_mm, (points) => form.set(["outline_mm"], points)),
    };
    redraw();
  }

  function cancel() {
    tracing?.form.discard();
    tracing = undefined;
    redraw();
  }

  const save = act(async () => {
    const replaces = tracing?.form.version;
    const send = async (/** @type {object} */ traced) =>
      (state = await post(ROUTE, { tracing: traced, replaces }));
    if (await tracing?.form.submit(send)) tracing = undefined;
  });

  /** @param {string} name */
  function removal(name) {
    const onclick = act(async () => {
      if (await confirmed(t("editor-remove"), t("guide-terrain-remove-question", { name })))
        state = await request("DELETE", address(ROUTE, { name }));
    });
    return iconButton("trash", t("editor-remove-named", { name }), { class: "bare", onclick });
  }

  function listed() {
    const fixed = state.fixed.map((/** @type {Plan["terrain"][number]} */ one) => [
      entry({ onclick: () => trace(one) }, null, one.name, t(`guide-terrain-${one.kind}`), "pen"),
      removal(one.name),
    ]);
    const borne = state.borne.map((/** @type {{name: string, ids: number[]}} */ { name, ids }) => [
      entry({ href: "#editor" }, null, name, t("guide-terrain-borne", { ids: ids.join(", ") }), "pen"),
      removal(name),
    ]);
    const intoGame = act(async () => (state = await post(`${ROUTE}/into-game`)));
    return [
      lead(t("guide-terrain-lead")),
      plot.view({ plan: clubPlan(), pieces: state.poses, picture: matPicture.url }),
      !guide.sees_mat && notice(t("guide-terrain-blind")),
      h(
        "ul.plain.terrains",
        {},
        [...fixed, ...borne].map((row) => h("li", {}, row)),
      ),
      h("button", { onclick: () => trace() }, icon("plus"), t("guide-terrain-add")),
      state.game_differs && h("button", { onclick: intoGame }, t("guide-terrain-into-game")),
    ];
  }

  /** @param {NonNullable<typeof tracing>} tracing */
  function traced({ form, tracer }) {
    const others = clubPlan().terrain.filter(({ name }) => name !== form.version);
    return [
      tracer.view({ plan: { ...clubPlan(), terrain: others }, picture: matPicture.url }),
      form.refusalAt(["outline_mm"]),
      form.view(["outline_mm"]),
      form.value.carries_marker &&
        h("a.button", pdfLink(["spares"], { spares: "8" }), icon("download"), t("guide-terrain-spares")),
      form.value.carries_marker &&
        simulatedHand(t("guide-terrain-simulate"), () => post(`${ROUTE}/simulate`)),
    ];
  }

  await fetchMatPicture();
  if (readDraft(DRAFT)) trace();
  return {
    poll: () => Promise.all([fetchMatPicture(), recheck(ROUTE, (now) => (state = now))]),
    skips: () => !state.fixed.length && !state.borne.length,
    view: () => h("div.stack", { key: String(Boolean(tracing)) }, tracing ? traced(tracing) : listed()),
    actionBar() {
      const disabled = tracing?.form.value.outline_mm.length < 3;
      const buttons = [
        h("button", { onclick: cancel }, t("page-cancel")),
        h("button.primary.grow", { onclick: save, disabled }, t("editor-save")),
      ];
      return tracing && buttons;
    },
  };
}
