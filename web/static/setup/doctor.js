// The doctor's findings, with what needs mending first.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { saveFile } from "../lib/downloads.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { allWell, findings, lead, notice } from "./parts.js";
import { act, API } from "./store.js";

/** @import { Screen } from "./types.js" */
/** @typedef {{findings: {status: string, text: string}[], report: string}} Outcome */

/** @returns {Promise<Screen>} */
export async function doctor() {
  /** @type {Outcome | null} */
  let outcome = null;
  const run = act(async () => (outcome = await post(`${API}/doctor`)));

  /** @param {Outcome} found */
  function results(found) {
    const texts = (/** @type {string[]} */ ...statuses) =>
      statuses
        .flatMap((one) => found.findings.filter(({ status }) => status === one))
        .map(({ text }) => text);
    const ills = texts("fault", "warning");
    const save = () => saveFile(new Blob([found.report], { type: "text/plain" }), "weathergage-report.txt");
    return [
      ills.length ? ills.map(notice) : allWell(t("guide-doctor-well")),
      h("h2.caption", {}, t("guide-doctor-rest")),
      texts("good", "skipped").map((text) => h("p", {}, text)),
      h("button", { onclick: save }, icon("download"), t("guide-doctor-save")),
    ];
  }

  return {
    view: () => findings(outcome ? results(outcome) : lead(t("guide-doctor-lead"))),
    actionBar: () => h("button.primary.grow", { onclick: run }, t("guide-doctor-run")),
  };
}
