// The editor of one file: a fleet, a deck, a scenario, any other game's document, or the table file.

import { ApiError, get, post, request } from "../lib/api.js";
import { confirmed } from "../lib/dialogs.js";
import { h, valueOf } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { dropDraft } from "./form/drafts.js";
import { Form } from "./form/form.js";
import { renumbered } from "./form/marker-ids.js";
import { documentMap } from "./form/places.js";
import { nameOfCopy, retitled, textArea, trialFor } from "./own-game.js";
import { allWell, filePicker, findings, notice } from "./parts.js";
import { spreadsheets } from "./sheets.js";
import { act, address, API, guide, redraw } from "./store.js";

/** @import { Screen, FileKind, Remark } from "./types.js" */
/** @typedef {{game: string | null, kind: string | null, name: string | null, as?: string | null}} Place */
/** @typedef {{name: string, notes: string[]}} Saved */

const LONGEST_NAME = 60;

/** @param {Place} place */
const draftOf = ({ game, kind, name, as }) => JSON.stringify([game, kind, name, ...(as ? [as] : [])]);

/**
 * @param {URLSearchParams} query
 * @returns {Promise<Screen>}
 */
export async function editor(query) {
  const [game, kind] = [query.get("game"), query.get("kind")];
  /** @type {Place} */
  let place = { game, kind, name: query.get("name"), as: query.get("as") };
  let [name, isSaved] = [place.name ?? "", false];
  let { form, fileKind, fault, remarks, text } = await load(place);
  /** @type {string[]} */
  let notes = [];
  const sheets = await spreadsheets(place);
  const up = address("#files", { game });
  const map = documentMap();
  const listed = () => fileKind?.files.find((one) => one.name === place.name);
  const isText = () => typeof form?.value === "string";
  /** A sample game is never saved over: the club's copy gets a name of its own. */
  const isSampleGame = () => Boolean(fileKind?.holds_games && listed() && !listed()?.own);
  const route = address(`${API}/games/${encodeURIComponent(game ?? "")}/trial`, { name: place.name });
  const trial = fileKind?.holds_games ? trialFor(route, () => /** @type {Form} */ (form)) : undefined;

  function watch() {
    if (!trial || !form) return;
    form.isLong = true;
    form.onChange = () => trial.refresh();
    trial.refresh();
  }
  watch();

  /** @param {Saved | undefined} saved */
  async function reopen(saved) {
    if (!saved) return;
    dropDraft(draftOf(place));
    place = { ...place, name: game && (name = saved.name) };
    history.replaceState(null, "", address("#editor", place));
    const before = form;
    ({ form, fileKind, fault, remarks, text } = await load(place));
    watch();
    if (form && before) form.unfolded = before.unfolded;
    [isSaved, notes] = [true, saved.notes];
    if (notes.length || remarks.some(({ bound }) => !bound)) scrollTo(0, 0);
  }

  const save = act(async () => {
    const isCopy = isSampleGame();
    const typed = isCopy ? await nameOfCopy(LONGEST_NAME) : name.trim() || form?.name || "";
    if (isCopy && !typed) return;
    const version = !game || typed === place.name ? form?.version : "";
    /** @type {Saved | undefined} */
    let saved;
    await form?.submit(async (value, renames) => {
      const to = { game, kind, name: game && typed };
      const written = isText() ? value : trial && !form?.isChanged && text;
      saved = written
        ? await write("file.toml", to, new Blob([isCopy ? retitled(written, typed) : written]), version)
        : await write("file", to, isCopy ? { ...value, title: typed } : value, version, renames);
      return saved !== undefined;
    });
    await reopen(saved);
  });

  const remove = act(async () => {
    if (!(await confirmed(t("editor-delete"), t("editor-delete-question", { name: place.name ?? "" }))))
      return;
    await request("DELETE", address(`${API}/file`, place));
    for (const as of [null, "text"]) dropDraft(draftOf({ ...place, as }));
    location.hash = up;
  });

  /** @param {File} file */
  async function replace(file) {
    if (await confirmed(t("editor-replace"), t("editor-replace-question", { name: file.name })))
      await reopen(await uploadFile(place, file, undefined));
  }

  /** @param {Remark} remark */
  function remarkView({ text, overruled, bound, shared_ids }) {
    const mend = (/** @type {string} */ verb) =>
      act(async () => {
        if (bound && !(await confirmed(t("editor-unbind"), t("editor-unbind-question", { name: bound }))))
          return;
        await post(`${API}/pieces/${verb}`, { name: overruled ?? bound });
        ({ remarks } = await get(address(`${API}/file`, place)));
      });
    function renumber() {
      const value = form && renumbered({ form, node: form.node, value: form.value }, shared_ids);
      if (!value) return;
      remarks = remarks.filter((other) => other.text !== text);
      form?.set([], value);
    }
    return [
      notice(text),
      overruled && h("button", { onclick: mend("own-base") }, t("editor-own-base")),
      bound && h("button", { onclick: mend("unbind") }, t("editor-unbind")),
      shared_ids.length > 0 && h("button", { onclick: renumber }, t("editor-renumber")),
    ];
  }

  /** @param {Form} form */
  function fields(form) {
    form.aboutPiece = (name) => remarks.filter(({ bound }) => bound === name).map(remarkView);
    return isText() ? textArea(form) : [map(form), form.view()];
  }

  function nameField() {
    const oninput = (/** @type {Event} */ event) => ((name = valueOf(event)), redraw());
    const naming = { value: name, placeholder: form?.name, maxlength: LONGEST_NAME, oninput };
    return game && form && h("label.field", {}, t("editor-file-name"), h("input", naming));
  }

  /** A new file that has no title to be named after is asked for its name first. */
  const needsName = () =>
    !place.name && !form?.node.fields.some(({ key }) => ["name", "title"].includes(key));

  function otherWay() {
    const href = address("#editor", { ...place, as: isText() ? null : "text" });
    return h("a.button", { href }, icon("pen"), t(isText() ? "editor-as-form" : "editor-as-text"));
  }

  function fileTools() {
    const own = listed()?.own;
    const exists = Boolean(fault || form?.version);
    return [
      h("h2.caption", {}, t("editor-file")),
      !needsName() && !isSampleGame() && nameField(),
      listed() && !isSampleGame() && h("p.quiet", {}, t(own ? "editor-own-help" : "editor-sample-help")),
      text &&
        !fault &&
        h("p.quiet", {}, t(form?.isChanged ? "editor-text-after-saving" : "editor-text-help")),
      game && guide.open_game && h("p.quiet", {}, t("editor-game-open")),
      h(
        "div.buttons",
        {},
        exists &&
          h("a.button", { href: address(`${API}/file.toml`, place) }, icon("download"), t("editor-download")),
        text && !fault && !form?.isChanged && otherWay(),
        listed() &&
          fileKind?.lessons &&
          h("a.button", { href: address("#teach", place) }, icon("camera"), t("guide-teach-this")),
        (exists || !game) && !isSampleGame() && filePicker(t("editor-replace"), "upload", {}, replace),
        form?.isChanged && h("button", { onclick: () => form?.discard() }, t("editor-discard")),
        own && h("button.danger", { onclick: remove }, icon("trash"), t("editor-delete")),
      ),
    ];
  }

  return {
    up,
    get title() {
      return game ? form?.name || listed()?.title || place.name || fileKind?.label : t("editor-table");
    },
    view: () => [
      form && trial?.view(),
      fault && !form && notice(fault),
      findings(
        notes.map((note) => h("p.advice", {}, note)),
        remarks.filter(({ bound }) => !bound).map(remarkView),
      ),
      sheets.report(form),
      needsName() && nameField(),
      form && fields(form),
      fileTools(),
      sheets.buttons(form, place),
    ],
    actionBar() {
      if (!form) return null;
      const isPending = form.isChanged || isSampleGame() || !form.version || (game && name !== place.name);
      const state = form.isChanged
        ? h("p.quiet", {}, t("editor-unsaved"))
        : isSaved && allWell(t("editor-saved"));
      return [
        iconButton("undo", t("page-undo"), { onclick: () => form?.undo(), disabled: !form.canUndo }),
        h("div.grow", { role: "status" }, state),
        h(
          "button.primary.save",
          { onclick: isPending && save, "aria-disabled": !isPending },
          t(isSampleGame() ? "editor-make-own" : "editor-save"),
        ),
      ];
    },
  };
}

