// Line drawings on a 24-unit square.

import { h } from "./dom.js";

const PATHS = {
  anchor:
    "M12 8a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5v13M8 11h8M4 14c0 4 4 7 8 7s8-3 8-7M4 14l2.5 2M20 14l-2.5 2",
  arrow: "M12 20V4M6 10l6-6 6 6",
  back: "M15 5l-7 7 7 7",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 16a3 3 0 1 0 0-6 3 3 0 0 0 0 6",
  close: "M6 6l12 12M18 6L6 18",
  die: "M12 2l9 5v10l-9 5-9-5V7zM3 7l9 5 9-5M12 12v10M12 7h.01M6 12.5h.01M9 16.5h.01M16.5 14.5h.01",
  dividers: "M12 2v2a2 2 0 1 0 0 4 2 2 0 0 0 0-4M11 8L5 21M13 8l6 13M7 14c3 2 7 2 10 0",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 12h.01",
  flag: "M5 21V3M5 4h14l-4 4.5 4 4.5H5",
  forward: "M9 5l7 7-7 7",
  globe: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  lamp: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  wheel: "M12 18a6 6 0 1 0 0-12 6 6 0 0 0 0 12M12 2v20M2 12h20M5 5l14 14M19 5L5 19",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  pen: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  phone: "M7 3h10v18H7zM11 18h2",
  plus: "M5 12h14M12 5v14",
  question: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 18.5v.01",
  ring: "M12 20a8 8 0 1 0 0-16 8 8 0 0 0 0 16M12 15a3 3 0 1 0 0-6 3 3 0 0 0 0 6",
  ship: "M3 16h18l-3 5H6zM12 16V2c4 3 6 7 6 11h-6M9 6c-1 3-2 5-4 7h4z",
  speaker: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  taller: "M12 3v18M8 7l4-4 4 4M8 17l4 4 4-4",
  tick: "M5 13l5 5 9-11",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  turn: "M19 12a7 7 0 1 1-3-5.7L19 9M19 4v5h-5",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.01",
  wifi: "M2 9a15 15 0 0 1 20 0M5.5 12.5a10 10 0 0 1 13 0M9 16a5 5 0 0 1 6 0M12 19.5v.01",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * @param {IconName} name
 * @param {string} [transform] A CSS transform.
 */
export function icon(name, transform) {
  const attributes = { viewBox: "0 0 24 24", "aria-hidden": true, style: { transform } };
  return h("svg.icon", attributes, h("path", { d: PATHS[name] }));
}

/**
 * @param {IconName} name
 * @param {string} label What a screen reader says.
 * @param {import("./dom.js").Attributes} attributes
 * @param {string} [transform]
 */
export function iconButton(name, label, attributes, transform) {
  const named = { type: "button", "aria-label": label, title: label, ...attributes };
  return h("button.round", named, icon(name, transform));
}
