import { get, post, request } from "../../lib/api.js";
import { confirmed } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { Form } from "../form/form.js";
import { findings, lead, notice, segments } from "../parts.js";
import { LivePicture } from "../plot.js";
import { act, API, guide } from "../store.js";

/** @import { Screen } from "../types.js" */

const preview = new LivePicture(`${API}/camera/preview.jpg`);

/** @returns {Promise<Screen>} */
export async function camera() {
  let state = await get(`${API}/camera`);
  let focusing = "";
  // The height can be taped only now that the camera hangs, so the mat's form is offered again for it.
  const stand = guide.plan && (await get(`${API}/mat`));
  const height = stand && new Form(stand.form, stand.value, { draft: "camera height" });
  const saveHeight = () =>
    height.submit((/** @type {any} */ { camera_mm }) =>
      request("PUT", `${API}/mat`, { ...stand.value, camera_mm }),
    );

  /** @param {object} change */
  const alter = (change) => act(async () => (state = await request("PATCH", `${API}/camera`, change)));
  const focus = act(async () => {
    focusing = (await post(`${API}/camera/focus`)).text;
    state = await get(`${API}/camera`);
  });

  async function poll() {
    if (!guide.has_picture) preview.url = null;
    else await preview.fetch();
    if (guide.has_picture !== Boolean(state.description)) state = await get(`${API}/camera`);
  }

  /** @param {string} source */
  async function change(source) {
    const { has_learnt } = await get(`${API}/camera`);
    if (has_learnt && !(await confirmed(t("guide-camera-change"), t("guide-camera-change-question")))) return;
    [state, focusing] = [await request("PATCH", `${API}/camera`, { source }), ""];
  }

  function sources() {
    const onchange = async (/** @type {Event} */ event) => {
      const list = /** @type {HTMLSelectElement} */ (event.currentTarget);
      await act(() => change(list.value))(event);
      list.value = state.source; // after second thoughts, too
    };
    const options = state.sources.map((/** @type {any} */ { value, label }) => h("option", { value }, label));
    return h(
      "label.field",
      {},
      t("guide-camera-source"),
      h("select", { value: state.source, onchange }, options),
    );
  }

  await poll();
  return {
    poll,
    finish: async () => !height?.isChanged || saveHeight(),
    skips: () => !guide.has_picture,
    view: () => [
      lead(t("guide-camera-lead")),
      h(
        "figure.viewfinder",
        {},
        preview.url
          ? h("div.sights", {}, h("img", { src: preview.url, alt: t("guide-camera-picture") }))
          : h("div.dark", {}, icon("camera")),
        h("figcaption.quiet", {}, state.description ?? t("guide-camera-none")),
      ),
      findings(
        // The references are not laid yet, so their absence is no news.
        guide.has_picture ? guide.advice.map(notice) : guide.fault && notice(guide.fault),
        focusing && h("p.advice", {}, focusing),
      ),
      guide.has_picture
        ? h(
            "button",
            { onclick: focus },
            icon("fit"),
            t(state.focus_locked ? "guide-camera-refocus" : "guide-camera-focus"),
          )
        : h("p", {}, t("guide-camera-without")),
      height?.view(["width_mm", "depth_mm", "camera_model"]),
      state.sources.length > 0 && sources(),
      segments(
        t("guide-camera-mains"),
        [
          { value: 50, label: t("guide-camera-50") },
          { value: 60, label: t("guide-camera-60") },
        ],
        state.mains_hz,
        (mains_hz) => alter({ mains_hz }),
      ),
    ],
  };
}
