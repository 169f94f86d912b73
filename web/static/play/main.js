// The play page: follows the box, and draws every part from the store.

import { isLost } from "../chart/pieces.js";
import { assignColours } from "../chart/sides.js";
import { refreshSheets } from "../lib/dialogs.js";
import { knowCardPictures } from "../lib/card-pictures.js";
import { byId, h, render } from "../lib/dom.js";
import { follow } from "../lib/feed.js";
import { icon } from "../lib/icons.js";
import { useGameUnits } from "../lib/preferences.js";
import { loadWords, t } from "../lib/words.js";
import { openGames } from "../menu/games.js";
import { noticeStanding } from "../menu/phones.js";
import { buzzOnTurn } from "../voice/buzz.js";
import { followCalls } from "../voice/voice.js";
import { boxPanel, mirror } from "./box-panel.js";
import { drawCall } from "./call.js";
import { coach } from "./coach.js";
import { noticeArrival } from "./handling.js";
import { actionBar } from "./action-bar.js";
import { logPanel } from "./log-panel.js";
import { Lookup } from "./lookup.js";
import { masthead } from "./masthead.js";
import { measurePanel } from "./measure-panel.js";
import { asides, warnings } from "./notices.js";
import { piecesPanel } from "./pieces-panel.js";
import { placingPanel } from "./placing.js";
import { promptPanel, showLatestNews } from "./prompt-panel.js";
import { settle, whenUntouched } from "./steady.js";
import { box, currentPrompt, onChange, openTab, redraw, showTab, ui, wide } from "./store.js";
import { drawChart } from "./table-chart.js";

/** @import { IconName } from "../lib/icons.js" */
/** @import { Plan, State } from "../lib/types.js" */
/** @import { Tab } from "./store.js" */

/** @type {[Tab, IconName][]} */
const TABS = [
  ["play", "wheel"],
  ["pieces", "ship"],
  ["measure", "dividers"],
  ["log", "book"],
  ["box", "ring"],
];
const PANELS = { play: () => null, pieces: piecesPanel, measure: measurePanel, log: logPanel, box: boxPanel };

/** @type {Lookup<Plan>} */
const plans = new Lookup();
let drawnPrompt = "";

function draw() {
  const plan = box.state && (plans.read("/api/chart", {}, box.state.chart_version) ?? box.plan);
  if (!plan) return;
  box.plan = plan;
  assignColours([...box.state.seats, ...Object.values(plan.pieces)].map(({ side }) => side));
  const isNew = currentPrompt().id !== drawnPrompt;
  noticeNewQuestions();
  const focused = document.activeElement;
  const tab = ui.placing && !wide.matches ? "play" : openTab();
  document.body.dataset.tab = tab;
  document.body.classList.toggle("tall-chart", ui.isChartTall);
  document.body.classList.toggle("out-of-touch", Boolean(box.lastHeard));
  render(byId("masthead"), masthead());
  render(byId("prompt"), ui.placing ? placingPanel(ui.placing) : promptPanel());
  render(byId("deck"), tab !== "play" && h("section.panel.stack", panelAttributes(tab), PANELS[tab]()));
  render(byId("action-bar"), actionBar());
  render(byId("tabs"), TABS.map(tabButton));
  render(byId("coach"), coach());
  drawCall();
  if (isNew) showLatestNews();
  drawChart();
  refreshSheets();
  if (focused && !focused.isConnected) recoverFocus();
}

function noticeNewQuestions() {
  const { id, choices } = currentPrompt();
  if (id !== drawnPrompt) Object.assign(ui, { spot: null, touched: ui.selected });
  drawnPrompt = id;
  settle("answers", [id, choices.map(({ command }) => command), box.state.box.panel.selected?.command]);
  const undoAsked = box.state.undoing?.notice ?? "";
  settle(
    "notices",
    [...asides(), ...box.state.box.knocking].map((notice) => notice.id).concat(warnings(), undoAsked),
  );
}

/** The control that had the keyboard has gone, so the keyboard goes to what took its place. */
function recoverFocus() {
  const places = [
    "dialog[open]:last-of-type button",
    ui.placing ? ".nudges button" : "#deck .panel",
    "#action-bar .next",
  ];
  const next = places.map((selector) => document.querySelector(selector)).find(Boolean);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @param {Tab} tab */
function panelAttributes(tab) {
  return { key: `${tab} ${ui.selected}`, "data-panel": tab, tabindex: 0, "aria-label": t(`page-tab-${tab}`) };
}

/** @param {[Tab, IconName]} tab */
function tabButton([tab, sign]) {
  const attributes = {
    "data-tab": tab,
    "aria-current": tab === openTab() && "page",
    onclick: () => showTab(tab),
  };
  return h("button", attributes, icon(sign), t(`page-tab-${tab}`));
}

/** @param {State} state */
function receive(state) {
  if (state.box.in_trouble && state.you.owner) return location.replace("/recovery");
  // Saved games can be exported or deleted with no table.
  const wantsGames = location.hash === "#games";
  const isBusy = wantsGames || document.querySelector("dialog[open]");
  if (!state.box.set_up && state.game_id === null && state.you.owner && !isBusy)
    return location.replace("/setup");
  if (box.state && box.state.game_id !== state.game_id) {
    ui.placing?.done(null);
    Object.assign(ui, { selected: null, past: null, touched: null, ends: [null, null] });
  }
  const before = box.state?.you;
  Object.assign(box, { state, receivedAt: Date.now() });
  followCalls();
  buzzOnTurn();
  noticeStanding(before);
  useGameUnits(state.unit);
  knowCardPictures(state.card_pictures);
  mirror.follow(state.box.ring);
  noticeArrival();
  redraw();
  if (wantsGames) {
    history.replaceState(null, "", "/");
    openGames();
  }
}

await loadWords("page");
onChange(whenUntouched(draw));
wide.addEventListener("change", redraw);
follow(receive, (lastHeard) => {
  if (lastHeard === box.lastHeard) return;
  box.lastHeard = lastHeard;
  redraw();
});
// Ages tick on between the box's messages.
setInterval(
  () => box.state && (box.lastHeard || Object.values(box.state.pieces).some(isLost)) && redraw(),
  1000,
);
