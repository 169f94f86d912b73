// Words to tap rather than type, under a condition or a figure. Only the box decides what they mean.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { redraw } from "../store.js";
import { namesFor } from "./references.js";
import { folded } from "./values.js";

/** @import { Slot } from "../types.js" */
/** @typedef {{label: string, text: string}} Suggestion */

const CHANGES = ["+1", "-1", "x2", "half", "at most ", "at least "];

/** @param {Slot} slot */
export function showSuggestions({ form, path }) {
  if (form.typingAt === String(path)) return;
  form.typingAt = String(path);
  redraw();
  document.querySelector(".suggestions")?.parentElement?.scrollIntoView({ block: "nearest" });
}

/**
 * They stay until another field's are shown, so that nothing moves under a finger.
 * @param {Slot} slot
 * @param {string} inputId
 */
export function suggestions(slot, inputId) {
  const { form, path } = slot;
  if (form.typingAt !== String(path)) return null;
  const chips = suggested(slot).map(({ label, text }) => {
    function onclick() {
      form.set(path, text, true);
      const input = /** @type {HTMLInputElement} */ (document.getElementById(inputId));
      input.focus({ preventScroll: true });
      input.setSelectionRange(text.length, text.length);
      input.scrollLeft = input.scrollWidth;
    }
    const keepKeyboard = (/** @type {Event} */ event) => event.preventDefault();
    return h("button", { key: label, onclick, onmousedown: keepKeyboard }, label);
  });
  return h("div.suggestions", { role: "group", "aria-label": t("editor-suggestions") }, chips);
}

/**
 * @param {Slot} slot
 * @returns {Suggestion[]}
 */
function suggested({ form, node, value }) {
  if (node.facts) return completions(String(value ?? ""), form.phrases[node.facts] ?? {});
  const texts = node.role === "change" ? CHANGES : namesFor(form.value, node);
  return texts.map((text) => ({ label: text, text }));
}

/**
 * For the last test of a condition: the facts that it may be naming, then the ways to test that fact.
 * @param {string} typed
 * @param {Record<string, string[]>} facts
 * @returns {Suggestion[]}
 */
function completions(typed, facts) {
  const [, before = "", last] = /^(.*\s(?:and|or)\s+)?(.*)$/is.exec(typed) ?? [];
  const begun = folded(last);
  const offer = (/** @type {string} */ text) => ({ label: text.trim(), text: before + text });
  const isNamed = (/** @type {string} */ name) => `${begun} `.startsWith(`${folded(name)} `);
  const tests = Object.entries(facts)
    .flatMap(([name, phrases]) => (isNamed(name) || isNamed("not") ? phrases : []))
    .filter((phrase) => folded(phrase).startsWith(begun) && folded(phrase) !== begun);
  const names = Object.keys(facts).filter((name) => folded(name).includes(begun) && folded(name) !== begun);
  const offers = [...tests.map(offer), ...names.map((name) => offer(`${name} `))];
  const isWhole = Object.values(facts).some((phrases) =>
    phrases.some((phrase) =>
      phrase.endsWith(" ") ? begun.startsWith(`${folded(phrase)} `) : begun === folded(phrase),
    ),
  );
  const joints = ["and", "or"].map((label) => ({ label, text: `${typed.trimEnd()} ${label} ` }));
  return isWhole ? [...joints, ...offers] : offers;
}
