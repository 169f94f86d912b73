// Keeps the page still under a finger.

/** How long after a button changes its meaning a tap was most likely meant for the old one. */
const SETTLE_MS = 350;
const LONGEST_HOLD_MS = 4000;
/** A touch screen sends its click a moment after the finger lifts. */
const CLICK_DELAY_MS = 120;

/**
 * Wraps the page's drawing, so that it waits while a button is held and runs once for a burst of changes.
 * @param {() => void} draw
 */
export function whenUntouched(draw) {
  let [isHeld, isDue, timer] = [false, false, 0];

  function flush() {
    if (isHeld || !isDue) return;
    isDue = false;
    draw();
  }

  /** @param {number} delayMs */
  function releaseIn(delayMs) {
    clearTimeout(timer);
    timer = setTimeout(() => ((isHeld = false), flush()), delayMs);
  }

  addEventListener("pointerdown", ({ target }) => {
    isHeld = target instanceof Element && target.closest("button, a") !== null;
    releaseIn(LONGEST_HOLD_MS);
  });
  addEventListener("pointerup", () => releaseIn(CLICK_DELAY_MS));
  addEventListener("pointercancel", () => releaseIn(0));
  addEventListener("click", () => ((isHeld = false), flush()));
  return () => {
    isDue = true;
    queueMicrotask(flush);
  };
}

/** @type {Map<string, {meaning: string, timer: number}>} */
const groups = new Map();

/**
 * When a group of buttons changes its meaning, it takes no taps for a moment: two people pressing at
 * once must advance one step.
 * @param {"answers" | "notices"} group
 * @param {unknown} meaning
 */
export function settle(group, meaning) {
  const [before, now] = [groups.get(group), JSON.stringify(meaning)];
  if (before?.meaning === now) return;
  const name = `settling-${group}`;
  document.body.classList.toggle(name, Boolean(before));
  clearTimeout(before?.timer);
  groups.set(group, {
    meaning: now,
    timer: setTimeout(() => document.body.classList.remove(name), SETTLE_MS),
  });
}
