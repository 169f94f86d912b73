// Teaching a deck to the camera, a dozen cards at a time.

import { get, post, request } from "../lib/api.js";
import { confirmed, openSheet } from "../lib/dialogs.js";
import { h, valueOf } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { cameraNotices, findings, lead, notice, simulatedHand } from "./parts.js";
import { act, address, API, redraw } from "./store.js";

/** @import { Screen } from "./types.js" */
/** @typedef {{copies: string[], turns: number, is_back: boolean, tie: number | null, title: string | null}} Group */
/**
 * @typedef {{name: string, groups: Group[], typed: {tie: number, title: string}[], has_file: boolean,
 *   is_saved: boolean, notes: string[], doubt: string | null}} Lesson
 */

const LONGEST_NAME = 60;

/**
 * @param {URLSearchParams} query
 * @returns {Promise<Screen>}
 */
export async function teach(query) {
  const place = { game: query.get("game"), kind: query.get("kind"), name: query.get("name") };
  const up = address("#files", { game: place.game });
  if (!place.name) return { ...naming(place), up };
  const route = (/** @type {string} */ path, more = {}) =>
    address(`${API}/deck${path}`, { ...place, ...more });
  /** @type {Lesson} */
  let lesson = await get(route(""));

  const send = async (/** @type {string} */ path, /** @type {object} */ asked) => {
    lesson = { ...lesson, notes: [], doubt: null };
    lesson = await post(route(path), asked);
  };
  const change = (/** @type {object} */ asked, then = () => {}) =>
    act(() => send("/change", asked).then(then));

  /** @param {Group} group */
  const image = (group, card = group.copies[0]) =>
    h("img", { src: route("/picture.jpg", { card, turns: String(group.turns) }), alt: "", loading: "lazy" });

  /**
   * @param {Group} group
   * @param {(event: Event) => unknown} onclick
   */
  function tile(group, onclick) {
    const { copies, is_back, title } = group;
    const name = title ?? t("guide-teach-card", { number: lesson.groups.indexOf(group) + 1 });
    const caption = is_back ? t("guide-teach-back") : `${name} × ${copies.length}`;
    return h("button", { key: copies[0], onclick }, image(group), h("small", {}, caption));
  }

  /** @param {string} card */
  function merge(card) {
    openSheet(t("guide-teach-merge"), ({ close }) => {
      const others = lesson.groups.filter(({ copies }) => !copies.includes(card));
      const into = (/** @type {Group} */ { copies }) => change({ do: "merge", card, into: copies[0] }, close);
      return h(
        "div.card-grid",
        {},
        others.map((other) => tile(other, into(other))),
      );
    });
  }

  /** @param {Group} group */
  function tie({ copies: [card], tie, is_back }) {
    if (is_back || !lesson.typed.length) return null;
    const onchange = (/** @type {Event} */ event) =>
      change({ do: "tie", card, tie: valueOf(event) ? Number(valueOf(event)) : null })(event);
    const options = [{ tie: "", title: t("guide-teach-untied") }, ...lesson.typed].map((typed) =>
      h("option", { value: String(typed.tie) }, typed.title),
    );
    return h(
      "label.field",
      {},
      t("guide-teach-tie"),
      h("select", { value: String(tie ?? ""), onchange }, options),
    );
  }

  /**
   * @param {Group} group
   * @param {() => void} close
   */
  function copiesOf(group, close) {
    const row = (/** @type {string} */ card) =>
      h(
        "div.stack",
        { key: card },
        image(group, card),
        h("button", { onclick: change({ do: "split", card }, close) }, t("guide-teach-split")),
        h("button", { onclick: change({ do: "remove-copy", card }, close) }, t("guide-teach-uncount")),
      );
    return [h("h3.caption", {}, t("guide-teach-copies")), h("div.card-grid", {}, group.copies.map(row))];
  }

  /** @param {string} card */
  function open(card) {
    openSheet(t("page-card"), ({ close }) => {
      const group = lesson.groups.find(({ copies }) => copies.includes(card));
      if (!group) return null;
      const back = { type: "checkbox", checked: group.is_back };
      return h(
        "div.card-lesson.stack",
        {},
        h("div.card-close-up", {}, image(group)),
        h(
          "div.buttons",
          {},
          h("button", { onclick: change({ do: "turn", card }) }, icon("turn"), t("guide-teach-turn")),
          lesson.groups.length > 1 &&
            h("button", { onclick: () => (close(), merge(card)) }, `${t("guide-teach-merge")}…`),
          h("button.danger", { onclick: change({ do: "remove", card }, close) }, t("guide-teach-remove")),
        ),
        h(
          "label.switch",
          {},
          h("span.grow", {}, t("guide-teach-is-back")),
          h("input", { ...back, onchange: change({ do: "back", card, on: !group.is_back }) }),
        ),
        tie(group),
        group.copies.length > 1 && copiesOf(group, close),
      );
    });
  }

  const forget = act(async () => {
    if (await confirmed(t("guide-teach-forget"), t("guide-teach-forget-question")))
      lesson = await request("DELETE", route(""));
  });

  function taught() {
    const faces = lesson.groups.filter(({ is_back }) => !is_back);
    const count = faces.reduce((sum, { copies }) => sum + copies.length, 0);
    return [
      h("h2.caption", {}, t("guide-teach-count", { count, different: faces.length })),
      h("p.quiet", {}, t(faces.length < lesson.groups.length ? "guide-teach-tap" : "guide-teach-show-back")),
      h(
        "div.card-grid",
        {},
        lesson.groups.map((group) => tile(group, () => open(group.copies[0]))),
      ),
      h(
        "div.buttons",
        {},
        h("button", { onclick: change({ do: "turn-all" }) }, icon("turn"), t("guide-teach-turn-all")),
        h("button", { onclick: change({ do: "take-back" }) }, icon("undo"), t("guide-teach-take-back")),
        h("button.danger", { onclick: forget }, icon("trash"), t("guide-teach-forget")),
      ),
    ];
  }

  return {
    up,
    title: lesson.name,
    view: () => [
      lead(t("guide-teach-lead")),
      cameraNotices(),
      simulatedHand(t("guide-teach-simulate"), () => send("/batch", { simulated: true })),
      findings(
        lesson.notes.map((note) => h("p.advice", {}, note)),
        lesson.doubt && [
          notice(lesson.doubt),
          h("button", { onclick: act(() => send("/batch", { again: true })) }, t("guide-teach-again")),
        ],
      ),
      lesson.has_file &&
        lesson.is_saved &&
        h("a.button", { href: address("#editor", place) }, icon("pen"), t("guide-teach-edit")),
      lesson.groups.length > 0 && taught(),
    ],
    actionBar: () => [
      h(
        "button",
        {
          onclick: !lesson.is_saved && act(() => send("/save", {}).then(toTop)),
          "aria-disabled": lesson.is_saved,
        },
        t("editor-save"),
      ),
      h(
        "button.primary.grow",
        { onclick: act(() => send("/batch", {}).then(toTop)) },
        icon("camera"),
        t("guide-teach-add"),
      ),
    ],
  };
}

const toTop = () => scrollTo(0, 0);

/**
 * @param {Record<string, string | null>} place
 * @returns {Screen}
 */
function naming(place) {
  let name = "";
  const oninput = (/** @type {Event} */ event) => ((name = valueOf(event)), redraw());
  const onclick = () => name.trim() && location.replace(address("#teach", { ...place, name: name.trim() }));
  return {
    view: () =>
      h(
        "label.field",
        {},
        t("guide-teach-name"),
        h("input", { value: name, maxlength: LONGEST_NAME, oninput }),
      ),
    actionBar: () => h("button.primary.grow", { onclick, "aria-disabled": !name.trim() }, t("guide-next")),
  };
}
