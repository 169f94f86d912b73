// The strip above the chart: the offer of a voice, and the demo's hints for a first game.

import { looksSame } from "../chart/geometry.js";
import { poseOf } from "../chart/pieces.js";
import { h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { prefer, preference } from "../lib/preferences.js";
import { t } from "../lib/words.js";
import { awaitsTap, becomeVoice, giveUp, isTableSilent } from "../voice/voice.js";
import { send } from "./actions.js";
import { spotsOf } from "./spots.js";
import { box, currentPrompt, mayPlay, maySimulate, ownPrompts, redraw } from "./store.js";

/** @typedef {"simpler" | "press" | "begin" | "move" | "pick" | "judged" | "done"} Lesson */

/** @type {{lesson: Lesson, revision: number, places: string} | undefined} The hint that shows, and since when. */
let shown;
/** @type {number | undefined} */
let firstRevision;

const isTaught = () => preference("hints") === "off" && shown?.lesson !== "done";

export function coach() {
  firstRevision ??= box.state.revision;
  if (awaitsTap()) return offer(t("page-voice-again"), () => {}, giveUp);
  if (!maySimulate() || !mayPlay()) return null;
  const isOffering = isTableSilent() && preference("voice") !== "declined";
  const lesson = isTaught() ? null : nextLesson();
  // For someone who plays on regardless, the offer shrinks to make room for the hints.
  if (isOffering && (!lesson || box.state.revision === firstRevision))
    return offer(t("page-voice-offer"), becomeVoice, () => (prefer("voice", "declined"), redraw()));
  if (!lesson) return null;
  const { simpler } = box.state;
  return h(
    "div.coach",
    { role: "note", "data-lesson": lesson },
    h("p.grow", {}, lesson === "simpler" ? simpler?.detail : t(`page-lesson-${lesson}`)),
    lesson === "simpler" && simpler
      ? h("button", { onclick: () => send(simpler.command) }, simpler.label)
      : isOffering &&
          iconButton("speaker", t("page-voice-offer"), { class: "primary", onclick: becomeVoice }),
    iconButton("close", t("page-lessons-off"), { class: "bare", onclick: endLessons }),
  );
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {() => unknown} decline
 */
function offer(label, onclick, decline) {
  return h(
    "div.coach.offer",
    {},
    h("button.primary.grow", { onclick }, icon("speaker"), label),
    iconButton("close", t("page-voice-decline"), { class: "bare", onclick: decline }),
  );
}

function endLessons() {
  prefer("hints", "off");
  shown = undefined;
  redraw();
}

/** Follows one piece's go from what the state shows, so it fits any game and any order of doing things. */
function nextLesson() {
  const { revision, pieces } = box.state;
  const places = JSON.stringify(Object.values(pieces).map(({ accepted }) => accepted));
  const hasPlayedOn = shown !== undefined && shown.revision !== revision;
  if (shown?.lesson === "done" && hasPlayedOn) return void (shown = undefined);
  const wasMoving = shown?.lesson === "judged" || shown?.lesson === "pick";
  const isDone = shown?.lesson === "done" || (wasMoving && shown?.places !== places);
  if (isDone) prefer("hints", "off");
  const lesson = isDone ? "done" : lessonNow();
  shown = lesson ? { lesson, revision, places } : undefined;
  return lesson;
}

/** @returns {Lesson | undefined} */
function lessonNow() {
  const { pieces, simpler, revision } = box.state;
  if (!ownPrompts().length || currentPrompt().box_plays) return undefined;
  const free = Object.entries(pieces).filter(
    ([name, { movable }]) => movable && box.plan.pieces[name]?.side && !currentPrompt().shifts_only,
  );
  const hasMoved = free.some(([, piece]) => {
    const pose = poseOf(piece);
    return pose && piece.accepted && !looksSame(pose, piece.accepted);
  });
  if (hasMoved) return "judged";
  if (simpler && revision === firstRevision) return "simpler";
  if (spotsOf(currentPrompt()).length) return "pick";
  if (!free.some(([, { accepted }]) => accepted)) return "press";
  return ownPrompts().some(({ seat }) => seat) ? "move" : "begin";
}
