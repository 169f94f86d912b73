// Downloading a backup of the box, and restoring one.

import { ApiError, get, post, request } from "../lib/api.js";
import { confirmed } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { allWell, filePicker, findings, lead, notice } from "./parts.js";
import { API, guide, recheck, redraw } from "./store.js";

/** @import { Screen } from "./types.js" */
/**
 * @typedef {object} State
 * @property {number} games
 * @property {string | null} cannot
 * @property {string | null} cannot_restore
 * @property {{done: number, games: number}} [progress]
 * @property {string[]} [failure]
 * @property {string[]} [restored]
 * @property {string[]} [left_out]
 */

const PATH = `${API}/backup`;
const PART_BYTES = 2_000_000;

/** @returns {Promise<Screen>} */
export async function backup() {
  /** @type {State} */
  let state = await get(PATH);
  /** @type {number | null} */
  let sent = null;
  /** @type {string | null} */
  let refusal = null;

  /** @param {File} file */
  async function restore(file) {
    if (guide.plan && !(await confirmed(t("guide-backup-restore"), t("guide-backup-replaces")))) return;
    [sent, refusal] = [0, null];
    try {
      state = await post(`${PATH}/upload`, { name: file.name, size: file.size });
      for (let at = 0; at < file.size; at += PART_BYTES) {
        sent = at / file.size;
        redraw();
        await request("PUT", `${PATH}/upload?at=${at}`, file.slice(at, at + PART_BYTES));
      }
      state = await post(`${PATH}/restore`);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      refusal = error.message;
      if (error.status !== 409) request("DELETE", `${PATH}/upload`, {}).catch(() => {});
    } finally {
      sent = null;
    }
  }

  /**
   * @param {string} text
   * @param {number} [value] Without one, the bar only shows that work goes on.
   */
  const working = (text, value) => [h("p", {}, text), h("progress", { value, "aria-label": text })];

  function news() {
    const { progress, failure, restored, left_out = [] } = state;
    if (sent !== null) return working(t("guide-backup-sending"), sent);
    if (progress?.games) {
      const { done, games } = progress;
      return working(t("guide-backup-adding", { number: Math.min(done + 1, games), games }), done / games);
    }
    if (progress) return working(t("guide-backup-checking"));
    if (refusal || failure) return notice(refusal ?? failure?.join(" ") ?? "");
    return [
      restored && allWell(restored.join(" ")),
      left_out.length > 0 && [h("h2.caption", {}, t("guide-backup-left-out")), left_out.map(notice)],
    ];
  }

  const isBusy = () => sent !== null || Boolean(state.progress);
  return {
    poll: async () => {
      if (state.progress) await recheck(PATH, (found) => (state = found));
    },
    view: () =>
      state.cannot
        ? notice(state.cannot)
        : [
            findings(news()),
            lead(t("guide-backup-lead")),
            h(
              "a.button",
              {
                href: `${PATH}/download`,
                download: "",
                class: state.games > 0 && !state.restored && "primary",
              },
              icon("download"),
              t("guide-backup-download"),
            ),
            h("h2.caption", {}, t("guide-backup-restoring")),
            state.cannot_restore ? notice(state.cannot_restore) : h("p", {}, t("guide-backup-restore-lead")),
            !isBusy() && !state.cannot_restore && filePicker(t("guide-backup-choose"), "upload", {}, restore),
          ],
    actionBar: () => state.restored && h("a.button.primary.grow", { href: "/" }, t("guide-to-table")),
  };
}
