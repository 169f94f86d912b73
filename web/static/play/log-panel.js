// The story of the battle, and going back through it on the chart.

import { emblem } from "../chart/sides.js";
import { cardImage, cardRow } from "../lib/card-pictures.js";
import { h, valueOf } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { openForm } from "./actions.js";
import { Lookup } from "./lookup.js";
import { RulingList } from "./rulings.js";
import { box, mayPlay, redraw, seatNamed, ui, update } from "./store.js";
import { rollPicture } from "./tray.js";

/** @import { LogEntry, Position } from "../lib/types.js" */

const PAGE = 80;
const LONGEST_NOTE = 2000;

/** @type {Lookup<{entries: LogEntry[]}>} */
const log = new Lookup();
/** @type {Lookup<Position>} */
const history = new Lookup();
const rulings = new RulingList({ opensLone: true });
let wanted = PAGE;

export function logPanel() {
  if (box.state.game_id === null) return h("p.quiet", {}, t("page-no-log"));
  const all = entries();
  const earlier = () => ((wanted *= 3), redraw());
  return [
    scrubber(all),
    h(
      "div.chronicle",
      {},
      h(
        "div",
        {},
        all.length >= wanted && h("button.earlier", { onclick: earlier }, t("page-earlier")),
        all
          .flatMap(byTurn)
          .map((part, index, parts) => [
            part.turn !== parts[index - 1]?.turn &&
              part.turn > 0 &&
              h("h2.caption", { key: part.key }, t("page-turn", { turn: part.turn })),
            entryView(part),
          ]),
      ),
    ),
  ];
}

/** The table at the entry that the player has gone back to, with the lines of its ruling. */
export function pastPosition() {
  if (ui.past === null) return undefined;
  history.read(`/api/history/${ui.past}`, {}, box.state.game_id);
  const entry = entries().find(({ revision }) => revision === ui.past);
  return history.latest && { ...history.latest, lines: entry ? rulingsOf(entry).shapes : [] };
}

function entries() {
  log.read("/api/log", { last: wanted }, box.state.revision);
  return log.latest?.entries ?? [];
}

/** @param {LogEntry} entry */
const rulingsOf = (entry) => rulings.about(String(entry.revision), entry.rulings);

/** @param {LogEntry[]} all */
function scrubber(all) {
  const at = ui.past === null ? all.length : all.findIndex(({ revision }) => revision === ui.past);
  /** @param {number} index */
  const goTo = (index) => goBackTo(all[Math.max(0, index)]?.revision ?? null);
  const slider = {
    type: "range",
    max: all.length,
    value: String(at),
    "aria-label": t("page-scrub"),
    "aria-valuetext": all[at]?.lines[0] ?? t("page-now"),
    oninput: (/** @type {Event} */ event) => goTo(Number(valueOf(event))),
  };
  return h(
    "div.scrubber",
    {},
    iconButton("back", t("page-step-back"), { class: "bare", onclick: () => goTo(at - 1) }),
    h("input.grow", slider),
    iconButton("forward", t("page-step-on"), { class: "bare", onclick: () => goTo(at + 1) }),
    mayPlay() && iconButton("pen", t("page-add-note"), { onclick: writeNote }),
  );
}

/** @param {number | null} past */
function goBackTo(past) {
  update({ past });
  requestAnimationFrame(() => document.querySelector(".past")?.scrollIntoView({ block: "nearest" }));
}

function writeNote() {
  const input = /** @type {const} */ ({
    kind: "text",
    key: "text",
    label: t("page-note"),
    longest: LONGEST_NOTE,
  });
  openForm({ label: t("page-add-note"), command: { type: "note" }, inputs: [input] });
}

/**
 * An entry cut where a new turn begins. Its rulings and picture go with the first part.
 * @param {LogEntry} entry
 */
function byTurn(entry) {
  const turns = entry.line_turns;
  const starts = [...turns.keys()].filter((place) => turns[place] !== turns[place - 1]);
  return starts.map((start, index) => ({
    ...entry,
    key: `${entry.revision} ${index}`,
    turn: turns[start],
    lines: entry.lines.slice(start, starts[index + 1]),
    cards: entry.card_pictures.slice(start, starts[index + 1]).flat(),
    isRest: index > 0,
  }));
}

/** @param {ReturnType<typeof byTurn>[number]} entry */
function entryView(entry) {
  const { revision, lines, seat, undone, kind, picture, key, isRest, cards } = entry;
  const isShown = ui.past === revision;
  return h(
    "div.happening",
    {
      key,
      class: [isShown && "past", undone && "undone", `kind-${kind}`].filter(Boolean).join(" "),
    },
    h(
      "button.entry",
      { "aria-expanded": isShown, onclick: () => goBackTo(isShown ? null : revision) },
      h("span.margin", {}, emblem(seatNamed(seat)?.side)),
      h("span.grow.lines", {}, lines.join(" ")),
      !isShown && cards.slice(0, 2).map(cardImage),
      undone && h("span.tag", {}, t("page-undone")),
      (picture || entry.roll_picture) && !isRest && icon("camera"),
    ),
    isShown && cardRow(cards),
    isShown && !isRest && h("div.stack", {}, rulingsOf(entry).view({ picture, revision, undone })),
    isShown && !isRest && entry.roll_picture && rollPicture(entry.roll_picture),
  );
}
