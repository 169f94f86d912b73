// A command with blanks. What has been entered outlives any redrawing, until the box accepts it.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { control, finished, isTapped, lack } from "./inputs.js";

/** @import { Command, Form, Input } from "../lib/types.js" */

/** @type {Map<string, Record<string, unknown>>} */
const drafts = new Map();
/** @type {Set<string>} The forms that were confirmed unfinished, and so say what they lack. */
const refused = new Set();

/** @param {Form} form */
export const formKey = (form) => JSON.stringify([form.command, form.inputs.map(({ key }) => key)]);

/**
 * How many taps fill it in; Infinity if it needs more than taps.
 * @param {Form} form
 */
export function tapsFor({ inputs }) {
  const taps = (/** @type {Input} */ input) => (input.kind === "dice" ? input.count : 1);
  return inputs.reduce((sum, input) => sum + (isTapped(input) ? taps(input) : Infinity), 0);
}

/**
 * The last tap sends a form that is all taps, unless it came with values that may be left as they are.
 * Poses are left for `submit` to ask for, on the chart.
 * @param {Form} form
 * @param {(command: Command) => Promise<boolean>} submit
 * @param {() => void} redraw
 */
export function formView(form, submit, redraw) {
  const key = formKey(form);
  const inputs = form.inputs.filter((input) => input.kind !== "pose");
  const hasPresets =
    inputs.length > 1 && inputs.some((input) => input.kind === "number" && input.now !== null);
  const sendsItself = tapsFor(form) > 0 && tapsFor(form) < Infinity && !hasPresets;
  const values = () => inputs.map((input) => [input.key, finished(input, drafts.get(key)?.[input.key])]);
  const isComplete = () => values().every(([, value]) => value !== undefined);

  async function send() {
    if (isComplete() && (await submit({ ...form.command, ...Object.fromEntries(values()) })))
      for (const kept of [drafts, refused]) kept.delete(key);
    redraw();
  }

  const controls = inputs.map((input) => {
    const entered = drafts.get(key)?.[input.key];
    const isLacking = refused.has(key) && finished(input, entered) === undefined;
    /** @type {(name: string, value: unknown) => void} */
    const keep = (name, value) => (drafts.set(key, { ...drafts.get(key), [name]: value }), redraw());
    const set = (/** @type {unknown} */ value) => (keep(input.key, value), sendsItself && send());
    const sought = `${input.key} sought`;
    const text = String(drafts.get(key)?.[sought] ?? "");
    return [
      control(input, entered, set, { text, change: (typed) => keep(sought, typed) }),
      isLacking && h("p.lack", { key: input.key, role: "alert" }, lack(input, entered)),
    ];
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const element = /** @type {Element} */ (event.currentTarget);
    if (!isComplete()) refused.add(key);
    requestAnimationFrame(() => element.querySelector(".lack")?.scrollIntoView({ block: "nearest" }));
    send();
  };
  const action = t(inputs.length < form.inputs.length ? "page-to-chart" : "page-confirm");
  return h(
    "form.stack",
    { key, "aria-label": form.label, onsubmit },
    controls,
    !sendsItself && h("button.primary", {}, action),
  );
}
