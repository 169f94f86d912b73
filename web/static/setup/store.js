// What every screen shares: how far set-up has got, and a way to draw the page again.

import { get } from "../lib/api.js";
import { attempt } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";

/** @import { Guide } from "./types.js" */

export const API = "/api/setup";

export const guide = /** @type {Guide} */ ({});

/** Any other phone may use only the photo page, and is never told how set-up stands. */
export const isOwner = byId("setup").dataset.owner === "true";

const PATIENCE_MS = 60_000;

let draw = () => {};
let deedsDone = 0;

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
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  return fetch(path, { signal: stop.signal })
    .then((reply) => (reply.ok ? reply.blob() : null))
    .catch(() => null)
    .finally(() => clearTimeout(timer));
}

/**
 * Asks again for a screen's state. An answer that a button's own has overtaken is dropped.
 * @param {string} path
 * @param {(state: any) => unknown} take
 */
export async function recheck(path, take) {
  const before = deedsDone;
  const state = await get(path);
  if (deedsDone === before) take(state);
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
      deedsDone++;
      if (isOwner) await refreshGuide();
    }).finally(() => button.removeAttribute("aria-busy"));
    redraw();
  };
}

/**
 * @param {string} path
 * @param {Record<string, string | null | undefined>} query Entries with no value are left out.
 * @param {string[][]} repeated More entries, whose names may repeat.
 */
export function address(path, query, repeated = []) {
  const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, value]]));
  given.push(...repeated);
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}
