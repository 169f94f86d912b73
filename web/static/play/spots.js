// Choices that are offered on the chart: the player taps a place, and then one of its headings.

import { centreOf, distance, least } from "../chart/geometry.js";
import { h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { answer, choiceText } from "./actions.js";
import { ui, update } from "./store.js";

/** @import { Viewport } from "../chart/viewport.js" */
/** @import { Choice, Point, Pose, Prompt } from "../lib/types.js" */
/** @typedef {{at: Point, choices: (Choice & {at: Pose})[]}} Spot */

const SAME_PLACE_MM = 1;

/**
 * @param {Prompt} prompt
 * @returns {Spot[]}
 */
export function spotsOf({ choices }) {
  /** @type {Spot[]} */
  const spots = [];
  for (const { at, ...choice } of choices) {
    if (!at) continue;
    const known = spots.find((spot) => distance(spot.at, centreOf(at)) < SAME_PLACE_MM);
    if (known) known.choices.push({ ...choice, at });
    else spots.push({ at: centreOf(at), choices: [{ ...choice, at }] });
  }
  return spots;
}

/**
 * @param {Spot[]} spots
 * @param {Point | null} point
 * @param {number} reachMm By default, half the way to a neighbour.
 */
export function spotAt(spots, point, reachMm = 0) {
  const limit = Math.max(reachMm, spacingOf(spots) * 0.58);
  return point ? least(spots, (spot) => distance(spot.at, point), limit) : undefined;
}

/** @param {Spot[]} spots */
export function spotsPanel(spots) {
  const spot = spotAt(spots, ui.spot);
  /** @param {number} way */
  const onward = (way) => () => {
    const index = spot ? spots.indexOf(spot) + way : Math.min(way, 0);
    update({ spot: spots.at(index % spots.length)?.at });
  };
  const headings = (spot?.choices ?? []).map((choice) =>
    h(
      "button.choice.heading",
      { key: JSON.stringify(choice.command), onclick: () => answer(choice.command) },
      icon("arrow", `rotate(calc(${choice.at.heading_deg}deg - var(--up)))`),
      choiceText(choice),
    ),
  );
  const guide = spot
    ? t("page-pick-heading", { place: spots.indexOf(spot) + 1, places: spots.length })
    : t("page-pick-place");
  return [
    h(
      "div.row",
      {},
      iconButton("back", t("page-previous-place"), { onclick: onward(-1) }),
      h("p.grow.guide", { role: "status" }, guide),
      iconButton("forward", t("page-next-place"), { onclick: onward(1) }),
    ),
    spot && h("div.buttons.headings", {}, headings),
  ];
}

/**
 * A dot at each place, with a spoke for each heading that it offers.
 * @param {Spot[]} spots
 * @param {Viewport} view
 */
export function drawSpots(spots, view) {
  const chosen = spotAt(spots, ui.spot);
  const radius = Math.max(4, Math.min(20, spacingOf(spots) * view.scale * 0.42));
  return spots.map((spot) => {
    const headings = new Set(spot.choices.map(({ at }) => at.heading_deg));
    const tip = `M0 ${-radius}l${radius / 4} ${radius / 2.6}h${-radius / 2}Z`;
    return h(
      "g.spot",
      { class: spot === chosen && "chosen", transform: `translate(${view.toScreen(spot.at)})` },
      h("circle", { r: radius * 0.52 }),
      [...headings].map((heading) => h("path", { d: tip, transform: `rotate(${heading - view.upDeg})` })),
    );
  });
}

/**
 * The distance between the two nearest places.
 * @param {Spot[]} spots
 */
function spacingOf(spots) {
  const gaps = spots.flatMap((spot, index) =>
    spots.slice(index + 1).map((other) => distance(spot.at, other.at)),
  );
  return gaps.reduce((a, b) => Math.min(a, b), 60);
}
