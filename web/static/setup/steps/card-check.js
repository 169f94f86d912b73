// Checking the printed cards under the real lamp.

import { post } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { allWell, findings, notice, pdfLink, simulatedHand } from "../parts.js";
import { act, API } from "../store.js";

const ROUTE = `${API}/card-check`;

export function cardCheck() {
  /** @type {{verdicts: Record<string, string>, faults: string[], print_again: string[]} | undefined} */
  let found;

  async function check() {
    found = undefined;
    found = await post(ROUTE, {});
  }

  return {
    /** For when the cards have changed. */
    forget: () => (found = undefined),

    /** @param {string} name */
    verdictOn(name) {
      const verdict = found?.verdicts[name];
      return verdict && [" · ", h("strong", {}, t(`guide-check-${verdict}`))];
    },

    view: () => [
      h("p.quiet", {}, t("guide-check-lay")),
      h("button", { onclick: act(check) }, icon("camera"), t("guide-check-start")),
      simulatedHand(t("guide-check-simulate"), () => post(`${ROUTE}/simulate`, {}).then(check)),
      findings(
        found && (found.faults.length ? found.faults.map(notice) : allWell(t("guide-check-all-good"))),
      ),
      !!found?.print_again.length &&
        h(
          "a.button",
          pdfLink(["cards", "flags"], { piece: found.print_again }),
          icon("download"),
          t("guide-check-print-again"),
        ),
    ],
  };
}
