import { get, post, request } from "../../lib/api.js";
import { h, valueOf } from "../../lib/dom.js";
import { icon, iconButton } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { Form } from "../form/form.js";
import { allWell, findings, lead, notice } from "../parts.js";
import { act, API, recheck } from "../store.js";

/** @import { Field, Screen } from "../types.js" */
/** @typedef {{name: string, spelling: string}} Pronunciation */

const ROUTE = `${API}/sound`;
const [VOLUME, NAMES] = ["volume_percent", "pronunciations"];

/** @returns {Promise<Screen>} */
export async function sound() {
  let state = await get(ROUTE);
  let triedOnPhone = false;
  const form = new Form(state.form, state.value);
  /** @type {(fields: Field[], key: string) => Field} */
  const field = (fields, key) => /** @type {Field} */ (fields.find((one) => one.key === key));
  /** @returns {Pronunciation[]} */
  const listed = () => form.value[NAMES];

  async function save() {
    const filled = listed().filter(({ name, spelling }) => name || spelling);
    if (filled.length < listed().length) form.set([NAMES], filled);
    return !form.isChanged || form.submit(async (value) => (state = await request("PUT", ROUTE, value)));
  }

  /** @param {string} [name] Said in place of the test sentence. */
  const hear = (name) =>
    act(async () => {
      if (!state.speaks) sayOnPhone(""); // an iPhone speaks only if it is first asked during a tap
      if (!(await save())) return;
      const { on_box, speech } = await post(`${ROUTE}/test`, name ? { name } : {});
      triedOnPhone = !on_box && sayOnPhone(speech);
    });

  /** @param {string} text */
  function sayOnPhone(text) {
    if (!("speechSynthesis" in window)) return false;
    const { language: lang, [VOLUME]: percent } = form.value;
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang, volume: percent / 100 }));
    return true;
  }

  function volume() {
    const { label, node } = field(state.form.fields, VOLUME);
    const value = form.value[VOLUME];
    const oninput = (/** @type {Event} */ event) => form.set([VOLUME], Number(valueOf(event)), true);
    return h(
      "div.setting.under",
      {},
      h("label", { for: "volume" }, `${label} · ${value} %`),
      h("input", { id: "volume", type: "range", min: node.least, max: node.most, step: 5, value, oninput }),
    );
  }

  /**
   * @param {Pronunciation} entry
   * @param {number} index
   */
  function pronunciation(entry, index) {
    /** @param {keyof Pronunciation} key */
    function input(key) {
      const { label, node } = field(field(state.form.fields, NAMES).node.item.fields, key);
      const oninput = (/** @type {Event} */ event) => form.set([NAMES, index, key], valueOf(event), true);
      const list = key === "name" ? "piece-names" : null;
      const typing = { maxlength: node.most, autocomplete: "off", spellcheck: "false", list };
      return h("input", { ...typing, value: entry[key], placeholder: label, "aria-label": label, oninput });
    }
    const remove = () =>
      form.set(
        [NAMES],
        listed().filter((other) => other !== entry),
      );
    return [
      h(
        "div.pronunciation",
        {},
        input("name"),
        input("spelling"),
        iconButton("speaker", t("guide-sound-hear", { name: entry.name }), { onclick: hear(entry.name) }),
        iconButton("trash", t("guide-sound-remove", { name: entry.name }), { onclick: remove }),
      ),
      ["name", "spelling"].map((key) => form.refusalAt([NAMES, index, key])),
    ];
  }

  const add = () => form.set([NAMES], [...listed(), { name: "", spelling: "" }]);
  const view = () => [
    lead(t("guide-sound-lead")),
    findings(
      state.speaks
        ? allWell(t("guide-sound-working", { engine: state.engine ?? "Piper", output: state.output }))
        : notice(state.fault),
      state.lapse && notice(state.lapse),
      triedOnPhone && h("p.quiet", {}, t("guide-sound-on-phone")),
    ),
    h("button", { onclick: hear() }, icon("speaker"), t("guide-sound-test")),
    volume(),
    form.view([VOLUME, NAMES]),
    h("h2.caption", {}, field(state.form.fields, NAMES).label),
    h("p.quiet", {}, field(state.form.fields, NAMES).help),
    listed().map(pronunciation),
    form.refusalAt([NAMES]),
    h(
      "datalist",
      { id: "piece-names" },
      state.names.map((/** @type {string} */ value) => h("option", { value })),
    ),
    h("button", { onclick: add }, icon("plus"), t("guide-sound-add")),
    form.isChanged && h("button", { onclick: act(save) }, t("editor-save")),
  ];

  return {
    poll: () => recheck(ROUTE, (now) => (state = now)),
    view: () => h("div.stack", {}, view()),
    skips: () => !state.speaks && !form.isChanged,
    finish: save,
  };
}
