// The top of the page: whose turn it is, how far the game has got, and the wind.

import { wrapped } from "../chart/geometry.js";
import { emblem, sideClass } from "../chart/sides.js";
import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { openMenu } from "../menu/menu.js";
import { box, currentPrompt, seatNamed } from "./store.js";

/** @import { Wind } from "../lib/types.js" */

const POINTS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

export function masthead() {
  const { state } = box;
  const side = seatNamed(state.result?.winners[0] ?? currentPrompt().seat ?? currentPrompt().box_plays)?.side;
  const phase = state.phases.find(({ id }) => id === state.phase);
  const turn = t(state.last_turn ? "page-turn-of" : "page-turn", {
    turn: state.turn,
    last: state.last_turn ?? 0,
  });
  const pips = state.phases.map((each) => h("li", { class: each === phase && "now" }));
  return h(
    "div.masthead",
    { class: sideClass(side) },
    iconButton("menu", t("page-menu"), { class: "bare", "aria-haspopup": "dialog", onclick: openMenu }),
    h(
      "div.grow",
      {},
      h("h1", {}, emblem(side), h("span", {}, headline())),
      state.game_id !== null &&
        h("p.progress", {}, state.turn > 0 && `${turn} · `, h("b.phase", {}, phase?.label)),
    ),
    state.wind && windRose(state.wind),
    h("ol.phases.plain", { "aria-hidden": true }, pips),
  );
}

export function headline() {
  const { result, you, title, roles } = box.state;
  if (result) return t("page-game-over");
  const role = roles.find(({ name }) => name === currentPrompt().box_plays);
  if (role) return t("page-box-to-play", { role: role.label });
  const seat = seatNamed(currentPrompt().seat);
  if (!seat) return title;
  return seat.name === you.seat ? t("page-your-turn") : t("page-to-play", { seat: seat.label });
}

/**
 * It turns with the chart, so its arrow flies the way that the wind does across the player's table.
 * @param {Wind} wind
 */
function windRose({ from_deg, strength, mark }) {
  const nearest = (/** @type {number} */ degrees) =>
    POINTS[Math.round(wrapped(degrees) / 45) % POINTS.length];
  const point = nearest(from_deg);
  // Half way between two points it is named after both, as WSW is.
  const both = [nearest(from_deg - 22.5), nearest(from_deg + 22.5)].sort((a, b) => a.length - b.length);
  const letters = (wrapped(from_deg) % 45 === 22.5 ? both : [point]).map((one) => t(`page-point-${one}`));
  const spoken = [
    t(`page-wind-from-${point}`),
    strength !== null && t("page-wind-strength", { strength }),
    mark !== null && t("page-wind-mark", { mark }),
  ];
  const turned = (/** @type {number} */ degrees) => ({
    transform: `rotate(calc(${degrees}deg - var(--up)))`,
  });
  return h(
    "div.wind",
    { role: "img", "aria-label": spoken.filter(Boolean).join(" ") },
    h(
      "p",
      {},
      h("small", {}, t("page-wind")),
      `${letters.join("")} ${strength ?? ""}`,
      mark !== null && h("small", {}, `⚑ ${mark}`),
    ),
    h(
      "svg",
      { viewBox: "-26 -26 52 52" },
      h("circle.dial", { r: 21 }),
      h("circle.ticks", { r: 19, pathLength: 16 }),
      h("path.north", { d: "M0-26l3 6h-6Z", style: turned(0) }),
      h("path.vane", {
        d: "M0 20L-8 4l6.2 2V-8L-6-12v-7l6 4.5L6-19v7L1.8-8V6L8 4Z",
        style: turned(from_deg),
      }),
    ),
  );
}
