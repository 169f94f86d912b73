// Tracing one island or wreck at a time, on the camera's picture or on a photo.

import { post, request } from "../lib/api.js";
import { confirmed } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { Form } from "./form/form.js";
import { entry } from "./parts.js";
import { act, address, redraw } from "./store.js";
import { Tracer } from "./tracer.js";

/** @import { Drawing } from "../chart/chart.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Plan } from "../lib/types.js" */
/** @import { FormNode } from "./types.js" */
/** @typedef {Plan["terrain"][number]} Terrain */

export class TerrainTracing {
  /**
   * The form's version is the name of what it replaces.
   * @type {{form: Form, tracer: Tracer} | undefined}
   */
  current;
  #options;

  /** @param {{route: string, node: FormNode, draft?: string, take: (answer: any) => unknown}} options */
  constructor(options) {
    this.#options = options;
  }

  /** @param {Partial<Terrain>} start With an outline, it is one to alter. */
  begin(start) {
    const { node, draft } = this.#options;
    const version = start.outline_mm ? start.name : "";
    const form = new Form(node, { ...node.fresh, ...start }, { draft, version });
    const tracer = new Tracer(form.value.outline_mm, (points) => form.set(["outline_mm"], points));
    this.current = { form, tracer };
    redraw();
    scrollTo(0, 0);
  }

  /**
   * @param {Terrain[]} fixed
   * @param {{name: string, row: Child}[]} others Listed too, and altered elsewhere.
   */
  list(fixed, others = []) {
    const rows = fixed.map((one) => ({
      name: one.name,
      row: entry({ onclick: () => this.begin(one) }, null, one.name, t(`guide-terrain-${one.kind}`), "pen"),
    }));
    const all = [...rows, ...others];
    const nameFor = (/** @type {number} */ number) => t("guide-terrain-name", { number });
    let number = all.length + 1;
    while (all.some(({ name }) => name === nameFor(number))) number++;
    return [
      h(
        "ul.plain.terrains",
        {},
        all.map(({ name, row }) => h("li", {}, row, this.#removal(name))),
      ),
      h(
        "button",
        { onclick: () => this.begin({ name: nameFor(number) }) },
        icon("plus"),
        t("guide-terrain-add"),
      ),
    ];
  }

  /** @param {Drawing} drawing What lies under the outline. */
  view(drawing) {
    if (!this.current) return null;
    const { form, tracer } = this.current;
    const terrain = drawing.plan.terrain.filter(({ name }) => name !== form.version);
    return [
      tracer.view({ ...drawing, plan: { ...drawing.plan, terrain } }),
      form.refusalAt(["outline_mm"]),
      form.view(["outline_mm"]),
    ];
  }

  actionBar() {
    if (!this.current) return undefined;
    const [{ form }, { route, take }] = [this.current, this.#options];
    const cancel = () => (form.discard(), (this.current = undefined), redraw());
    const save = act(async () => {
      if (await form.submit(async (tracing) => take(await post(route, { tracing, replaces: form.version }))))
        this.current = undefined;
    });
    const disabled = form.value.outline_mm.length < 3;
    return [
      h("button", { onclick: cancel }, t("page-cancel")),
      h("button.primary.grow", { onclick: save, disabled }, t("editor-save")),
    ];
  }

  /** @param {string} name */
  #removal(name) {
    const { route, take } = this.#options;
    const onclick = act(async () => {
      if (await confirmed(t("editor-remove"), t("guide-terrain-remove-question", { name })))
        await take(await request("DELETE", address(route, { name })));
    });
    return iconButton("trash", t("editor-remove-named", { name }), { class: "bare", onclick });
  }
}
