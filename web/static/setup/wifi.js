// Choosing the box's Wi-Fi. The page loses the box while it tries, so it says beforehand what will happen.

import { post } from "../lib/api.js";
import { h, valueOf } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { allWell, entry, findings, lead, notice } from "./parts.js";
import { act, API, recheck, redraw } from "./store.js";

/** @import { Screen } from "./types.js" */
/** @typedef {{name: string, signal_percent: number, security: string}} Network */
/** @typedef {{name: string, link: string}} Move */

const ROUTE = `${API}/wifi`;

/** @returns {Promise<Screen>} */
export async function wifi() {
  let state = await post(`${ROUTE}/scan`);
  /** @type {{name: string, password: string, seen?: Network} | null} */
  let chosen = null;
  /** @type {Move | null} */
  let moving = null;

  /** @param {Network} [seen] */
  function choose(seen) {
    chosen = { name: seen?.name ?? "", password: "", seen };
    redraw();
    /** @type {HTMLElement | null} */ (document.querySelector("form input, form .primary"))?.focus();
  }

  /** @param {Network} network */
  function row(network) {
    const signal = { percent: network.signal_percent };
    const detail =
      network.security === "open" ? t("guide-wifi-open", signal) : t("guide-wifi-locked", signal);
    return entry({ key: network.name, onclick: () => choose(network) }, icon("wifi"), network.name, detail);
  }

  const list = () => [
    h("h2.caption", {}, t("guide-wifi-near")),
    h(
      "div",
      {},
      state.networks.map(row),
      entry({ onclick: () => choose() }, icon("pen"), t("guide-wifi-other"), t("guide-wifi-other-about")),
    ),
    h("button", { onclick: act(() => post(`${ROUTE}/scan`)) }, icon("turn"), t("guide-wifi-scan")),
    state.is_hotspot && h("p.quiet", {}, t("guide-wifi-blind")),
  ];

  /** @param {NonNullable<typeof chosen>} draft */
  function form(draft) {
    /** @type {(key: "name" | "password", label: string, type: string) => ReturnType<typeof h>} */
    const field = (key, label, type) => {
      const oninput = (/** @type {Event} */ event) => (draft[key] = valueOf(event));
      const plainly = {
        autocomplete: "off",
        autocapitalize: "none",
        autocorrect: "off",
        spellcheck: "false",
      };
      return h("label.field", { key }, label, h("input", { ...plainly, type, oninput }));
    };
    const send = act(async () => {
      const { link } = await post(ROUTE, { name: draft.name, password: draft.password });
      [chosen, moving] = [null, { name: draft.name, link }];
    });
    return h(
      "form.stack",
      { onsubmit: (/** @type {Event} */ event) => (event.preventDefault(), send(event)) },
      draft.seen ? h("h2", {}, draft.name) : field("name", t("guide-wifi-name"), "text"),
      draft.seen?.security !== "open" && field("password", t("guide-wifi-password"), "password"),
      h("p.quiet", {}, t("guide-wifi-warning")),
      h(
        "div.buttons",
        {},
        h("button", { type: "button", onclick: () => ((chosen = null), redraw()) }, t("page-cancel")),
        h("button.primary", { type: "submit" }, t("guide-wifi-join")),
      ),
    );
  }

  /** @param {Move} move */
  const directions = ({ name, link }) => [
    lead(t("guide-wifi-follow", { name, minutes: state.trial_minutes })),
    h("a.button.primary", { href: link }, t("guide-wifi-find"), icon("forward")),
    h("p.quiet", {}, t("guide-wifi-way-back")),
  ];

  function news() {
    if (!state.attempt) return null;
    const { stage, text } = state.attempt;
    if (stage === "trying" || stage === "waiting") return h("p", {}, text);
    return stage === "joined" ? allWell(text) : notice(text);
  }

  const choices = () => [
    findings(lead(state.now), news()),
    state.can_join && (chosen ? form(chosen) : list()),
  ];

  /** @param {typeof state} now */
  function take(now) {
    state = now;
    if (now.can_join) moving = null;
  }

  return {
    poll: () => recheck(ROUTE, take),
    expectsSilence: () => Boolean(moving),
    view: () => h("div.stack.wifi", {}, moving ? findings(directions(moving)) : choices()),
  };
}
