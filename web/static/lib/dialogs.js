// Sheets that rise from the bottom of the screen, and passing messages.

import { ApiError } from "./api.js";
import { h, render } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{refresh(): void, close(): void, closed: Promise<unknown>}} Sheet */

const TOAST_MS = 7000;

/** @type {Map<HTMLDialogElement, Sheet>} */
const sheets = new Map();
const toastElement = Object.assign(document.createElement("div"), { className: "toast", role: "alert" });
let toastTimer = 0;

/**
 * @param {string} title
 * @param {(sheet: Sheet) => Child} contents Called again at each refresh.
 * @returns {Sheet}
 */
export function openSheet(title, contents) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = () => dialog.close();
  const head = h(
    "div.sheet-head",
    {},
    h("h2", {}, title),
    iconButton("close", t("page-close"), { onclick: close }),
  );
  const sheet = {
    refresh: () =>
      render(dialog, head, h("div.sheet-body.stack", {}, contents(sheet)), h("div", { mounted() {} })),
    close,
    closed: new Promise((done) => dialog.addEventListener("close", done)).then(() => {
      sheets.delete(dialog);
      dialog.remove();
    }),
  };
  dialog.setAttribute("aria-label", title);
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  sheets.set(dialog, sheet);
  sheet.refresh();
  dialog.showModal();
  return sheet;
}

export function refreshSheets() {
  for (const sheet of sheets.values()) sheet.refresh();
}

export function closeSheets() {
  for (const sheet of sheets.values()) sheet.close();
}

/**
 * Asks before something that cannot be undone.
 * @param {string} action
 * @param {string} question
 */
export async function confirmed(action, question) {
  let agreed = false;
  await openSheet(action, ({ close }) => [
    h("p", {}, question),
    h(
      "div.buttons",
      {},
      h("button", { onclick: close }, t("page-cancel")),
      h("button.danger", { onclick: () => ((agreed = true), close()) }, action),
    ),
  ]).closed;
  return agreed;
}

/** @param {string} text */
export function toast(text) {
  // An open sheet makes the rest of the page inert, so the message goes inside it.
  const topmost = [...sheets.keys()].filter((dialog) => dialog.open).at(-1);
  (topmost?.lastElementChild ?? document.body).append(toastElement);
  render(toastElement, icon("warning"), h("p", {}, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(dismissToast, TOAST_MS);
}

export function dismissToast() {
  toastElement.remove();
}

/**
 * Does something that the box may refuse, and tells the player why if it does.
 * @param {() => Promise<unknown>} work
 * @returns {Promise<boolean>} Whether it was done.
 */
export async function attempt(work) {
  dismissToast();
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    toast(error.message);
    return false;
  }
}
