// A phone with no invitation gives a name, and waits for someone at the table to let it in.

import { ApiError, get, post } from "../lib/api.js";
import { attempt } from "../lib/dialogs.js";
import { byId, h, render, valueOf } from "../lib/dom.js";
import { languageSwitch } from "../lib/preferences.js";
import { loadWords, t } from "../lib/words.js";

const POLL_MS = 1000;
const LONGEST_NAME = 60;

let name = "";
/** `first` is false while a press of the box's button would let in another phone. */
let reply = { status: "unasked", first: false };

function draw() {
  const { status, first } = reply;
  const oninput = (/** @type {Event} */ event) => (name = valueOf(event));
  const field = { required: true, maxlength: LONGEST_NAME, autocomplete: "nickname", oninput };
  render(
    byId("joining"),
    h(
      "form.stack",
      { onsubmit: knock, hidden: status === "waiting" },
      h("label.field", {}, t("page-your-name"), h("input", field)),
      h("button.primary", {}, t("page-knock")),
    ),
    h(
      "div",
      { role: "status" },
      status === "waiting" &&
        h(
          "div.card.stack.waiting",
          {},
          h("h2", {}, t("page-knocked")),
          h("p", {}, first ? t("page-knocked-help") : t("page-knocked-behind")),
        ),
      status === "expired" && h("p.notice", {}, t("page-knock-expired")),
    ),
    languageSwitch(),
  );
}

/** @param {Event} event */
async function knock(event) {
  event.preventDefault();
  await attempt(async () => (reply = await post("/join/knock", { name })));
  while (reply.status === "waiting") {
    draw();
    await new Promise((resume) => setTimeout(resume, POLL_MS));
    try {
      reply = await get("/join/knock");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }
  if (reply.status === "admitted") location.assign("/");
  else draw();
}

await loadWords("page");
draw();
