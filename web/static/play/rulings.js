// Lists of rulings, one open at a time. The chart draws the open one's deciding lines.

import { get } from "../lib/api.js";
import { attempt, openSheet } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { inlineForm } from "./actions.js";
import { rulingCard } from "./ruling-card.js";
import { mayPlay, redraw, titleOf } from "./store.js";

/** @import { Form, Ruling } from "../lib/types.js" */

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

  /** @param {{picture?: string | null, mayOverrule?: boolean}} options */
  view({ picture, mayOverrule = true } = {}) {
    return this.#keys().map((key, index) => {
      const [ruling, isOpen] = [this.#rulings[index], key === this.#chosen];
      const toggle = (/** @type {Event} */ event) => {
        const summary = /** @type {Element} */ (event.currentTarget);
        this.#chosen = isOpen ? null : key;
        redraw();
        if (!isOpen) requestAnimationFrame(() => summary.scrollIntoView({ block: "start" }));
      };
      const more = [
        ruling.keep_picture && picture && evidence(picture),
        mayOverrule && overruleButton(ruling),
      ];
      return rulingCard(ruling, { key, isOpen, toggle, more });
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

/** @param {Ruling} ruling */
export function overruleButton({ pair }) {
  const onclick = () => pair && attempt(() => overrule(...pair));
  return (
    pair && mayPlay() && h("button.overrule", { "aria-haspopup": "dialog", onclick }, t("page-overrule"))
  );
}

/**
 * @param {string} firer
 * @param {string} target
 */
async function overrule(firer, target) {
  /** @type {{forms: Form[]}} */
  const { forms } = await get("/api/overrule", { firer, target });
  openSheet(t("page-overrule-title"), ({ close }) => [
    h("p.quiet", {}, t("page-overrule-help", { firer: titleOf(firer), target: titleOf(target) })),
    forms.map((form) => inlineForm(form, close)),
  ]);
}
