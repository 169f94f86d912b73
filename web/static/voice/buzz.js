// A seat's phone buzzes when its turn comes. iPhones do not let a page do that.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { prefer, preference } from "../lib/preferences.js";
import { t } from "../lib/words.js";
import { box, ownPrompts, redraw } from "../play/store.js";

const PATTERN_MS = [120, 80, 120];

/** @type {boolean | undefined} */
let wasAsked;

const canBuzz = () => "vibrate" in navigator && box.state.you.seat !== null;
const isWanted = () => preference("buzz") !== "off";

export function buzzOnTurn() {
  const isAsked = ownPrompts().some(({ seat }) => seat === box.state.you.seat);
  // Chrome refuses, with an error, until the page has been touched.
  const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
  if (isAsked && wasAsked === false && canBuzz() && isWanted() && isAllowed) navigator.vibrate(PATTERN_MS);
  wasAsked = isAsked;
}

export function buzzSetting() {
  const onclick = () => (prefer("buzz", isWanted() ? "off" : "on"), redraw());
  return canBuzz() && h("button", { "aria-pressed": isWanted(), onclick }, icon("phone"), t("page-buzz"));
}
