// What surrounds each screen: its heading, the course sailed so far, and the way on under the thumb.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { notice } from "./parts.js";
import { act, API, guide } from "./store.js";

/** @import { Screen } from "./types.js" */

/**
 * @param {string} name
 * @param {Screen} screen
 * @param {string | null} trouble
 * @param {number} visit Each visit gets new elements, so that nothing typed on one screen shows on another.
 */
export function frame(name, screen, trouble, visit) {
  const steps = guide.steps ?? [];
  const at = steps.findIndex(({ id }) => id === name);
  const up = screen.up ?? (name === "overview" ? "/" : "#");
  const back = { href: up, "aria-label": up === "/" ? t("guide-to-table") : t("guide-up") };
  const astern = at > 0 && h("a.button", { href: `#${steps[at - 1].id}` }, t("guide-back"));
  const actionBar =
    screen.actionBar?.(astern) ?? (at >= 0 && [astern, onward(screen, name, steps[at + 1].id)]);
  return [
    h(
      "header.heading",
      { key: visit },
      // With no mat, the table's page would only send an owner back here.
      h(
        "a.button.round.bare",
        { ...back, class: up === "/" && guide.plan === null && "nowhere" },
        icon("back"),
      ),
      h(
        "div.grow",
        {},
        h("h1", { tabindex: -1 }, screen.title ?? t(`guide-${name}-title`)),
        at >= 0 && h("p.quiet", {}, t("guide-step", { number: at + 1, count: steps.length })),
      ),
      at >= 0 && course(at),
    ),
    h(
      "main.stack",
      { key: visit },
      h("div.alarm", { role: "alert" }, trouble && notice(trouble)),
      screen.view(),
    ),
    actionBar && h("footer.action-bar", { key: visit }, actionBar),
  ];
}

/**
 * @param {Screen} screen
 * @param {string} step
 * @param {string} next
 */
function onward(screen, step, next) {
  const onclick = act(async () => {
    if (screen.finish && !(await screen.finish())) return;
    await post(`${API}/guide/passed`, { step });
    location.hash = next;
  });
  const skips = screen.skips?.();
  const label = skips ? t("guide-skip") : t("guide-next");
  return h("button.grow", { class: !skips && "primary", onclick }, label, icon("forward"));
}

/** @param {number} at */
function course(at) {
  const marks = guide.steps.map(({ state }, index) => h("i", { class: index === at ? "here" : state }));
  return h("div.course", { "aria-hidden": true }, marks);
}
