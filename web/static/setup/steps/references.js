import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { number, t } from "../../lib/words.js";
import { allWell, cameraNotices, findings, lead, notice } from "../parts.js";
import { clubPlan, fetchMatPicture, markerPin, matPicture, Plot } from "../plot.js";
import { guide } from "../store.js";

/** @import { Reference, Screen } from "../types.js" */

/** @param {Reference} reference */
const isSeen = ({ id }) => guide.references_seen.includes(id);

/** @returns {Promise<Screen>} */
export async function references() {
  const plot = new Plot();
  await fetchMatPicture();
  return {
    poll: fetchMatPicture,
    skips: () => !guide.sees_mat,
    view() {
      const plan = clubPlan();
      const missing = plan.references.filter((one) => !isSeen(one)).map(({ id }) => id);
      const heads = ["number", "east", "north", "state"].map((key) => t(`guide-references-${key}`));
      return [
        lead(t("guide-references-lead")),
        plot.view({
          plan,
          picture: matPicture.url,
          overlay: (view) =>
            plan.references.map((one) => markerPin(view, one, isSeen(one) ? "seen" : "missing")),
        }),
        findings(
          guide.sees_mat &&
            (missing.length
              ? notice(t("guide-references-some", { ids: missing.join(", ") }))
              : allWell(t("guide-references-all"))),
          cameraNotices(),
        ),
        h(
          "table.bearings",
          {},
          h(
            "thead",
            {},
            h(
              "tr",
              {},
              heads.map((head) => h("th", { scope: "col" }, head)),
            ),
          ),
          h("tbody", {}, plan.references.map(row)),
        ),
      ];
    },
  };
}

/** @param {Reference} reference */
function row(reference) {
  const look = isSeen(reference) ? "seen" : "missing";
  return h(
    "tr",
    { class: look },
    h("th", { scope: "row" }, reference.id),
    [reference.x_mm, reference.y_mm].map((mm) => h("td", {}, `${number(mm)} mm`)),
    h("td", {}, icon(isSeen(reference) ? "tick" : "close"), t(`guide-references-${look}`)),
  );
}
