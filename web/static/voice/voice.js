// This phone as the table's voice. The box knows which page speaks, so that only one does.

import { ApiError, post } from "../lib/api.js";
import { attempt, toast } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { box, redraw } from "../play/store.js";
import { allowSleep, stayAwake } from "./awake.js";
import { hush, speak, unlock } from "./speech.js";

/** @import { Call } from "../lib/types.js" */

/** The box gives up on a page after twelve seconds. */
const RENEW_MS = 4000;
/** A voice that has worked may miss a call or two, as when the box is busy. */
const TRIES = 3;
/** Set while this tab means to be the voice, so that the wish outlasts a reload. */
const WISH = "voice";

const page = crypto.getRandomValues(new Uint32Array(2)).join("-");
/** @type {AudioContext | undefined} Set once a tap has let this page make sound. */
let audio;
let isClaiming = false;
let triesLeft = 1;
/** @type {(string | undefined)[] | undefined} The calls that are not news. Unset until a state has come. */
let heard;

const isWished = () => sessionStorage.getItem(WISH) !== null;
const isTakenByOther = () => Boolean(box.state.box.voice) && box.state.box.voice?.page !== page;
export const isVoice = () => isWished() && audio !== undefined;
/** After a reload the browser wants another tap. */
export const awaitsTap = () => isWished() && !audio;
export const isTableSilent = () => !isVoice() && !box.state.box.voice && !box.state.box.speaks;

/** Call it during a tap. It says the standing call, so that the player hears that it works. */
export async function becomeVoice() {
  stayAwake((audio = unlock()));
  sessionStorage.setItem(WISH, "");
  isClaiming = true;
  const isTaken = await attempt(() => post("/api/voice", { page, wish: "take" }));
  isClaiming = false;
  if (!isTaken) return giveUp();
  if (box.state.call) say(box.state.call);
  redraw();
}

/** Speaks what is new in the state that has just come. */
export function followCalls() {
  const { call, remark } = box.state;
  const [latest, before] = [remark ?? call, heard];
  heard = document.hidden ? undefined : [call?.id, remark?.id];
  if (!isVoice() || isClaiming) return;
  // A state may be older than this page's claim, so the box is asked before the voice is given up.
  if (isTakenByOther()) return (hush(), renew());
  if (!latest) hush();
  else if (before && !before.includes(latest.id)) say(latest);
}

export function voiceSetting() {
  const { voice, speaks } = box.state.box;
  const other = voice ? t("page-voice-phone", { name: voice.name }) : speaks && t("page-voice-box");
  return [
    h(
      "button.be-voice",
      { "aria-pressed": isVoice(), onclick: isVoice() ? giveUp : becomeVoice },
      icon("speaker"),
      t("page-voice-be"),
    ),
    h("p.quiet", {}, isVoice() ? t("page-voice-here") : other || t("page-voice-none")),
  ];
}

/** @param {Call} call */
async function say(call) {
  triesLeft = (await speak(call)) ? TRIES : triesLeft - 1;
  if (triesLeft > 0) return;
  giveUp();
  toast(t("page-voice-cannot"));
}

export function giveUp() {
  sessionStorage.removeItem(WISH);
  fallSilent();
  redraw();
}

function fallSilent() {
  hush();
  allowSleep();
  // This kind of request outlives the page. If it is lost, the claim soon lapses.
  const body = JSON.stringify({ page, wish: "release" });
  const headers = { "Content-Type": "application/json" };
  fetch("/api/voice", { method: "POST", headers, body, keepalive: true }).catch(() => {});
}

async function renew() {
  if (!isVoice() || isClaiming || document.hidden) return;
  try {
    const { speaks } = await post("/api/voice", { page, wish: "keep" });
    if (!speaks && !isClaiming) giveUp();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 403) giveUp();
  }
}

setInterval(renew, RENEW_MS);
addEventListener("pagehide", () => isVoice() && fallSilent());
document.addEventListener("visibilitychange", () => {
  // What was called while the phone slept is old by the time that it wakes.
  heard = undefined;
  if (!isVoice() || !audio) return;
  if (document.hidden) return fallSilent();
  stayAwake(audio);
  renew();
});
addEventListener("click", () => {
  if (!awaitsTap()) return;
  stayAwake((audio = unlock()));
  renew();
  redraw();
});
