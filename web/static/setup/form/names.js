// Pieces' names in a file. What refers to a piece follows it when it is renamed.
//
// A renamed entry carries two notes, which are never sent: the name that it was saved under, and, while
// its name is blank or another's, the one that references still know it by.

import { applicable, withRenamed } from "./references.js";
import { folded, partsOf, replaced } from "./values.js";

/** @import { FormNode, Path, Slot } from "../types.js" */

const [SAVED_AS, KNOWN_AS] = ["$savedAs", "$knownAs"];

/**
 * @param {FormNode} node
 * @param {any} whole
 * @returns {{name: string, entry: any, at: Path, key: string | number}[]}
 */
export function piecesOf(node, whole) {
  return partsOf(node, whole)
    .filter((part) => part.node.role === "piece_name")
    .map(({ value: name, path }) => {
      const at = path.slice(0, -1);
      return { name, entry: at.reduce((part, step) => part[step], whole), at, key: path[at.length] };
    });
}

/**
 * @param {any} entry
 * @param {string} key Of its name.
 * @returns {string}
 */
export const savedName = (entry, key) => entry[SAVED_AS] ?? entry[key];

/**
 * @param {Slot} slot
 * @param {string} name
 */
export function rename({ form, path, value: old }, name) {
  const at = path.slice(0, -1);
  const entry = at.reduce((part, step) => part[step], form.value);
  const savedAs = entry[SAVED_AS] ?? old;
  const notes = { [SAVED_AS]: savedAs === name ? undefined : savedAs, [KNOWN_AS]: entry[KNOWN_AS] ?? old };
  const renamed = replaced(form.value, at, { ...entry, ...notes, [path[at.length]]: name });
  form.change(followed(form.node, renamed), path);
}

/**
 * Renames an entry of one of the file's own lists, such as an arc.
 * @param {Slot} slot
 * @param {string} name
 */
export function renameEntry({ form, path, value: old }, name) {
  const [list, index] = path;
  const entry = form.value[list][index];
  const was = entry[KNOWN_AS] ?? old;
  const named = (/** @type {string | undefined} */ knownAs) =>
    replaced(form.value, [list, index], { ...entry, name, [KNOWN_AS]: knownAs });
  form.change(withRenamed(form.node, named(undefined), String(list), was, name) ?? named(was), path);
}

/**
 * References wait while any new name is blank or another's, or typing could hand them to the wrong piece.
 * @param {FormNode} node
 * @param {any} whole
 */
function followed(node, whole) {
  const pieces = piecesOf(node, whole);
  const isUsable = (/** @type {string} */ name) =>
    folded(name) && pieces.filter((other) => folded(other.name) === folded(name)).length === 1;
  const moved = pieces.filter(({ entry }) => entry[KNOWN_AS] !== undefined);
  if (!moved.every(({ name }) => isUsable(name))) return whole;
  for (const { at } of moved) whole = replaced(whole, [...at, KNOWN_AS], undefined);
  for (const { value, path } of partsOf(node, whole).filter((part) => part.node.role === "piece_reference")) {
    const meant = moved.find(({ entry }) => folded(entry[KNOWN_AS]) === folded(value));
    if (meant) whole = replaced(whole, path, meant.name);
  }
  return whole;
}

/**
 * A copy of an entry is a new piece, with a name of its own.
 * @param {Slot} slot
 */
export function namedAfresh({ form, node, value }) {
  const taken = new Set(piecesOf(form.node, form.value).map(({ name }) => folded(name)));
  for (const { name, entry, at, key } of piecesOf(node, value)) {
    const stem = name.replace(/ \d+$/, "");
    let number = 2;
    while (taken.has(folded(`${stem} ${number}`))) number++;
    const copy = { ...entry, [key]: stem && `${stem} ${number}`, [SAVED_AS]: "", [KNOWN_AS]: undefined };
    value = replaced(value, at, copy);
  }
  return value;
}

/**
 * @param {FormNode} node
 * @param {any} whole
 * @returns {[any, string[][]]} The value without its notes, and each renamed piece's old and new name.
 */
export function toSend(node, whole) {
  const renamed = piecesOf(node, whole).filter(({ entry }) => entry[SAVED_AS]);
  const plain = JSON.stringify(applicable(node, followed(node, whole)), (key, part) =>
    key === SAVED_AS || key === KNOWN_AS ? undefined : part,
  );
  return [JSON.parse(plain), renamed.map(({ name, entry }) => [entry[SAVED_AS], name])];
}