/** @param {Place} place */
async function load(place) {
  const [file, listing] = await Promise.all([
    get(address(`${API}/file`, place)),
    place.game ? get(`${API}/games/${encodeURIComponent(place.game)}/files`) : { kinds: [] },
  ]);
  /** @type {FileKind[]} */
  const fileKinds = listing.kinds;
  // A broken game is mended as text, since a form can show only a sound one.
  if (file.fault && file.text) place.as = "text";
  const asText = place.as === "text" && file.text;
  const options = { draft: draftOf(place), version: file.version, fileKinds, freeIds: file.free_ids };
  return {
    form: asText
      ? new Form({ ...file.form, kind: "text", fields: [] }, file.text, options)
      : file.fault
        ? undefined
        : new Form(file.form, file.value, options),
    text: /** @type {string | undefined} */ (file.text),
    fileKind: fileKinds.find(({ kind }) => kind === place.kind),
    fault: /** @type {string | null} */ (file.fault),
    remarks: /** @type {Remark[]} */ (file.remarks),
  };
}

/**
 * @param {Place} place
 * @param {File} file
 * @param {string | undefined} version
 */
export const uploadFile = (place, file, version) => write("file.toml", place, file, version);

/**
 * Asks before saving over anything but the given version.
 * @param {string} route
 * @param {Place} place
 * @param {unknown} content
 * @param {string | undefined} version
 * @param {string[][]} renames Each renamed piece's old and new name.
 * @returns {Promise<Saved | undefined>} Nothing, if it was not saved.
 */
async function write(route, place, content, version, renames = []) {
  const pairs = renames.flatMap(([was, now]) => Object.entries({ was, now }));
  try {
    return await request("PUT", address(`${API}/${route}`, { ...place, version }, pairs), content);
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 409) throw error;
    return (await confirmed(t("editor-overwrite"), error.message))
      ? write(route, place, content, undefined, renames)
      : undefined;
  }
}
