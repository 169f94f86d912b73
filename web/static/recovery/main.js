// The recovery page: each button applies one remedy.

import { post } from "../lib/api.js";
import { attempt } from "../lib/dialogs.js";
import { loadWords } from "../lib/words.js";

await loadWords("page");
for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", async () => {
    if (await attempt(() => post("/api/recovery", { ...button.dataset }))) location.assign("/");
  });
}
