// What Undo would take back, and asking for a step that is another's.

import { openSheet } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { choiceButton, send } from "./actions.js";
import { box } from "./store.js";

/** @import { Command } from "../lib/types.js" */

/** It closes when play moves on, so that a tap never takes back a step that was not the one read. */
export function openUndo() {
  const { undo } = box.state;
  openSheet(t("page-undo"), ({ close }) => {
    if (box.state.undo?.prompt === undo?.prompt) return undoCard(close);
    close();
    return null;
  });
}

/** @param {() => void} onDone */
export function undoCard(onDone = () => {}) {
  const { undoing } = box.state;
  if (!undoing) return null;
  const act = async (/** @type {Command} */ command) => {
    if ((await send(command)) && command.type !== "ask-undo") onDone();
  };
  return h(
    "div.card.stack.aside.undoing",
    { key: "undoing" },
    h("h3.caption", {}, t("page-would-undo")),
    h("p", {}, h("b", {}, undoing.text)),
    undoing.notes.map((note) => h("p", {}, note)),
    h(
      "div.buttons",
      {},
      undoing.choices.map((choice) => choiceButton(choice, act)),
    ),
  );
}
