// Lists of rulings, one open at a time. The chart draws the open one's deciding lines.

import { get } from "../lib/api.js";
import { attempt, openSheet } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { inlineForm } from "./actions.js";
import { Lookup } from "./lookup.js";
import { rulingCard } from "./ruling-card.js";
import { box, currentPrompt, mayPlay, redraw, showTab, titleOf, update } from "./store.js";

/** @import { Choice, Form, Ruling } from "../lib/types.js" */

export class RulingList {
  #topic = "";
  /** @type {string | null | undefined} Undefined until the player opens or closes one. */
  #chosen;
  /** @type {Ruling[]} */
  #rulings = [];
  #opensLone;

  /** @param {{opensLone: boolean}} options Whether a ruling that has the list to itself starts open. */
  constructor({ opensLone }) {
    this.#opensLone = opensLone;
  }

  /**
   * @param {string} topic What the rulings are about. The player's choice lasts as long as this does.
   * @param {Ruling[]} rulings
   */
  about(topic, rulings) {
    if (topic !== this.#topic) this.#chosen = undefined;
    [this.#topic, this.#rulings] = [topic, rulings];
    if (this.#chosen === undefined && this.#opensLone && rulings.length === 1) this.#chosen = this.#keys()[0];
    return this;
  }

  /** @returns {Ruling | undefined} */
  get open() {
    return this.#rulings[this.#keys().indexOf(this.#chosen ?? "")];
  }

  /** The lines of the open ruling, else of the first. */
  get shapes() {
    return (this.open ?? this.#rulings.at(0))?.shapes ?? [];
  }

  /**
   * @param {{picture?: string | null, revision?: number, undone?: boolean}} [logged] For rulings that
   *   have been made: the picture that was kept, and their entry. Others get the camera's present view.
   * @param {import("./said.js").Said} [said] A closed ruling leaves out a verdict that has been said.
   */
  view(logged, said) {
    return this.#keys().map((key, index) => {
      const [ruling, isOpen] = [this.#rulings[index], key === this.#chosen];
      const toggle = (/** @type {Event} */ event) => {
        const summary = /** @type {Element} */ (event.currentTarget);
        this.#chosen = isOpen ? null : key;
        redraw();
        if (!isOpen) requestAnimationFrame(() => summary.scrollIntoView({ block: "start" }));
      };
      const more = logged
        ? [
            ruling.keep_picture && logged.picture && evidence(logged.picture),
            !logged.undone && overruleButton(ruling, logged.revision),
          ]
        : disputeTools(ruling);
      const isTold = said?.covers(ruling.verdict) && !isOpen;
      said?.rest(ruling.verdict);
      return rulingCard(ruling, { key, isOpen, isTold, toggle, more });
    });
  }

  #keys() {
    const names = this.#rulings.map(({ pair, title }) => JSON.stringify(pair ?? title));
    return names.map((name, index) => name + names.slice(0, index).filter((other) => other === name).length);
  }
}

/** @param {string} picture */
function evidence(picture) {
  // The box keeps a bounded number of pictures, and none while its camera is down.
  const onerror = (/** @type {Event} */ event) =>
    /** @type {Element} */ (event.target).parentElement?.toggleAttribute("hidden", true);
  const image = h("img.evidence", { src: picture, alt: t("page-evidence"), onerror });
  return h("a", { key: picture, href: picture, target: "_blank" }, image);
}

/**
 * The camera's view of the two pieces now, fetched again when the game or the ruling changes.
 * @param {Ruling} ruling
 */
function livePicture({ pair, reasons }) {
  if (!pair || !box.state.box.camera) return null;
  const at = [box.state.revision, reasons.at(0)?.text].join(" ");
  return evidence(`/api/pair.jpg?${new URLSearchParams({ from: pair[0], to: pair[1], at })}`);
}

/**
 * What settles a dispute about a ruling on the table as it stands: the players' word, and the picture.
 * @param {Ruling} ruling
 */
export const disputeTools = (ruling) => [livePicture(ruling), overruleButton(ruling)];

/**
 * Opens the ruling behind a choice. It follows the game, even once a correction has removed the choice.
 * @param {Choice} choice
 */
export function explain({ label, ruling }) {
  /** @type {Lookup<{rulings: Ruling[]}>} */
  const inspection = new Lookup();
  const { pair } = ruling ?? {};
  const current = () => {
    const offered = currentPrompt().choices.find((choice) => choice.label === label)?.ruling;
    if (offered || !pair) return offered;
    const found = inspection.read("/api/inspect", { piece: pair[0] }, box.state.version);
    return found?.rulings.find((other) => other.pair?.[1] === pair[1]);
  };
  openSheet(label, () => {
    const now = current();
    return now ? rulingCard(now, { more: disputeTools(now) }) : h("p.quiet", {}, t("page-not-on-offer"));
  });
}

/**
 * @param {Ruling} ruling
 * @param {number} [revision] The entry of the log that it stands in.
 */
function overruleButton({ pair }, revision) {
  const onclick = () => pair && attempt(() => overrule(...pair, revision));
  return (
    pair && mayPlay() && h("button.overrule", { "aria-haspopup": "dialog", onclick }, t("page-overrule"))
  );
}

/**
 * @param {string} firer
 * @param {string} target
 * @param {number} [revision]
 */
async function overrule(firer, target, revision) {
  /** @type {{forms: Form[], caution: string | null}} */
  const { forms, caution } = await get("/api/overrule", { firer, target, ...(revision && { revision }) });
  openSheet(t("page-overrule-title"), ({ close }) => {
    // From the log, the player goes back to the present, where the box says what came of it.
    const done = () => (close(), revision && (update({ past: null }), showTab("play")));
    return [
      h("p.quiet", {}, t("page-overrule-help", { firer: titleOf(firer), target: titleOf(target) })),
      caution && h("p.notice", {}, caution),
      forms.map((form) => inlineForm(form, done)),
    ];
  });
}
