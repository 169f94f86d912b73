// Something that a view fetches from the box as it is drawn, and keeps fresh.

import { ApiError, get } from "../lib/api.js";
import { redraw } from "./store.js";

const RETRY_MS = 3000;

/** @template Answer */
export class Lookup {
  /** @type {Answer | undefined} The latest answer, whatever the question. */
  latest;
  /** @type {string | undefined} */
  refusal;
  #answered = "";
  #asked = "";
  #isBusy = false;

  /**
   * The answer so far. It is asked for again, one request at a time, when the address or the stamp changes.
   * @param {string} path
   * @param {Record<string, string | number>} query
   * @param {unknown} stamp
   */
  read(path, query, stamp) {
    const question = JSON.stringify([path, query]);
    if (!this.#isBusy && this.#asked !== question + stamp) {
      this.#asked = question + stamp;
      this.#fetch(path, query, question);
    }
    return this.#answered === question ? this.latest : undefined;
  }

  /**
   * @param {string} path
   * @param {Record<string, string | number>} query
   * @param {string} question
   */
  async #fetch(path, query, question) {
    this.#isBusy = true;
    try {
      [this.latest, this.refusal] = [await get(path, query), undefined];
      this.#answered = question;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      [this.latest, this.refusal] = [undefined, error.message];
      const mayPass = error.status === 0 || error.status >= 429;
      if (mayPass) setTimeout(() => ((this.#asked = ""), redraw()), RETRY_MS);
    }
    this.#isBusy = false;
    redraw();
  }
}
