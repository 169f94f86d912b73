// The choice that leads: the one that the box's Select button has reached, or else the first.

import { box } from "./store.js";

/** @import { Choice, Prompt } from "../lib/types.js" */

/** What Select has reached, if this phone may answer that question. */
export function selection() {
  const { selected } = box.state.box.panel;
  const prompt = selected && box.state.prompts.find(({ id }) => id === selected.prompt);
  if (!selected || !prompt) return null;
  const { label, command, confirm } = selected;
  const sent = JSON.stringify(command);
  const listed = prompt.choices.find((choice) => JSON.stringify(choice.command) === sent);
  return {
    prompt,
    label,
    /** @type {Choice | null} Null while there are values still to enter. */
    choice: listed ?? (command && { label, command, confirm }),
    form: prompt.forms.find((form) => form.label === label),
  };
}

/**
 * @param {Prompt} prompt
 * @returns {Choice | undefined}
 */
export function leadingChoice(prompt) {
  const selected = selection();
  return selected ? (selected.choice ?? undefined) : prompt.choices[0];
}
