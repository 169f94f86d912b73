import { get, post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { Form } from "../form/form.js";
import { allWell, findings, lead, notice, simulatedHand } from "../parts.js";
import { act, API, recheck } from "../store.js";

/** @import { Screen, Stray } from "../types.js" */

/** @returns {Promise<Screen>} */
export async function ruler() {
  let state = await get(`${API}/ruler`);
  const form = new Form(state.form, { ruler_mm: "" });
  const poll = () => recheck(`${API}/ruler`, (now) => (state = now));
  const compare = act(() => form.submit(async (reading) => (state = await post(`${API}/ruler`, reading))));

  async function pretend() {
    form.set([], await post(`${API}/ruler/simulate`));
    await poll();
  }

  return {
    poll,
    skips: () => !state.check,
    view() {
      const { check, problem } = state;
      const [first, second] = state.markers.map((/** @type {Stray} */ { id }) => id);
      return [
        lead(t("guide-ruler-lead")),
        diagram(),
        findings(
          problem ? !check && notice(problem) : h("p.remark", {}, t("guide-ruler-seen", { first, second })),
        ),
        problem && simulatedHand(t("guide-ruler-simulate"), pretend),
        form.view(),
        h("button", { class: !check && "primary", onclick: compare }, t("guide-ruler-compare")),
        findings(
          check && [
            (check.agrees ? allWell : notice)(check.lines[0]),
            h(
              "div.advice",
              {},
              check.lines.slice(1).map((/** @type {string} */ line) => h("p", {}, line)),
            ),
          ],
        ),
      ];
    },
  };
}

/** Two markers against a rule, read from left edge to left edge. */
function diagram() {
  const ticks = Array.from({ length: 30 }, (_, n) => `M${15 + 10 * n} 62v${n % 5 === 2 ? 12 : 6}`).join("");
  const marker = (/** @type {number} */ x) =>
    h(
      "g",
      { transform: `translate(${x} 26)` },
      h("path.paper", { d: "M-5-5h40v41h-40z" }),
      h("path.ink", {
        d: `M0 0h30v30h-30z${x < 99 ? "M5 5v10h5v5h10v-5h-5v-10z" : "M10 5v5h-5v10h10v5h10v-10h-10v-10z"}`,
      }),
    );
  return h(
    "svg.diagram",
    { viewBox: "0 0 320 90", role: "img", "aria-label": t("guide-ruler-diagram") },
    h("path.wood", { d: "M6 62h308v22h-308z" }),
    h("path.line", { d: ticks }),
    marker(35),
    marker(255),
    h("path.span", { d: "M35 4v70M255 4v70M35 11h220M43 6l-8 5 8 5M247 6l8 5-8 5" }),
  );
}
