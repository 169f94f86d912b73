// What has been typed and not yet saved, kept on the phone through a reload or a flat battery.

/** @typedef {{value: any, version?: string}} Draft */

/**
 * A browser may refuse its storage, or have none left. The form then works as before, for this visit.
 * @template Result
 * @param {() => Result} work
 */
function ifAllowed(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @returns {Draft | undefined}
 */
export const readDraft = (name) => ifAllowed(() => JSON.parse(localStorage.getItem(`draft ${name}`) ?? ""));

/**
 * @param {string} name
 * @param {Draft} draft
 */
export const keepDraft = (name, draft) =>
  ifAllowed(() => localStorage.setItem(`draft ${name}`, JSON.stringify(draft)));

/** @param {string} name */
export const dropDraft = (name) => ifAllowed(() => localStorage.removeItem(`draft ${name}`));
