// Giving sides to the box, and taking them back.

import { emblem } from "../chart/sides.js";
import { openSheet } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { prefer, preference } from "../lib/preferences.js";
import { t } from "../lib/words.js";
import { send } from "../play/actions.js";
import { box, mayPlay, maySimulate, redraw, seatNamed } from "../play/store.js";

/** @import { Strength } from "../lib/types.js" */

/** @type {(Strength | null)[]} */
const PLAYERS = [null, "easy", "fair", "hard"];

const canGive = () => mayPlay() && !box.state.result && box.state.roles.length > 0;

/**
 * @param {string[]} roles
 * @param {Strength | null} strength
 */
const give = (roles, strength) => send({ type: "computer", roles, strength });

export const opponentButton = () =>
  canGive() && h("button", { onclick: openOpponent }, icon("wheel"), t("page-opponent"));

function openOpponent() {
  openSheet(t("page-opponent"), () => [
    h("p", {}, t("page-opponent-help")),
    box.state.roles.map(({ name, label, strength }) => {
      const buttons = PLAYERS.map((one) => {
        const onclick = () => one !== strength && give([name], one);
        const attributes = { type: "button", "aria-pressed": one === strength, onclick };
        return h("button", attributes, t(`page-played-by-${one ?? "people"}`));
      });
      const legend = h("legend", {}, emblem(seatNamed(name)?.side), " ", label);
      return h("fieldset", { key: name }, legend, h("div.segments", {}, buttons));
    }),
  ]);
}

/** For a newcomer to the demo, who has nobody to play with. */
export function opponentOffer() {
  const { roles, seats, you, turn, game_id } = box.state;
  const isNew = turn <= 1 && !roles.some(({ strength }) => strength) && preference("alone") !== `${game_id}`;
  if (!(canGive() && maySimulate() && isNew && seats.length > 1)) return null;
  const own = seatNamed(you.seat) ?? seats[0];
  const others = roles.map(({ name }) => name).filter((name) => name !== own.name);
  const done = () => (prefer("alone", `${game_id}`), redraw());
  const onclick = async () => (await give(others, "easy")) && done();
  return h(
    "div.challenge",
    {},
    h("button.grow", { onclick }, icon("wheel"), t("page-challenge", { seat: own.label })),
    iconButton("close", t("page-challenge-decline"), { class: "bare", onclick: done }),
  );
}
