// The straightened camera picture under the chart, fetched afresh at a gentle rate.

import { prefer, preference } from "../lib/preferences.js";
import { box, redraw } from "./store.js";

const REST_MS = 1500;

/** @type {string | null} */
let shown = null;
let [version, isResting] = [-1, false];

export const showsPicture = () => box.state.box.camera && preference("picture") === "on";

export function togglePicture() {
  prefer("picture", showsPicture() ? "off" : "on");
  redraw();
}

export function picture() {
  if (!showsPicture()) return null;
  if (!isResting && version !== box.state.version) fetchPicture();
  return shown;
}

async function fetchPicture() {
  [version, isResting] = [box.state.version, true];
  const blob = await fetch("/api/picture.jpg")
    .then((reply) => (reply.ok ? reply.blob() : null))
    .catch(() => null);
  if (shown) URL.revokeObjectURL(shown);
  shown = blob && URL.createObjectURL(blob);
  redraw();
  setTimeout(() => ((isResting = false), redraw()), REST_MS);
}
