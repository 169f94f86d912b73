// Who has joined: inviting by QR code, letting in a phone that knocks, changing seats and revoking.

import { emblem } from "../chart/sides.js";
import { post, request } from "../lib/api.js";
import { attempt, confirmed, openSheet, toast } from "../lib/dialogs.js";
import { h, valueOf } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { Lookup } from "../play/lookup.js";
import { box, seatNamed } from "../play/store.js";

/** @import { Knock, Phone, Role } from "../lib/types.js" */
/** @typedef {{role: Role, seat: string | null}} Place */

const LONGEST_NAME = 60;

/** @param {Phone} phone */
const pathOf = ({ id }) => `/api/phones/${encodeURIComponent(id)}`;

/** @type {Lookup<{phones: Phone[]}>} */
const joined = new Lookup();
/** @type {{close(): void} | undefined} */
let seatChoice;

export function openPhones() {
  openSheet(t("page-phones"), () => [
    box.state.you.owner && [
      box.state.box.knocking.map(knockCard),
      h("h3.caption", {}, t("page-invite-as")),
      placeButtons((place) => attempt(() => invite(place))),
    ],
    h("h3.caption", {}, t("page-joined")),
    joined.read("/api/phones", {}, box.state.version)?.phones.map(phoneCard),
  ]);
}

/** @param {Place} place */
export function roleName({ role, seat }) {
  if (role === "seat") return seatNamed(seat)?.label ?? t("page-role-absent", { seat: seat ?? "" });
  return role === "table" ? t("page-role-table") : t("page-role-spectator");
}

/** @param {Knock} knock */
export function knockCard({ id, name, namesake }) {
  const admit = (/** @type {object} */ how) => attempt(() => post("/api/phones/admit", { id, ...how }));
  const old = namesake?.id !== box.state.you.id && namesake;
  return h(
    "div.card.stack.knock",
    { key: id },
    h(
      "p",
      {},
      h("b", {}, t("page-knocking", { name })),
      " ",
      old ? t("page-namesake", { name: old.name, role: roleName(old) }) : t("page-admit-as"),
    ),
    old && [
      h("button", { onclick: () => admit({ replacing: old.id }) }, t("page-replace-phone")),
      h("p", {}, t("page-admit-beside")),
    ],
    placeButtons(admit),
    h(
      "button.danger",
      { onclick: () => attempt(() => post("/api/phones/refuse", { id })) },
      t("page-turn-down"),
    ),
  );
}

/** For a phone whose seat the open game lacks. */
export function openSeatChoice() {
  seatChoice = openSheet(t("page-get-seat"), () => {
    const { you } = box.state;
    return you.owner
      ? placeButtons((place) => attempt(() => request("PATCH", pathOf(you), place)))
      : h("p", {}, t("page-ask-for-seat", { name: you.name }));
  });
}

/**
 * Says so when this phone's seat or rights have changed.
 * @param {Phone | undefined} before
 */
export function noticeStanding(before) {
  const { you } = box.state;
  if (!you.seatless) seatChoice?.close();
  if (!before) return;
  if (before.role !== you.role || before.seat !== you.seat)
    toast(t("page-this-phone", { role: roleName(you) }));
  else if (before.owner !== you.owner) toast(you.owner ? t("page-now-owner") : t("page-no-longer-owner"));
}

/** @returns {Place[]} */
function places() {
  const seats = box.state.seats.map(({ name }) => /** @type {Place} */ ({ role: "seat", seat: name }));
  return [...seats, { role: "table", seat: null }, { role: "spectator", seat: null }];
}

/** @param {(place: Place) => unknown} choose */
function placeButtons(choose) {
  const buttons = places().map((place) =>
    h("button", { onclick: () => choose(place) }, emblem(seatNamed(place.seat)?.side), roleName(place)),
  );
  return h("div.buttons.seats", {}, buttons);
}

/** @param {Place} place */
async function invite(place) {
  /** @type {Record<"url" | "qr" | "named_url" | "named_qr", string>} */
  const { url, qr, named_url, named_qr } = await post("/api/invitations", place);
  let byName = false;
  /** @param {boolean} named
   * @param {string} label */
  const way = (named, label) =>
    h(
      "button",
      { "aria-pressed": byName === named, onclick: () => ((byName = named), sheet.refresh()) },
      label,
    );
  const sheet = openSheet(t("page-invitation", { role: roleName(place) }), () => [
    h("img.qr", { src: byName ? named_qr : qr, alt: t("page-qr") }),
    h("p", {}, t("page-invitation-help")),
    h("p.address", {}, byName ? named_url : url),
    url !== named_url && [
      h("div.segments", {}, way(false, t("page-by-address")), way(true, t("page-by-name"))),
      h("p.quiet", {}, t("page-by-name-help")),
    ],
  ]);
}

/** @param {Phone} phone */
function phoneCard(phone) {
  const { you } = box.state;
  const { id, name } = phone;
  const path = pathOf(phone);

  const amend = (/** @type {object} */ fields) => attempt(() => request("PATCH", path, fields));
  const revoke = async () => {
    const question = id === you.id ? t("page-leave-question") : t("page-revoke-question", { name });
    if (await confirmed(t("page-revoke"), question)) attempt(() => request("DELETE", path));
  };
  const keyOf = (/** @type {Place} */ { role, seat }) => JSON.stringify({ role, seat });
  const offered = places().some((place) => keyOf(place) === keyOf(phone)) ? places() : [phone, ...places()];
  const naming = {
    value: name,
    maxlength: LONGEST_NAME,
    onchange: (/** @type {Event} */ event) => amend({ name: valueOf(event) }),
  };
  const seating = {
    value: keyOf(phone),
    disabled: !you.owner,
    onchange: (/** @type {Event} */ event) => amend(JSON.parse(valueOf(event))),
  };
  return h(
    "div.phone",
    { key: id, role: "group", "aria-label": name },
    h("label.field", {}, id === you.id ? t("page-your-phone") : t("page-name"), h("input", naming)),
    h(
      "label.field",
      {},
      t("page-seat"),
      h(
        "select",
        seating,
        offered.map((place) => h("option", { key: keyOf(place), value: keyOf(place) }, roleName(place))),
      ),
    ),
    iconButton("trash", t("page-revoke-phone", { name }), { class: "bare", onclick: revoke }),
    you.owner &&
      id !== you.id &&
      h(
        "button.owner",
        { "aria-pressed": phone.owner, onclick: () => amend({ owner: !phone.owner }) },
        phone.owner && icon("tick"),
        t("page-owner"),
      ),
  );
}
