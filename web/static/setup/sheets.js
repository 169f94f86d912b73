// An editor's way in from a spreadsheet, and out to one.

import { ApiError, get, post } from "../lib/api.js";
import { openSheet } from "../lib/dialogs.js";
import { h, valueOf } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/words.js";
import { piecesOf, toSend } from "./form/names.js";
import { replaced } from "./form/values.js";
import { filePicker, findings, notice } from "./parts.js";
import { act, address, API } from "./store.js";

/** @import { Form } from "./form/form.js" */
/** @typedef {{game: string | null, kind: string | null, name: string | null}} Place */

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function inBase64(file) {
  return new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => fail(new ApiError(400, reader.error?.message ?? ""));
    reader.readAsDataURL(file);
  });
}

/**
 * A piece that was renamed and not yet saved keeps the notes that say so.
 * @param {Form} form
 * @param {any} value
 */
function withRenames(form, value) {
  const before = piecesOf(form.node, form.value);
  return piecesOf(form.node, value).reduce((whole, { name, entry, at }) => {
    const was = before.find((piece) => piece.name === name)?.entry ?? {};
    const notes = Object.entries(was).filter(([key]) => key.startsWith("$"));
    return replaced(whole, at, { ...entry, ...Object.fromEntries(notes) });
  }, value);
}

/** @param {Place} opened */
export async function spreadsheets(opened) {
  /** @type {{sheets: {at: string[], name: string}[]}} */
  const { sheets } = opened.game ? await get(address(`${API}/file/sheets`, opened)) : { sheets: [] };
  /** @type {{form: Form, value: any, notes: string[], warnings: string[]} | undefined} */
  let taken;
  let [pasted, removesOthers] = ["", false];

  /**
   * A rule set has a sheet for each of the fleets that it holds now, saved or not.
   * @param {Form} form
   * @returns {typeof sheets}
   */
  function current(form) {
    const at = sheets[0]?.at ?? [];
    if (!at.length) return sheets;
    return form.value[at[0]].map((/** @type {{name: string}} */ { name }) => ({ at, name }));
  }

  /**
   * @param {Form} form
   * @param {Record<string, string | null>} place
   */
  function ask(form, place) {
    let fault = "";
    const dialog = openSheet(t("editor-sheet-take"), () => {
      const oninput = (/** @type {Event} */ event) => (pasted = valueOf(event));
      const onchange = () => (removesOthers = !removesOthers);
      const readPasted = act(() => read(new Blob([pasted]), t("editor-sheet-pasted")));
      const cells = {
        rows: 6,
        wrap: "off",
        spellcheck: "false",
        autocapitalize: "off",
        value: pasted,
        oninput,
      };
      return [
        h("p.quiet", {}, t("editor-sheet-how")),
        h("label.field", {}, t("editor-sheet-paste"), h("textarea", cells)),
        h(
          "label.switch",
          {},
          h("span.grow", {}, t("editor-sheet-removes")),
          h("input", { type: "checkbox", checked: removesOthers, onchange }),
        ),
        h("div", { role: "alert" }, fault && notice(fault)),
        h(
          "div.buttons",
          {},
          filePicker(t("editor-sheet-choose"), "upload", {}, (file) => read(file, file.name)),
          h("button.primary", { onclick: readPasted }, t("editor-sheet-read")),
        ),
      ];
    });

    /**
     * A fault stays in view beside the cells, for as long as it takes to mend.
     * @param {Blob} file
     * @param {string} source
     */
    async function read(file, source) {
      try {
        const [value] = toSend(form.node, form.value);
        const sent = { value, content: await inBase64(file), source, removes_others: removesOthers };
        const answer = await post(address(`${API}/file/sheet`, place), sent);
        form.set([], withRenames(form, answer.value));
        [taken, pasted] = [{ ...answer, form, value: form.value }, ""];
        dialog.close();
        dialog.closed.then(() => scrollTo(0, 0));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        fault = error.message;
        dialog.refresh();
      }
    }
  }

  return {
    /**
     * What the last sheet did. It shows until the next change, or until that is saved.
     * @param {Form | undefined} form
     */
    report: (form) =>
      taken &&
      form === taken.form &&
      form.value === taken.value &&
      findings(
        taken.warnings.map(notice),
        taken.notes.map((note) => h("p.advice", {}, note)),
        form.isChanged && h("p.quiet", {}, t("editor-sheet-look")),
      ),

    /**
     * @param {Form | undefined} form
     * @param {Place} place
     */
    buttons: (form, place) =>
      typeof form?.value === "object" &&
      current(form).map(({ at, name }, n) => {
        const part = { ...place, part: String(n) };
        const title = at.length ? `${t("editor-sheet")} · ${name}` : t("editor-sheet");
        const link = { href: address(`${API}/file.xlsx`, part) };
        return h(
          "section.stack",
          { "aria-label": title },
          h("h2.caption", {}, title),
          h(
            "div.buttons",
            {},
            h("button", { onclick: () => ask(form, part) }, icon("upload"), t("editor-sheet-take")),
            place.name &&
              !form.isChanged &&
              h("a.button", link, icon("download"), t("editor-sheet-download")),
          ),
        );
      }),
  };
}
