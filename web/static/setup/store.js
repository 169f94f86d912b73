// What every screen shares: how far set-up has got, and a way to draw the page again.

import { get } from "../lib/api.js";
import { attempt } from "../lib/dialogs.js";

/** @import { Guide } from "./types.js" */

export const API = "/api/setup";

export const guide = /** @type {Guide} */ ({});

let draw = () => {};

export const redraw = () => draw();

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

export async function refreshGuide() {
  Object.assign(guide, await get(`${API}/guide`));
}

/**
 * @param {string} path
 * @returns {Promise<Blob | null>} Null when the box refuses, or does not answer.
 */
export function fetchBlob(path) {
  return fetch(path)
    .then((reply) => (reply.ok ? reply.blob() : null))
    .catch(() => null);
}

/**
 * A handler for a button that asks something of the box. A second tap meanwhile does nothing.
 * @param {() => Promise<unknown>} work
 */
export function act(work) {
  return async (/** @type {Event} */ event) => {
    const button = /** @type {HTMLElement} */ (event.currentTarget);
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    await attempt(async () => {
      await work();
      await refreshGuide();
    }).finally(() => button.removeAttribute("aria-busy"));
    redraw();
  };
}

/**
 * @param {string} path
 * @param {Record<string, string | null | undefined>} query Entries with no value are left out.
 */
export function address(path, query) {
  const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, value]]));
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}
