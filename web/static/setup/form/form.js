// A value being edited through a form that the box has described: its changes, its folds and its refusal.

import { ApiError } from "../../lib/api.js";
import { dismissToast } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { redraw } from "../store.js";
import { dropDraft, keepDraft, readDraft } from "./drafts.js";
import { contents } from "./groups.js";
import { toSend } from "./names.js";
import { nameOf, replaced, same } from "./values.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Fault, FormNode, Path, FileKind, Phrases } from "../types.js" */

const MOST_UNDOS = 100;

export class Form {
  /** The paths of the folds that are open. */
  unfolded = new Set([""]);
  /** @type {{text: string, path: Path} | undefined} */
  refusal;
  /**
   * What the screen has to say of a piece, under its name.
   * @type {(savedName: string) => Child}
   */
  aboutPiece = () => null;
  /** In a long file each list folds away too. */
  isLong = false;
  /** @type {(() => void) | undefined} Set by a screen that has the box check each change, and then calls `note`. */
  onChange;
  /** @type {Fault | undefined} */
  fault;
  /** @type {Phrases} */
  phrases = {};
  /** The path of the field that suggestions are shown for. */
  typingAt = "";
  /** @type {{value: any, path: string}[]} */
  #earlier = [];
  #saved;
  #draft;

  /**
   * @param {FormNode} node
   * @param {any} value As it is saved.
   * @param {{draft?: string, version?: string, fileKinds?: FileKind[], freeIds?: number[]}} options
   *   `draft` names where changes are kept. `freeIds` are the marker ids that no saved file uses.
   */
  constructor(node, value, { draft, version, fileKinds = [], freeIds = [] } = {}) {
    const kept = draft ? readDraft(draft) : undefined;
    this.node = node;
    this.fileKinds = fileKinds;
    this.freeIds = freeIds;
    this.#saved = { value, version };
    this.#draft = draft;
    this.value = kept ? kept.value : value;
    /** Of the file that the changes began from. */
    this.version = kept ? kept.version : version;
  }

  get isChanged() {
    return !same(this.value, this.#saved.value);
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get sendable() {
    return toSend(this.node, this.value)[0];
  }

  get name() {
    return nameOf(this.value);
  }

  /**
   * @param {Path} path
   * @param {any} value
   * @param {boolean} isTyping A run of typing in one field is undone as one change.
   */
  set(path, value, isTyping = false) {
    this.change(replaced(this.value, path, value), isTyping ? path : []);
  }

  /**
   * @param {any} whole
   * @param {Path} typedAt The field being typed in, if any.
   */
  change(whole, typedAt) {
    const key = String(typedAt);
    if (!key || this.#earlier.at(-1)?.path !== key) this.#earlier.push({ value: this.value, path: key });
    this.#earlier = this.#earlier.slice(-MOST_UNDOS);
    this.#become(whole);
  }

  undo() {
    this.#become(this.#earlier.pop()?.value ?? this.value);
  }

  discard() {
    this.version = this.#saved.version;
    this.set([], this.#saved.value);
  }

  /** @param {Path} path */
  isOpen(path) {
    return this.unfolded.has(String(path));
  }

  /**
   * @param {Path} path
   * @param {boolean} isOpen
   */
  fold(path, isOpen) {
    this.unfolded[isOpen ? "add" : "delete"](String(path));
    if (this.fault) this.note(this.fault);
    redraw();
  }

  /**
   * Sends the value. A refusal opens the folds round the field at fault and shows there; nothing typed is lost.
   * @param {(value: any, renames: string[][]) => Promise<unknown>} send It answers false if the player thought better of it.
   */
  async submit(send) {
    dismissToast();
    const value = this.value;
    this.refusal = undefined;
    try {
      if ((await send(...toSend(this.node, value))) === false) return false;
      this.#saved = { value, version: this.version };
      this.#become(this.value);
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.refuse(error.message, error.answer?.field ?? []);
      return false;
    }
  }

  /** @param {string[]} leftOut Keys that the screen shows in its own way. */
  view(leftOut = []) {
    const node = { ...this.node, fields: this.node.fields.filter(({ key }) => !leftOut.includes(key)) };
    return h(
      "div.form",
      {},
      this.refusalAt([]),
      contents({ form: this, node, path: [], value: this.value, label: "" }),
    );
  }

  /** @param {Path} path */
  refusalAt(path) {
    if (!this.refusal || String(this.refusal.path) !== String(path)) return null;
    return h(
      "p.refusal",
      { id: "refusal", role: "alert", tabindex: -1 },
      icon("warning"),
      h("span", {}, this.refusal.text),
    );
  }

  /**
   * It goes to the innermost part that is drawn: a corner of an outline, say, has no field of its own.
   * @param {string} text
   * @param {Path} path
   */
  #place(text, path, shallowest = 0) {
    for (let depth = path.length; depth >= shallowest; depth--) {
      this.refusal = { text, path: path.slice(0, depth) };
      redraw();
      const shown = document.getElementById("refusal");
      if (shown) return shown;
    }
  }

  /**
   * @param {string} text
   * @param {Path} path
   */
  refuse(text, path) {
    path.forEach((_, depth) => this.unfolded.add(String(path.slice(0, depth + 1))));
    const shown = this.#place(text, path);
    shown?.scrollIntoView({ block: "center" });
    shown?.focus({ preventScroll: true });
  }

  /**
   * Shows a fault in what is being typed, and moves neither the page nor the caret.
   * @param {Fault | undefined} fault
   */
  note(fault) {
    [this.fault, this.refusal] = [fault, undefined];
    if (!fault) return;
    redraw();
    // One that is folded away is marked on its fold, and must not push down the field in hand.
    if (!document.querySelector(".at-fault")) this.#place(fault.text, fault.field, 1);
  }

  /** @param {any} value */
  #become(value) {
    this.value = value;
    if (!this.onChange) this.refusal = undefined;
    this.onChange?.();
    if (this.#draft && this.isChanged) keepDraft(this.#draft, { value, version: this.version });
    else if (this.#draft) dropDraft(this.#draft);
    redraw();
  }
}
