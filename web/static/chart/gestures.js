// Turns fingers, the wheel and the keyboard into taps, drags, pans and zooms. All points are pixels.

import { distance, middleOf } from "./geometry.js";

/** @import { Point } from "../lib/types.js" */
/**
 * @typedef {{move(to: Point): void, drop(): void, cancel(): void}} Drag
 * @typedef {object} Listener
 * @property {(at: Point) => void} tap
 * @property {(at: Point) => Drag | undefined} grab Asked as a finger starts to slide. With no drag, it pans.
 * @property {(from: Point, to: Point, factor?: number) => void} carry
 */

const SLOP_PX = 6;
const KEY_STEP_PX = 40;
/** @type {Record<string, [number, number, number]>} */
const KEYS = {
  ArrowLeft: [1, 0, 1],
  ArrowRight: [-1, 0, 1],
  ArrowUp: [0, 1, 1],
  ArrowDown: [0, -1, 1],
  "+": [0, 0, 1.4],
  "=": [0, 0, 1.4],
  "-": [0, 0, 1 / 1.4],
};

/**
 * @param {HTMLElement} element
 * @param {Listener} listener
 */
export function listenForGestures(element, listener) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {Drag | undefined} */
  let drag;
  let isTap = false;

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  function pixelOf(event) {
    const { left, top } = element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  element.onpointerdown = (event) => {
    if (event.button) return;
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pixelOf(event));
    isTap = fingers.size === 1;
    drag?.cancel();
    drag = undefined;
  };

  element.onpointermove = (event) => {
    const [from, to] = [fingers.get(event.pointerId), pixelOf(event)];
    if (!from || (isTap && distance(from, to) < SLOP_PX)) return;
    if (isTap) drag = listener.grab(from);
    isTap = false;
    const other = [...fingers.values()].find((finger) => finger !== from);
    fingers.set(event.pointerId, to);
    if (drag) drag.move(to);
    else if (!other) listener.carry(from, to);
    else {
      const factor = distance(to, other) / distance(from, other);
      if (factor && Number.isFinite(factor))
        listener.carry(middleOf([from, other]), middleOf([to, other]), factor);
    }
  };

  element.onpointerup = element.onpointercancel = (event) => {
    if (!fingers.delete(event.pointerId)) return;
    if (event.type === "pointercancel") drag?.cancel();
    else if (isTap) listener.tap(pixelOf(event));
    else drag?.drop();
    drag = undefined;
  };

  element.onwheel = (event) => {
    event.preventDefault();
    listener.carry(pixelOf(event), pixelOf(event), Math.exp(-event.deltaY / 400));
  };

  element.onkeydown = (event) => {
    if (!(event.key in KEYS) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const [right, down, factor] = KEYS[event.key];
    const [x, y] = [element.clientWidth / 2, element.clientHeight / 2];
    listener.carry([x, y], [x + right * KEY_STEP_PX, y + down * KEY_STEP_PX], factor);
  };
}
