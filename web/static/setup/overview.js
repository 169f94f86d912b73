// The guide at a glance: each step as a waypoint on a plotted course, and the tools that stand outside it.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { languageSwitch } from "../lib/preferences.js";
import { t } from "../lib/words.js";
import { recordingButton } from "../menu/recording.js";
import { entry } from "./parts.js";
import { guide, redraw } from "./store.js";

/** @import { Guide, Screen } from "./types.js" */

const SIGNS = /** @type {const} */ ({ done: "tick", trouble: "warning", skipped: "minus" });

/** @returns {Promise<Screen>} */
export async function overview() {
  const next = () => guide.steps.find(({ state }) => state === "to_do")?.id ?? "game";
  return {
    poll: async () => {},
    view: () => [
      h(
        "div.title-piece",
        {},
        h("img", { src: "/static/icon.svg", alt: "" }),
        h("p", {}, t("guide-overview-lead")),
      ),
      !guide.plan &&
        entry(
          { href: "#backup" },
          icon("upload"),
          t("guide-backup-new-card"),
          t("guide-backup-new-card-about"),
        ),
      h("ol.passage.plain", {}, guide.steps.map(waypoint)),
      h("h2.caption", {}, t("guide-tools")),
      h(
        "div",
        {},
        entry(
          { href: "#tray" },
          icon("die"),
          t("guide-tray-title"),
          guide.tray_trouble ?? t("guide-tray-about"),
        ),
        entry({ href: "#files" }, icon("pen"), t("guide-files-title"), t("guide-files-about")),
        entry({ href: "#photo" }, icon("camera"), t("guide-photo-title"), t("guide-photo-about")),
      ),
      h("h2.caption", {}, t("guide-box-care")),
      h(
        "div",
        {},
        guide.plan &&
          entry({ href: "#backup" }, icon("download"), t("guide-backup-title"), t("guide-backup-about")),
        entry({ href: "#buttons" }, icon("ring"), t("guide-buttons-title"), t("guide-buttons-about")),
        entry({ href: "#doctor" }, icon("question"), t("guide-doctor-title"), t("guide-doctor-about")),
        guide.has_wifi &&
          entry({ href: "#wifi" }, icon("wifi"), t("guide-wifi-title"), t("guide-wifi-about")),
        recordingButton(redraw),
      ),
      languageSwitch(),
    ],
    actionBar: () => {
      const labels = /** @type {Record<string, string>} */ ({
        mat: t("guide-begin"),
        game: t("guide-new-game"),
      });
      const label = labels[next()] ?? t("guide-carry-on");
      return h("a.button.primary.grow", { href: `#${next()}` }, label, icon("forward"));
    },
  };
}

/**
 * @param {Guide["steps"][number]} step
 * @param {number} index
 */
function waypoint({ id, state, text }, index) {
  const words = t(`guide-state-${state.replace("_", "-")}`);
  const sign = h(
    "span.waypoint",
    { role: "img", "aria-label": words },
    state === "to_do" ? index + 1 : icon(SIGNS[state]),
  );
  const detail = text ?? (state === "skipped" ? words : t(`guide-${id}-about`));
  return h("li", { class: state }, entry({ href: `#${id}` }, sign, t(`guide-${id}-title`), detail));
}
