// The recovery page: each button applies one remedy.

import { ApiError, post } from "../lib/api.js";
import { attempt } from "../lib/dialogs.js";
import { loadWords } from "../lib/words.js";

await loadWords("page");
// When the card is at fault, what there is to do is to delete games, or to save them from it.
const isOfTheCard = location.hash || document.querySelector("[data-trouble=disk]");
const isFailing = document.querySelector("[data-trouble=changes]");
const next = isFailing ? "/setup#backup" : isOfTheCard ? "/#games" : "/";
const buttons = document.querySelectorAll("button");
for (const button of buttons) {
  button.addEventListener("click", async () => {
    for (const one of buttons) one.disabled = true;
    if (await attempt(() => choose(button))) location.replace(next);
    else for (const one of buttons) one.disabled = false;
  });
}

/** @param {HTMLButtonElement} button */
async function choose(button) {
  try {
    await post("/api/recovery", { ...button.dataset });
  } catch (error) {
    // Another owner has dealt with it, so this page is only out of date.
    if (!(error instanceof ApiError && error.status === 409)) throw error;
  }
}
