// Plays on the page what the box's ring of lights is playing.

import { towards } from "../chart/geometry.js";
import { h, render } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import { Lit } from "../lib/types.js" */

const RADIUS = 40;

export class RingMirror {
  /** @type {Lit | undefined} */
  #lit;
  /** @type {Element | undefined} */
  #host;
  #startedAt = 0;
  #timer = 0;

  /** @param {Lit} lit */
  follow(lit) {
    if (lit.serial === this.#lit?.serial) return;
    [this.#lit, this.#startedAt] = [lit, performance.now()];
    this.#play();
  }

  /** @param {Element} host It plays for as long as this is on the page. */
  showIn(host) {
    this.#host = host;
    this.#play();
  }

  #play() {
    clearTimeout(this.#timer);
    if (!this.#lit || !this.#host?.isConnected) return;
    const { palette, leds } = this.#lit;
    const { text, lights, leftS } = stepAt(this.#lit, (performance.now() - this.#startedAt) / 1000);
    const lamps = [...lights].map((light, index) => {
      const [cx, north] = towards([0, 0], (index * 360) / leds, RADIUS);
      const lamp = { cx, cy: -north, r: Math.min(4.5, 105 / leds) };
      return h("circle", light === "." ? lamp : { ...lamp, class: "lit", style: { color: palette[light] } });
    });
    render(
      this.#host,
      h(
        "svg",
        { viewBox: "-50 -50 100 100", "aria-hidden": true },
        lamps,
        h("text", { y: -22 }, t("page-point-n")),
      ),
      h("figcaption", {}, text),
    );
    this.#timer = setTimeout(() => this.#play(), Math.max(leftS, 0.03) * 1000);
  }
}

/**
 * The cue plays once, and then the rest for ever.
 * @param {Lit} lit
 * @param {number} elapsedS
 */
function stepAt({ cue, rest }, elapsedS) {
  const [first, looped] = [cue, rest].map((part) =>
    part.flatMap(({ text, steps }) => steps.map((step) => ({ ...step, text }))),
  );
  const [cueS, restS] = [first, looped].map((steps) => steps.reduce((sum, { seconds }) => sum + seconds, 0));
  let leftS = elapsedS < cueS ? -elapsedS : -((elapsedS - cueS) % restS);
  const step = (elapsedS < cueS ? first : looped).find(({ seconds }) => (leftS += seconds) > 0) ?? looped[0];
  return { ...step, leftS };
}
