// What the box has said, and what this phone is looking at.

/** @import { Plan, Point, Pose, Prompt, State } from "../lib/types.js" */
/**
 * @typedef {"play" | "pieces" | "measure" | "log" | "box"} Tab
 * @typedef {{piece: string, pose: Pose}} Hold
 */

/** Filled in before the first drawing. `lastHeard` is set while the box is out of reach. */
export const box =
  /** @type {{state: State, plan: Plan, receivedAt: number, lastHeard: number | null}} */ ({});

export const wide = matchMedia("(min-width: 56rem) and (min-height: 36rem)");

export const ui = {
  tab: /** @type {Tab} */ ("play"),
  /** The piece whose card is open. */
  selected: /** @type {string | null} */ (null),
  /** Which prompt to show, when several seats are asked at once. */
  promptKey: "",
  /** The prompt that this phone has asked for a hint about. */
  hintFor: "",
  /** The place that has been tapped, of those that the prompt offers. */
  spot: /** @type {Point | null} */ (null),
  /** A piece that is being placed by hand. */
  placing: /** @type {(Hold & {done(pose: Pose | null): void}) | null} */ (null),
  /** A piece of the simulated table, where the finger has it and the camera has yet to see it. */
  carried: /** @type {(Hold & {isDropped?: boolean}) | null} */ (null),
  /** The piece that was last touched on the chart. */
  touched: /** @type {string | null} */ (null),
  /** The two ends to measure between. */
  ends: /** @type {(string | Point | null)[]} */ ([null, null]),
  /** The entry of the log that the chart has gone back to. */
  past: /** @type {number | null} */ (null),
  isChartTall: false,
};

const changes = new EventTarget();

/** @param {() => void} listener */
export function onChange(listener) {
  changes.addEventListener("change", listener);
}

/** @param {Partial<typeof ui>} change */
export function update(change = {}) {
  Object.assign(ui, change);
  changes.dispatchEvent(new Event("change"));
}

export const redraw = () => update();

/** @param {Tab} tab */
export function showTab(tab) {
  ui.placing?.done(null);
  update({ tab, selected: null, past: null });
}

/** The tab that is open. A wide screen always shows the prompt, and another tab beside it. */
export const openTab = () => (wide.matches && ui.tab === "play" ? "pieces" : ui.tab);

/** The game's own questions for this phone. */
export const ownPrompts = () => box.state.prompts.filter((prompt) => !prompt.aside);

/** @returns {Prompt} */
export function currentPrompt() {
  const own = ownPrompts();
  return own.find(({ key }) => key === ui.promptKey) ?? own[0] ?? box.state.prompt;
}

/** @param {string | null} name */
export const seatNamed = (name) => box.state.seats.find((seat) => seat.name === name);

/** @param {string} name */
export const titleOf = (name) => box.state.pieces[name]?.card?.title ?? name;

/** Whether this phone can change the game. */
export const mayPlay = () => box.state.you.may_act && box.state.game_id !== null;

export const maySimulate = () => box.state.you.may_act && box.state.box.simulated;
