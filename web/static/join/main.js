// A phone with no invitation gives a name, and waits for someone at the table to let it in.
// The box's password makes it an owner at once.

import { ApiError, get, post, request } from "../lib/api.js";
import { attempt, toast } from "../lib/dialogs.js";
import { byId, h, render, valueOf } from "../lib/dom.js";
import { languageSwitch } from "../lib/preferences.js";
import { loadWords, t } from "../lib/words.js";

const POLL_MS = 1000;
const LONGEST_NAME = 60;

const passwordIs = byId("joining").dataset.password;

let name = "";
let password = "";
let byPassword = passwordIs === "asked";
/** `first` is false while a press of the box's button would let in another phone. */
let reply = { status: "unasked", first: false };
/** Counts what the player has asked, so that a late answer to an earlier request is dropped. */
let asked = 0;

function draw() {
  const { status, first } = reply;
  const oninput = (/** @type {Event} */ event) => (name = valueOf(event));
  const field = { required: true, maxlength: LONGEST_NAME, autocomplete: "nickname", oninput };
  render(
    byId("joining"),
    h(
      "form.stack",
      { onsubmit: ask, hidden: status === "waiting" },
      h("label.field", {}, t("page-your-name"), h("input", field)),
      byPassword && passwordField(),
      h("button.primary", {}, byPassword ? t("page-join-as-owner") : t("page-knock")),
      passwordIs !== "none" &&
        h(
          "button",
          { type: "button", onclick: changeWay },
          byPassword ? t("page-join-no-password") : t("page-join-have-password"),
        ),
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
          h("button", { onclick: giveUp }, t("page-cancel")),
        ),
      status === "expired" && h("p.notice", {}, t("page-knock-expired")),
      status === "refused" && h("p.notice", {}, t("page-knock-refused")),
    ),
    languageSwitch(),
  );
}

function passwordField() {
  const oninput = (/** @type {Event} */ event) => (password = valueOf(event));
  const field = { type: "password", required: true, autocomplete: "current-password", oninput };
  return h("label.field", {}, t("page-join-password"), h("input", field));
}

function changeWay() {
  byPassword = !byPassword;
  draw();
}

/** @param {Event} event */
async function ask(event) {
  event.preventDefault();
  document.getElementById("refusal")?.remove();
  const send = () =>
    byPassword ? post("/join/password", { name, password }) : post("/join/knock", { name });
  await attempt(async () => follow(await send()));
}

const giveUp = () => attempt(async () => follow(await request("DELETE", "/join/knock")));

/** @param {typeof reply} answer */
async function follow(answer) {
  const mine = ++asked;
  for (let heard = answer; mine === asked; heard = await hearBack(mine)) {
    reply = heard;
    if (reply.status === "admitted") return location.assign("/");
    draw();
    if (reply.status !== "waiting") return;
  }
}

/** @param {number} mine */
async function hearBack(mine) {
  await new Promise((resume) => setTimeout(resume, POLL_MS));
  try {
    return mine === asked ? await get("/join/knock") : reply;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status) toast(error.message);
    return reply;
  }
}

await loadWords("page");
draw();
