import { get, request } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { entry, lead, pdfLink, segments } from "../parts.js";
import { act, API } from "../store.js";
import { loadTint, tintChoice } from "../tint.js";

/** @import { Screen } from "../types.js" */

const PARTS = ["references", "survey", "spares", "buttons", "address"];
const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "US Letter" },
];

/** @returns {Promise<Screen>} */
export async function print() {
  const [state] = await Promise.all([get(`${API}/print`), loadTint()]);

  /** @param {string} paper */
  const choose = (paper) =>
    act(async () => {
      await request("PUT", `${API}/print`, { paper });
      state.paper = paper;
    });

  /** @param {string} part */
  function one(part) {
    const about = t(`guide-print-${part}-about`, { address: state.address });
    return entry(pdfLink([part]), null, t(`guide-print-${part}`), about, "download");
  }

  return {
    view: () => [
      lead(t("guide-print-lead")),
      segments(t("guide-print-paper"), PAPERS, state.paper, choose),
      tintChoice(),
      h("a.button.primary", pdfLink(PARTS), icon("download"), t("guide-print-all")),
      h(
        "div.advice",
        {},
        state.advice.map((/** @type {string} */ line) => h("p", {}, line)),
      ),
      h("h2.caption", {}, t("guide-print-singly")),
      h(
        "div",
        {},
        PARTS.map(one),
        entry({ href: "#pieces" }, null, t("guide-print-cards"), t("guide-print-cards-about")),
      ),
    ],
  };
}
