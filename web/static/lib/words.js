// The page's own sentences, in the phone's language. What a game says arrives already worded.

const RETRY_MS = 1000;

/** @type {Record<string, string>} */
const sentences = {};

export const language = document.documentElement.lang;

/**
 * No page can be drawn without its words, so this says that they are missing and keeps asking.
 * @param {string[]} topics Fluent topics, such as "page".
 */
export async function loadWords(...topics) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("no-words"));
  while ((await Promise.all(topics.map(loadTopic))).includes(false)) {
    notice.hidden = false;
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
  notice.remove();
}

/** @param {string} topic */
async function loadTopic(topic) {
  try {
    const reply = await fetch(`/words?topic=${topic}`);
    if (reply.ok) Object.assign(sentences, await reply.json());
    return reply.ok;
  } catch {
    return false;
  }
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

/**
 * For comparing: without accents, capitals or ligatures.
 * @param {string} text
 */
export function plain(text) {
  const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return bare.replaceAll("œ", "oe").replaceAll("æ", "ae");
}
