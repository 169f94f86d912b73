// Which pin each button is wired to. While this shows, a press is only reported.

import { get, post, request } from "../lib/api.js";
import { attempt } from "../lib/dialogs.js";
import { h, valueOf } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { allWell, findings, lead, notice } from "./parts.js";
import { act, API, redraw } from "./store.js";

/** @import { Screen } from "./types.js" */
/** @typedef {{name: string, label: string, pin: number}} Button */
/** @typedef {{gpio: number, place: number, is_rings: boolean}} Pin */

const ROUTE = `${API}/buttons`;

/** @returns {Promise<Screen>} */
export async function buttons() {
  /** @type {{buttons: Button[], pins: Pin[], faults: string[]}} */
  let state = await get(ROUTE);
  /** @type {string[]} */
  let pressed = [];
  let isSaved = false;
  const chosen = Object.fromEntries(state.buttons.map(({ name, pin }) => [name, pin]));
  const isChanged = () => state.buttons.some(({ name, pin }) => chosen[name] !== pin);
  const listen = async () => ({ pressed } = await post(`${ROUTE}/trial`));
  const save = act(async () => ([state, isSaved] = [await request("PUT", ROUTE, chosen), true]));
  await listen();

  /** @param {Button} button */
  function field({ name, label }) {
    const onchange = (/** @type {Event} */ event) => {
      [chosen[name], isSaved] = [Number(valueOf(event)), false];
      redraw();
    };
    const options = state.pins.map(({ gpio, place, is_rings }) =>
      h(
        "option",
        { value: gpio, selected: gpio === chosen[name] },
        is_rings ? t("guide-buttons-ring-pin", { gpio }) : t("guide-buttons-pin", { gpio, place }),
      ),
    );
    return h("label.field", { key: name }, label, h("select", { onchange }, options));
  }

  const heard = () => state.buttons.filter(({ name }) => pressed.includes(name));

  return {
    poll: listen,
    close: () => void attempt(() => request("DELETE", `${ROUTE}/trial`)),
    view: () => [
      lead(t("guide-buttons-lead")),
      state.buttons.map(field),
      findings(
        state.faults.map(notice),
        isSaved && !state.faults.length && allWell(t("guide-buttons-saved")),
        heard().map(({ label }) => allWell(t("guide-buttons-heard", { button: label }))),
      ),
    ],
    actionBar: () => h("button.primary.grow", { onclick: save, disabled: !isChanged() }, t("editor-save")),
  };
}
