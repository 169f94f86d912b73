// What the editor adds for a file that is a whole game: its trial shot, its text, and naming a copy.

import { openSheet } from "../lib/dialogs.js";
import { byId, h, valueOf } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { TrialShot } from "./trial.js";

/** @import { Form } from "./form/form.js" */
/** @import { Fault } from "./types.js" */

const LINE_REM = 1.25;

/**
 * @param {string} route
 * @param {() => Form} form The one in use, whose value is a string while it is edited as text.
 */
export function trialFor(route, form) {
  const isText = () => typeof form().value === "string";
  return new TrialShot(route, {
    draft: () => ({ [isText() ? "text" : "value"]: form().sendable }),
    told(fault, phrases = {}) {
      form().phrases = phrases;
      form().note(isText() ? undefined : fault);
    },
    reveal: (fault) => (isText() ? selectLine(fault) : form().refuse(fault.text, fault.field)),
  });
}

/** @param {Form} form */
export function textArea(form) {
  const lines = form.value.split("\n");
  const area = h("textarea", {
    id: "file-text",
    value: form.value,
    rows: lines.length + 1,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    "aria-label": t("editor-as-text"),
    oninput: (/** @type {Event} */ event) => form.change(valueOf(event), ["text"]),
  });
  const numbers = lines.map((/** @type {string} */ _, /** @type {number} */ n) => n + 1).join("\n");
  const style = { "line-height": `${LINE_REM}rem` };
  return [form.refusalAt([]), h("div.source", { style }, h("pre", { "aria-hidden": true }, numbers), area)];
}

/** @param {Fault} fault */
function selectLine({ line }) {
  const area = /** @type {HTMLTextAreaElement} */ (byId("file-text"));
  const [lines, index] = [area.value.split("\n"), Number(line ?? 1) - 1];
  const start = lines.slice(0, index).reduce((length, one) => length + one.length + 1, 0);
  area.focus({ preventScroll: true });
  area.setSelectionRange(start, start + (lines[index]?.length ?? 0));
  const down = area.getBoundingClientRect().top + index * parseFloat(getComputedStyle(area).lineHeight);
  scrollBy(0, down - innerHeight / 3);
}

/**
 * @param {number} longest
 * @returns {Promise<string>} Empty, if the player thought better of it.
 */
export async function nameOfCopy(longest) {
  let [typed, agreed] = ["", false];
  await openSheet(t("editor-make-own"), ({ close }) => {
    const onsubmit = (/** @type {Event} */ event) => (event.preventDefault(), (agreed = true), close());
    const oninput = (/** @type {Event} */ event) => (typed = valueOf(event));
    const input = h("input", { required: true, autofocus: true, maxlength: longest, oninput });
    const name = h("label.field", {}, t("editor-own-name"), input);
    return h("form.stack", { onsubmit }, name, h("button.primary", {}, t("editor-save")));
  }).closed;
  return agreed ? typed.trim() : "";
}

/**
 * A sample's text, comments and all, under another title.
 * @param {string} text
 * @param {string} title
 */
export const retitled = (text, title) =>
  text.replace(/^title\s*=.*$/m, () => `title = ${JSON.stringify(title)}`);
