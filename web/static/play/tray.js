// The dice that the camera has read in the tray, and correcting them.

import { die } from "../forms/inputs.js";
import { post } from "../lib/api.js";
import { attempt, openSheet } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { send } from "./actions.js";
import { box, mayPlay, maySimulate, showTab } from "./store.js";

/** @import { Prompt, Tray, TrayDie } from "../lib/types.js" */

const FACES = [1, 2, 3, 4, 5, 6];

/**
 * Above the answers: the die that is asked about, or the roll as it stands.
 * @param {Prompt} prompt
 */
export function trayStrip(prompt) {
  const { tray } = box.state;
  if (!tray) return null;
  const isDue = tray.due === prompt.id;
  const asked = tray.dice.find(({ id }) => id === tray.asked);
  if (isDue && asked) return doubtful(asked, tray);
  const mine = () => send({ type: "tray", action: "mine", prompt: prompt.id });
  const parts = [
    tray.dice.length > 0 &&
      h(
        "button.tray-roll",
        { key: "roll", "aria-haspopup": "dialog", "aria-label": nameOf(tray.dice), onclick: openTray },
        h("span.slots", {}, tray.dice.map(slot)),
        icon("pen"),
      ),
    isDue && tray.trouble && h("p.notice", {}, icon("warning"), h("span.grow", {}, tray.trouble)),
    isDue && !tray.trouble && (rollButton() || h("button.bare", { onclick: openTray }, t("page-tray-due"))),
    tray.card_due === prompt.id &&
      (drawButton() || h("button.bare", { onclick: openTray }, t("page-card-due"))),
    tray.waiting.includes(prompt.id) && h("button", { onclick: mine }, t("page-tray-mine")),
  ].filter(Boolean);
  return parts.length > 0 && h("div.tray-strip", {}, parts);
}

/**
 * The six faces stand beside the picture of a doubtful die, and need no buttons of their own.
 * @param {Prompt} prompt
 */
export const isAskingAboutADie = (prompt) =>
  box.state.tray?.due === prompt.id && box.state.tray.asked !== null;

/** Under the news of a roll, so that correcting a face needs nothing to be opened first. */
export function trayCorrections() {
  const { tray } = box.state;
  const isShown = tray && tray.may_correct && tray.dice.length > 0 && tray.asked === null;
  return isShown && h("section.stack.tray-faces", { key: "faces" }, everyDie(tray));
}

/** For a newcomer to the demo. */
export function trayOffer() {
  const isNew = mayPlay() && !box.state.result && !box.state.tray && box.state.suits_the_tray;
  return (
    isNew && maySimulate() && h("button.simulate", { onclick: tryTray }, icon("die"), t("page-tray-try"))
  );
}

/** For the Box tab. */
export function traySection() {
  const { tray, you } = box.state;
  const parts = [
    tray && h("button", { onclick: openTray }, icon("die"), t("page-tray-look")),
    maySimulate() &&
      box.state.suits_the_tray &&
      h("button.simulate", { onclick: tryTray }, icon("die"), t("page-tray-try")),
    maySimulate() && box.state.has_decks && h("button.simulate", { onclick: tryCards }, t("page-card-try")),
    you.owner && h("a.button", { href: "/setup#tray" }, t("page-tray-set-up")),
  ].filter(Boolean);
  return parts.length > 0 && [h("h2.caption", {}, t("page-tray")), h("div.buttons", {}, parts)];
}

/** @param {string} picture */
export function rollPicture(picture) {
  return h(
    "a",
    { href: picture, target: "_blank" },
    h("img.evidence", { src: picture, alt: t("page-tray-kept") }),
  );
}

const tryTray = () => attempt(async () => (await post("/api/simulator/tray"), openTray()));

function rollButton() {
  const onclick = () => attempt(() => post("/api/simulator/roll"));
  return maySimulate() && h("button.simulate", { onclick }, icon("die"), t("page-tray-roll"));
}

const tryCards = () => attempt(async () => (await post("/api/simulator/cards"), showTab("play")));

function drawButton() {
  const onclick = () => attempt(() => post("/api/simulator/draw"));
  return maySimulate() && h("button.simulate", { onclick }, t("page-card-draw"));
}

function openTray() {
  openSheet(t("page-tray"), ({ close }) => {
    const { tray, call } = box.state;
    if (!tray) return null;
    /** @type {(action: string) => () => unknown} */
    const tell = (action) => async () => (await send({ type: "tray", action, prompt: tray.due })) && close();
    const isOpen = tray.due !== null && tray.stage === "open" && tray.dice.length > 0;
    return [
      tray.trouble && h("p.notice", {}, icon("warning"), h("span.grow", {}, tray.trouble)),
      tray.picture && h("img.evidence", { src: tray.picture, alt: t("page-tray-picture") }),
      h(
        "p",
        { role: "status" },
        tray.due || tray.card_due || tray.dice.length ? call?.text : t("page-tray-idle"),
      ),
      h(
        "div.buttons",
        {},
        rollButton(),
        isOpen && h("button", { onclick: tell("again") }, t("page-tray-again")),
        tray.due &&
          tray.lying.some(({ id }) => !isOpen || tray.dice.every((one) => one.id !== id)) &&
          h("button", { onclick: tell("count") }, t("page-tray-count")),
      ),
      tray.dice.length > 0
        ? everyDie(tray)
        : h("div.slots", { role: "img", "aria-label": nameOf(tray.lying) }, tray.lying.map(slot)),
    ];
  });
}

/** @param {Tray} tray */
const everyDie = (tray) => [
  tray.may_correct && h("p.quiet", {}, t("page-tray-correct")),
  tray.dice.map((one, place) => faceKeys(one, tray, t("page-tray-die", { number: place + 1 }))),
];

/**
 * @param {TrayDie} asked
 * @param {Tray} tray
 */
function doubtful(asked, tray) {
  return h(
    "div.stack.tray-doubt",
    { key: asked.id },
    h("img.evidence", { src: `${asked.picture}&whole`, alt: t("page-tray-ringed") }),
    faceKeys(asked, tray, t("page-tray-ringed")),
  );
}

/**
 * @param {TrayDie} one
 * @param {Tray} tray
 * @param {string} label
 */
function faceKeys(one, tray, label) {
  const keys = FACES.map((face) =>
    h(
      "button.face",
      {
        "aria-label": String(face),
        "aria-pressed": face === one.face && !one.doubt,
        disabled: !tray.may_correct,
        onclick: () => send({ type: "tray", action: "face", die: one.id, face }),
      },
      die(face, FACES.length),
    ),
  );
  const picture = h("img", { src: one.picture, alt: "" });
  return h("div.keys.tray-die", { key: one.id, role: "group", "aria-label": label }, picture, keys);
}

/** @param {TrayDie} one */
const slot = ({ face, doubt, colour }) =>
  h("span.slot", { "data-colour": colour }, doubt ? "?" : die(face, FACES.length));

/** @param {TrayDie[]} dice */
const nameOf = (dice) =>
  t("page-tray-faces", { faces: dice.map(({ face, doubt }) => (doubt ? "?" : face)).join(", ") });
