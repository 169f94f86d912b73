// Every piece by side, and one piece's card with its rulings.

import { isLost, poseOf } from "../chart/pieces.js";
import { emblem } from "../chart/sides.js";
import { cardRow, picturesIn } from "../lib/card-pictures.js";
import { h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { duration, t } from "../lib/words.js";
import { offerButtons, placeByHand } from "./actions.js";
import { offered } from "./answers.js";
import { moveSimulated } from "./handling.js";
import { Lookup } from "./lookup.js";
import { askForPose } from "./placing.js";

import { RulingList } from "./rulings.js";
import { statsView } from "./stats.js";
import { box, currentPrompt, mayPlay, maySimulate, titleOf, ui, update } from "./store.js";

/** @import { Inspection, Piece, Shape } from "../lib/types.js" */

/** @type {Lookup<Inspection>} */
const inspections = new Lookup();

const targets = new RulingList({ opensLone: true });

export function piecesPanel() {
  return ui.selected && ui.selected in box.state.pieces ? pieceCard(ui.selected) : roster();
}

/**
 * @param {string} name
 * @returns {Shape[]}
 */
export function pieceShapes(name) {
  return [...(inspect(name)?.shapes ?? []), ...targets.shapes];
}

/** @param {string} name */
export function select(name) {
  update({ selected: name, touched: name, tab: "pieces", past: null });
}

/** @param {string} name */
function inspect(name) {
  const inspection = inspections.read("/api/inspect", { piece: name }, box.state.version);
  targets.about(name, inspection?.rulings ?? []);
  return inspection;
}

function roster() {
  const { state, plan } = box;
  // Something that is neither on the mat nor has a card, such as a river's tile, is no piece to a player.
  const names = Object.entries(state.pieces).flatMap(([name, piece]) =>
    piece.card || piece.movable || poseOf(piece) ? name : [],
  );
  if (!names.length) return h("p.quiet", {}, t("page-no-pieces"));
  const sideOf = (/** @type {string} */ name) => plan.pieces[name]?.side ?? null;
  return [...new Set(names.map(sideOf))].map((side) => {
    const seats = state.seats.filter((seat) => seat.side === side).map(({ label }) => label);
    return h(
      "section",
      { key: side },
      h("h2.caption", {}, emblem(side), seats.join(" · ") || side || t("page-other-pieces")),
      names.filter((name) => sideOf(name) === side).map(rosterRow),
    );
  });
}

/** @param {string} name */
function rosterRow(name) {
  const piece = box.state.pieces[name];
  const notes = [whereabouts(piece), piece.card?.badge, ...(piece.card?.tags ?? [])].filter(Boolean);
  return h(
    "button.entry",
    { key: name, onclick: () => select(name) },
    h("span.grow", {}, h("b", {}, titleOf(name)), h("small", {}, notes.join(" · ") || piece.card?.subtitle)),
    piece.card?.has_acted && h("span.tag", {}, t("page-has-acted")),
    icon("forward"),
  );
}

/** @param {string} name */
function pieceCard(name) {
  const piece = box.state.pieces[name];
  const { card } = piece;
  const tags = [card?.has_acted && t("page-has-acted"), card?.badge, ...(card?.tags ?? [])].filter(Boolean);
  const choices = currentPrompt().choices.filter((choice) => choice.piece === name && !choice.at);
  const note = whereabouts(piece);
  inspect(name);
  return [
    h(
      "div.row.card-head",
      {},
      h(
        "div.grow",
        {},
        h("h2", {}, emblem(box.plan.pieces[name]?.side), " ", titleOf(name)),
        h("p.quiet", {}, card?.subtitle),
      ),
      iconButton("close", t("page-all-pieces"), {
        class: "bare",
        onclick: () => update({ selected: null }),
      }),
    ),
    choices.length > 0 && h("div.buttons.offers", {}, choices.map(offered)),
    statsView(name, card?.stats ?? []),
    (note || tags.length > 0) &&
      h(
        "p.tags",
        {},
        note && h("span.tag", { class: isLost(piece) && "doubtful" }, note),
        tags.map((tag) => h("span.tag", {}, tag)),
      ),
    cardRow(picturesIn(...(card?.tags ?? []))),
    (card?.notes ?? []).map((text) => h("p.quiet", {}, text)),
    targets.view(),
    inspections.refusal && h("p.quiet", {}, inspections.refusal),
    card && mayPlay() && offerButtons(card),
    h("div.buttons", {}, handButtons(name, piece)),
  ];
}

/**
 * @param {string} name
 * @param {Piece} piece
 */
function handButtons(name, piece) {
  const simulate = async () => {
    const pose = await askForPose(name);
    if (pose) await moveSimulated(name, pose);
  };
  const measure = () => update({ tab: "measure", ends: [name, null], selected: null });
  return [
    poseOf(piece) && h("button", { onclick: measure }, icon("dividers"), t("page-measure-from")),
    mayPlay() &&
      (poseOf(piece) || piece.movable) &&
      h("button", { onclick: () => placeByHand(name) }, t("page-place-by-hand")),
    maySimulate() && poseOf(piece) && h("button.simulate", { onclick: simulate }, t("page-move-model")),
  ];
}

/**
 * What to say of a piece that the camera does not see where it is drawn.
 * @param {Piece} piece
 */
function whereabouts({ status, lost_for_s }) {
  const age = duration((lost_for_s ?? 0) + (Date.now() - box.receivedAt) / 1000);
  if (status === "hidden") return t("page-hidden", { age });
  if (status === "gone") return t("page-gone", { age });
  if (status === "by_hand") return t("page-by-hand");
  if (status === "unseen" && box.state.box.camera) return t("page-unseen");
  return status === "off" ? t("page-off-mat") : null;
}
