// Set-up. The address after the # says which screen shows, so a reload and the back button both keep the place.

import { ApiError } from "../lib/api.js";
import { closeSheets, dismissToast, refreshSheets } from "../lib/dialogs.js";
import { byId, h, render } from "../lib/dom.js";
import { loadWords, t } from "../lib/words.js";
import { backup } from "./backup.js";
import { buttons } from "./buttons.js";
import { doctor } from "./doctor.js";
import { editor } from "./editor.js";
import { files } from "./files.js";
import { frame } from "./frame.js";
import { overview } from "./overview.js";
import { notice } from "./parts.js";
import { photo } from "./photo.js";
import { camera } from "./steps/camera.js";
import { game } from "./steps/game.js";
import { mat } from "./steps/mat.js";
import { pieces } from "./steps/pieces.js";
import { print } from "./steps/print.js";
import { references } from "./steps/references.js";
import { ring } from "./steps/ring.js";
import { ruler } from "./steps/ruler.js";
import { sound } from "./steps/sound.js";
import { survey } from "./steps/survey.js";
import { terrain } from "./steps/terrain.js";
import { tray } from "./tray.js";
import { drawWith, guide, isOwner, refreshGuide } from "./store.js";
import { teach } from "./teach.js";
import { wifi } from "./wifi.js";

/** @import { Screen } from "./types.js" */
/** @typedef {Record<string, (query: URLSearchParams) => Promise<Screen>>} Screens */

const POLL_MS = 700;
/** @type {Screens} */
const ON_A_MAT = { print, references, survey, ruler, terrain, tray, game, pieces, photo, teach };
/** @type {Screens} */
const SCREENS = {
  ...ON_A_MAT,
  mat,
  camera,
  ring,
  sound,
  files,
  editor,
  overview,
  wifi,
  buttons,
  doctor,
  backup,
};

/** @type {{name: string, screen: Screen} | undefined} */
let shown;
/** @type {string | null} */
let trouble = null;
let visits = 0;

function draw() {
  if (!shown) return;
  render(byId("setup"), frame(shown.name, shown.screen, trouble, visits));
  refreshSheets();
}

/**
 * @param {string} name
 * @param {URLSearchParams} query
 * @returns {Promise<Screen>}
 */
async function opened(name, query) {
  try {
    if (name === "photo" && !isOwner) return await photo();
    await refreshGuide();
    if (guide.plan || !(name in ON_A_MAT)) return await SCREENS[name](query);
    return deadEnd(t("guide-mat-first"), "#mat", t("guide-mat-title"));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 403) return { ...deadEnd(error.message, "/", t("guide-to-table")), up: "/" };
    if (name === "pieces" && error.status === 400)
      return deadEnd(error.message, "#game", t("guide-game-title"));
    const again = h("button.primary", { onclick: visit }, t("guide-try-again"));
    return { view: () => notice(error.message), actionBar: () => again };
  }
}

/**
 * @param {string} reason
 * @param {string} href
 * @param {string} label
 * @returns {Screen}
 */
function deadEnd(reason, href, label) {
  return { view: () => notice(reason), actionBar: () => h("a.button.primary", { href }, label) };
}

async function visit() {
  const [asked, query] = location.hash.slice(1).split(/\?(.*)/s);
  const [name, hash] = [Object.hasOwn(SCREENS, asked) ? asked : "overview", location.hash];
  const screen = await opened(name, new URLSearchParams(query));
  if (hash !== location.hash) return;
  closeSheets();
  dismissToast();
  shown?.screen.close?.();
  [shown, trouble] = [{ name, screen }, null];
  visits++;
  draw();
  const heading = document.querySelector("h1");
  document.title = `${heading?.textContent} · Weathergage`;
  heading?.focus();
  scrollTo(0, 0);
}

async function keepUp() {
  try {
    if (!document.hidden && shown?.screen.poll) {
      await Promise.all([refreshGuide(), shown.screen.poll()]);
      trouble = null;
      draw();
    }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    trouble = !error.status && shown?.screen.expectsSilence?.() ? null : error.message;
    draw();
  } finally {
    setTimeout(keepUp, POLL_MS);
  }
}

await loadWords("page", "guide", "editor");
drawWith(draw);
addEventListener("hashchange", visit);
await visit();
keepUp();
