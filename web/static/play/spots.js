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

/**
 * The place that the player has tapped.
 * @param {Prompt} prompt
 */
export const chosenSpot = (prompt) => (ui.spot ? spotAt(spotsOf(prompt), ui.spot) : undefined);

/**
 * The arrows reach every place without a finger.
 * @param {Spot[]} spots
 */
export function spotsPanel(spots) {
  const spot = spotAt(spots, ui.spot);
  /** @param {number} way */
  const onward = (way) => () => {
    const index = spot ? spots.indexOf(spot) + way : Math.min(way, 0);
    update({ spot: spots.at(index % spots.length)?.at });
  };
  // What every heading does is said once.
  const details = new Set(spot?.choices.map(({ detail }) => detail));
  const [shared] = details.size === 1 ? details : [];
  const headings = [...(spot?.choices ?? [])]
    .sort((a, b) => a.at.heading_deg - b.at.heading_deg)
    .map((choice) =>
      h(
        "button.choice.heading",
        { key: JSON.stringify(choice.command), onclick: () => answer(choice.command) },
        icon("arrow", `rotate(calc(${choice.at.heading_deg}deg - var(--up)))`),
        h("span.unseen", {}, t("page-heading", { degrees: Math.round(choice.at.heading_deg) })),
        choiceText(shared ? { label: choice.label } : choice),
      ),
    );
  // A place with one choice has it on the big button.
  const hasSeveral = headings.length > 1;
  const guide = spot
    ? t(hasSeveral ? "page-pick-heading" : "page-picked-place", {
        place: spots.indexOf(spot) + 1,
        places: spots.length,
      })
    : t("page-pick-place");
  return [
    h(
      "div.row.places",
      {},
      h("p.grow.guide", { role: "status" }, guide, hasSeveral && shared && ` ${shared}`),
      spot && iconButton("close", t("page-cancel"), { class: "bare", onclick: () => update({ spot: null }) }),
      iconButton("back", t("page-previous-place"), { class: "bare", onclick: onward(-1) }),
      iconButton("forward", t("page-next-place"), { class: "bare", onclick: onward(1) }),
    ),
    hasSeveral && h("div.buttons.headings", {}, headings),
  ];
}

/**
 * A dot at each place, and round the chosen one its headings.
 * @param {Spot[]} spots
 * @param {Viewport} view
 * @param {(at: Point) => boolean} isTaken A dot would hide a piece that stands there.
 */
export function drawSpots(spots, view, isTaken) {
  const chosen = spotAt(spots, ui.spot);
  const radius = Math.max(8, Math.min(26, (spacingOf(spots) * view.scale) / 2));
  const marks = spots.map((spot) => {
    const transform = `translate(${view.toScreen(spot.at)})`;
    if (spot !== chosen) return !isTaken(spot.at) && h("circle.spot", { r: 2.5, transform });
    const tips = spot.choices.map(({ at }) =>
      h("path", { d: `M0 ${-radius - 6}l5 9h-10Z`, transform: `rotate(${at.heading_deg - view.upDeg})` }),
    );
    return h("g.chosen-spot", { transform }, h("circle", { r: radius - 4 }), tips);
  });
  return h("g", {}, marks);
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
