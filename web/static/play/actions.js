// Sending choices and forms.

import { formKey, formView } from "../forms/form.js";
import { sendCommand } from "../lib/api.js";
import { cardImage, picturesIn } from "../lib/card-pictures.js";
import { attempt, confirmed, openSheet } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { askForPose } from "./placing.js";
import { redraw, update } from "./store.js";

/** @import { Choice, Command, Form } from "../lib/types.js" */

/** @type {Set<string>} */
const underWay = new Set();

/**
 * @param {Command} command
 * @returns {Promise<boolean>} Whether the box took it.
 */
export async function send(command) {
  const key = JSON.stringify(command);
  if (underWay.has(key)) return false;
  underWay.add(key);
  document.body.classList.add("sending");
  try {
    return await attempt(() => sendCommand(command));
  } finally {
    underWay.delete(key);
    document.body.classList.toggle("sending", underWay.size > 0);
  }
}

/**
 * Answers the game's prompt, and turns to whatever it asks next.
 * @param {Command} command
 */
export function answer(command) {
  update({ tab: "play", selected: null, past: null });
  return send(command);
}

/**
 * Acts on a choice, once the player has said yes to any question that it carries.
 * @param {Choice} choice
 * @param {(command: Command) => unknown} act
 */
export async function choose({ label, confirm, command }, act = answer) {
  if (!confirm || (await confirmed(label, confirm))) await act(command);
}

/**
 * @param {Choice} choice
 * @param {(command: Command) => unknown} act
 */
export function choiceButton(choice, act = send) {
  const attributes = { key: JSON.stringify(choice.command), onclick: () => choose(choice, act) };
  return h("button.choice", attributes, picturesIn(choice.label).map(cardImage), choiceText(choice));
}

/** @param {Pick<Choice, "label" | "detail">} choice */
export function choiceText({ label, detail }) {
  return h("span", {}, label, detail && h("small", {}, detail));
}

/**
 * @param {Form} form
 * @param {() => void} onDone Called when the form has no more use for its sheet.
 */
export function inlineForm(form, onDone = () => {}) {
  return formView(form, (command) => submit(form, command, onDone), redraw);
}

/** @param {Form} form */
export function openForm(form) {
  if (form.inputs.every(({ kind }) => kind === "pose")) submit(form, { ...form.command }, () => {});
  else openSheet(form.label, ({ close }) => inlineForm(form, close));
}

/** @param {Form} form */
export function formButton(form) {
  return h(
    "button.choice",
    { key: formKey(form), "aria-haspopup": "dialog", onclick: () => openForm(form) },
    `${form.label}…`,
  );
}

/**
 * @param {{choices: Choice[], forms: Form[]}} offers
 * @param {() => void} [onclick] Called after any of them is pressed.
 */
export function offerButtons({ choices, forms }, onclick) {
  const buttons = [...choices.map((choice) => choiceButton(choice)), ...forms.map(formButton)];
  return buttons.length > 0 && h("div.buttons", { onclick }, buttons);
}

/**
 * @param {Form} form
 * @param {Command} command
 * @param {() => void} onDone
 */
async function submit(form, command, onDone) {
  for (const input of form.inputs) {
    if (input.kind !== "pose") continue;
    command[input.key] = await askForPose(input.piece);
    if (!command[input.key]) return false;
  }
  if (form.confirm && !(await confirmed(form.label, form.confirm))) return false;
  const isTaken = await send(command);
  if (isTaken) onDone();
  return isTaken;
}

/** @param {string} name */
export async function placeByHand(name) {
  const pose = await askForPose(name);
  if (pose) await send({ type: "place", piece: name, pose });
}
