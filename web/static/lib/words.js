// The page's own sentences, in the phone's language. What a game says arrives already worded.

/** @type {Record<string, string>} */
const sentences = {};

export const language = document.documentElement.lang;

/** @param {string[]} topics Fluent topics, such as "page". */
export async function loadWords(...topics) {
  const replies = await Promise.all(topics.map((topic) => fetch(`/words?topic=${topic}`)));
  for (const reply of replies) Object.assign(sentences, await reply.json());
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
export function t(id, values = {}) {
  if (!(id in sentences)) console.error(`No message ${id}`);
  return (sentences[id] ?? id).replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? number(value) : value;
  });
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} options
 */
export function number(value, options = { maximumFractionDigits: 1 }) {
  return value.toLocaleString(language, options);
}

/**
 * A time that has passed, such as "40 s" or "3 min".
 * @param {number} seconds
 */
export function duration(seconds) {
  if (seconds < 60) return t("page-seconds", { count: Math.floor(seconds) });
  return t("page-minutes", { count: Math.floor(seconds / 60) });
}
