// Small things that many screens show.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { saveFile } from "../lib/downloads.js";
import { icon } from "../lib/icons.js";
import { act, API, fetchBlob, guide } from "./store.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { IconName } from "../lib/icons.js" */

/** @param {string} text */
export const lead = (text) => h("p.lead", {}, text);

/** @param {string} text */
export const notice = (text) => h("p.notice", {}, icon("warning"), h("span", {}, text));

/** @param {string} text */
export const allWell = (text) => h("p.notice.well", {}, icon("tick"), h("span", {}, text));

/**
 * A screen reader is told when these change.
 * @param {Child[]} children
 */
export const findings = (...children) => h("div.findings.stack", { role: "status" }, children);

/** What the camera has to complain of. */
export const cameraNotices = () => [guide.fault, ...guide.advice].map((text) => text && notice(text));

/**
 * In the demo, a button that does what a hand would.
 * @param {string} label
 * @param {() => Promise<unknown>} work
 */
export function simulatedHand(label, work) {
  return guide.simulated && h("button.pretend", { onclick: act(work) }, label);
}

/**
 * A row that leads somewhere.
 * @param {Record<string, any>} link Its `href`, or its `onclick`.
 * @param {Child} picture
 * @param {string} title
 * @param {Child} detail
 * @param {IconName} sign
 */
export function entry(link, picture, title, detail, sign = "forward") {
  const words = h("span.grow", {}, h("b", {}, title), detail && h("small", {}, detail));
  return h(link.href ? "a.button.entry" : "button.entry", link, picture, words, icon(sign));
}

/**
 * @param {string[]} parts
 * @param {Record<string, string | string[]>} more
 */
export function pdfLink(parts, more = {}) {
  const entries = Object.entries({ part: parts, ...more });
  const query = new URLSearchParams(entries.flatMap(([key, all]) => [all].flat().map((one) => [key, one])));
  const href = `${API}/print.pdf?${query}`;
  return {
    href,
    onclick: (/** @type {Event} */ event) => (
      event.preventDefault(),
      act(() => download(href, `weathergage-${parts[0]}.pdf`))(event)
    ),
  };
}

/**
 * Fetched by script, so that a refusal is shown on the page rather than saved as a file.
 * @param {string} href
 * @param {string} name
 */
async function download(href, name) {
  const file = await fetchBlob(href);
  if (!file) return get(href); // which raises the refusal in words
  saveFile(file, name);
}

/**
 * @template Value
 * @param {string} legend
 * @param {{value: Value, label: string}[]} options
 * @param {Value} current
 * @param {(value: Value) => (event: Event) => unknown} choose Makes the handler for each.
 */
export function segments(legend, options, current, choose) {
  const buttons = options.map(({ value, label }) =>
    h("button", { type: "button", "aria-pressed": value === current, onclick: choose(value) }, label),
  );
  return h("fieldset", {}, h("legend", {}, legend), h("div.segments", {}, buttons));
}

/**
 * @param {string} label
 * @param {IconName} sign
 * @param {Record<string, any>} attributes Of the input, and `class` for the button.
 * @param {(file: File) => Promise<unknown>} take
 */
export function filePicker(label, sign, { class: look, ...attributes }, take) {
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    const [file] = input.files ?? [];
    if (file) act(() => take(file).finally(() => (input.value = "")))(event);
  };
  const input = h("input", { type: "file", ...attributes, onchange });
  return h("label.button.file", { class: look }, icon(sign), h("span", {}, label), input);
}
