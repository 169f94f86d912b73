// Keeps a screen from saying a thing twice.

import { plain } from "../lib/words.js";

/** @import { Call } from "../lib/types.js" */

/** Fewer words than this, such as a name or a number, may well stand twice for two reasons. */
const TELLING_WORDS = 3;

/** Between spaces, so that only whole words match. */
const wordsOf = (/** @type {string} */ text) =>
  ` ${plain(text)
    .match(/[\p{L}\p{N}+]+/gu)
    ?.join(" ")} `;
const sentencesOf = (/** @type {string} */ text) => text.replace(/([.?!]) (?=\p{Lu})/gu, "$1\n").split("\n");

/** What a screen has said so far, beginning with the call. */
export class Said {
  /** @type {string[]} */
  #sentences = [];
  /** @type {string[]} The written forms of what the call says in other words. */
  #reworded;

  /** @param {Call | null} call */
  constructor(call) {
    this.#reworded = (call?.written ?? []).map(wordsOf);
    this.rest(call?.text ?? "");
  }

  /**
   * The sentences of a text that are new, which from now on count as said.
   * @param {string} text
   */
  rest(text) {
    const isReworded = this.#reworded.includes(wordsOf(text));
    const fresh = sentencesOf(text).filter((sentence) => !this.#has(wordsOf(sentence), isReworded));
    this.#sentences.push(...fresh.map(wordsOf));
    return fresh.join(" ");
  }

  /**
   * Whether the gist has been given, if not every figure.
   * @param {string} text
   */
  covers(text) {
    const isCovered = (/** @type {string} */ words) => this.#reworded.includes(words) || this.#has(words);
    return this.#reworded.includes(wordsOf(text)) || sentencesOf(text).map(wordsOf).every(isCovered);
  }

  /**
   * @param {string} words
   * @param {boolean} [mayBeSpelt] Whether its figures were said as words.
   */
  #has(words, mayBeSpelt) {
    if (mayBeSpelt) {
      const spelt = new RegExp(
        `^${words.replaceAll("+", "\\+").replace(/ \d+( \d+)?(?= )/g, "( \\S+){1,4}")}$`,
      );
      if (this.#sentences.some((said) => spelt.test(said))) return true;
    }
    const isTelling = words.trim().split(" ").length >= TELLING_WORDS;
    return this.#sentences.some((said) => (isTelling ? said.includes(words) : said === words));
  }
}
