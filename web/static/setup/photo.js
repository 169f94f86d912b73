// Rulings from one photo, for a table with no camera over it.

import { emblem } from "../chart/sides.js";
import { ApiError, get, post } from "../lib/api.js";
import { attempt } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { rulingCard } from "../play/ruling-card.js";
import { Form } from "./form/form.js";
import { filePicker, findings, lead, notice, simulatedHand } from "./parts.js";
import { Plot } from "./plot.js";
import { act, address, API, guide, isOwner, redraw } from "./store.js";
import { TerrainTracing } from "./terrain-tracing.js";

/** @import { Inspection } from "../lib/types.js" */
/** @import { Screen } from "./types.js" */

const ROUTE = `${API}/photo`;

/** @returns {Promise<Screen>} */
export async function photo() {
  let state = await get(ROUTE);
  const form = new Form(state.form, state.form.fresh);
  /** @type {(Inspection & {piece: string, open: number}) | undefined} */
  let inspected;
  let [taken, isReading] = [Date.now(), false];
  const plot = new Plot({ tap: (at) => attempt(() => inspect(plot.chart?.pieceAt(at))).then(redraw) });

  const tracing = new TerrainTracing({
    route: `${ROUTE}/terrain`,
    node: state.terrain_form,
    take: (now) => ((state = now), inspect(inspected?.piece)),
  });
  const picture = () => address(`${ROUTE}/mat.jpg`, { taken: String(taken) });

  /** @param {string | undefined} piece */
  async function inspect(piece) {
    if (piece) inspected = { piece, open: 0, ...(await get(`${ROUTE}/inspect`, { piece })) };
  }

  const fighters = () =>
    Object.keys(state.photo?.poses ?? {}).filter((name) => state.photo.plan.pieces[name].side);

  /** @param {() => Promise<unknown>} send */
  async function measure(send) {
    isReading = true;
    redraw();
    await form.submit(async () => {
      [state, taken, inspected] = [await send(), Date.now(), undefined];
      await inspect(fighters()[0]);
    });
    isReading = false;
  }

  /** @param {File} file */
  const upload = (file) =>
    measure(async () => {
      // The server would drop the connection part-way, with no word of why.
      if (file.size > state.most_bytes)
        throw new ApiError(413, t("guide-photo-too-large", { most: state.most_bytes / 1e6 }));
      return post(address(ROUTE, { name: file.name, phone_mm: form.value.phone_mm }), file);
    });

  function rulings() {
    const { plan, poses, warnings, left_out } = state.photo;
    const lines = inspected?.rulings[inspected.open]?.shapes ?? [];
    const drawing = {
      plan,
      pieces: poses,
      picture: picture(),
      shapes: [...(inspected?.shapes ?? []), ...lines],
      marked: [inspected?.piece],
    };
    const chip = (/** @type {string} */ name) =>
      h(
        "button",
        { "aria-pressed": name === inspected?.piece, onclick: act(() => inspect(name)) },
        emblem(plan.pieces[name].side),
        name,
      );
    const cards = inspected?.rulings.map((ruling, index) => {
      const toggle = () => ((inspected &&= { ...inspected, open: index }), redraw());
      return rulingCard(ruling, { isOpen: index === inspected?.open, toggle });
    });
    const saving = {
      href: address(`${ROUTE}/drawn.jpg`, { piece: inspected?.piece }),
      download: "rulings.jpg",
    };
    return [
      h("div.faded-picture", {}, plot.view(drawing, t("page-hint"))),
      notice(left_out[0]),
      h("div.buttons.chips", { role: "group", "aria-label": t("guide-photo-firer") }, fighters().map(chip)),
      cards?.length ? cards : h("p.remark", {}, t("guide-photo-no-rulings")),
      warnings.map(notice),
      h("h2.caption", {}, t("guide-photo-terrain")),
      tracing.list(plan.terrain),
      h("p.quiet", {}, t("guide-photo-terrain-own")),
      h("a.button", saving, icon("download"), t("guide-photo-save")),
    ];
  }

  const atRest = () => [
    findings(isReading && h("p.order", {}, t("guide-photo-reading")), state.ban && notice(state.ban)),
    !state.photo && (isOwner ? [lead(t("guide-photo-lead")), needs()] : lead(t("guide-photo-player-lead"))),
    form.view(state.needs_height ? [] : ["phone_mm"]),
    state.photo && rulings(),
    simulatedHand(t("guide-photo-simulate"), () => measure(() => post(`${ROUTE}/simulate`))),
  ];
  const traced = () => tracing.view({ plan: state.photo.plan, picture: picture() });

  await inspect(fighters()[0]);
  return {
    up: isOwner && !guide.open_game ? undefined : "/",
    view: () =>
      h("div.stack", { key: String(Boolean(tracing.current)) }, tracing.current ? traced() : atRest()),
    actionBar: () =>
      tracing.actionBar() ??
      filePicker(t("guide-photo-take"), "camera", { class: "primary grow", accept: "image/*" }, upload),
  };
}

function needs() {
  const item = (/** @type {string} */ step) =>
    h(
      "li",
      {},
      h(
        "a.button.entry",
        { href: `#${step}` },
        h("span.grow", {}, t(`guide-photo-needs-${step}`)),
        icon("forward"),
      ),
    );
  return h("ul.plain", {}, ["print", "references", "game", "pieces"].map(item));
}
