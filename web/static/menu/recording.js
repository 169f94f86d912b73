// The button that saves a recording of the table, in the menu and in set-up.

import { post } from "../lib/api.js";
import { attempt } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { saveFile } from "../lib/downloads.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";

let isBusy = false;
let savedAs = "";

/**
 * What the file holds is said on the button itself, so that one tap is enough.
 * @param {() => void} redraw
 */
export function recordingButton(redraw) {
  async function save() {
    if (isBusy) return;
    [isBusy, savedAs] = [true, ""];
    redraw();
    await attempt(async () => {
      const file = await post("/api/recording");
      savedAs = `weathergage-recording-${new Date().toLocaleString("sv").replace(/\D/g, "-")}.zip`;
      saveFile(file, savedAs);
    }).finally(() => (isBusy = false));
    redraw();
  }
  const words = [h("b", {}, t("page-recording-save")), h("small", {}, t("page-recording-about"))];
  const news = isBusy ? t("page-recording-busy") : savedAs && t("page-recording-saved", { name: savedAs });
  return h(
    "div",
    {},
    h("button.entry", { onclick: save }, icon("download"), h("span.grow", {}, words)),
    h("p.quiet", { role: "status" }, news),
  );
}
