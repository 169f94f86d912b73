// What each phone chooses for itself. These are cookies, because the box words and themes each page.

import { h } from "./dom.js";
import { language, t } from "./words.js";

const YEAR_S = 365 * 24 * 3600;
const LANGUAGES = { en: "English", fr: "Français", it: "Italiano" };
const UNIT_MM = { paces: 25.4, inches: 25.4, cm: 10, mm: 1 };

// An address such as /?lang=fr&units=cm must hold for the page's later requests too.
const address = new URL(location.href);
for (const name of ["lang", "units"]) {
  const value = address.searchParams.get(name);
  if (value === null) continue;
  prefer(name, encodeURIComponent(value));
  address.searchParams.delete(name);
  history.replaceState(null, "", address);
}

/** @param {string} name */
export function preference(name) {
  return document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1];
}

/**
 * @param {string} name
 * @param {string} value
 */
export function prefer(name, value) {
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR_S}; samesite=lax`;
}

/** @type {keyof UNIT_MM | null} */
let gameUnits = null;

/** @param {keyof UNIT_MM | null} own The open game's own units, if it has any. They overrule the phone's. */
export function useGameUnits(own) {
  gameUnits = own;
}

export function units() {
  return gameUnits ?? (preference("units") === "cm" ? "cm" : "paces");
}

/** As it is named in a message's id. */
export function unitName() {
  return { paces: "paces", inches: "inches", cm: "centimetres", mm: "millimetres" }[units()];
}

/** The millimetres in one of the reader's units. */
export function unitMm() {
  return UNIT_MM[units()];
}

export function languageSwitch() {
  return switchOf(t("page-language"), "lang", language, LANGUAGES);
}

export function unitsSwitch() {
  if (gameUnits) return null;
  return switchOf(t("page-units"), "units", units(), { paces: t("page-paces"), cm: t("page-centimetres") });
}

export function themeSwitch() {
  const themes = { auto: t("page-theme-auto"), light: t("page-theme-light"), dark: t("page-theme-dark") };
  return switchOf(t("page-theme"), "theme", preference("theme") ?? "auto", themes);
}

/**
 * @param {string} legend
 * @param {string} name
 * @param {string} current
 * @param {Record<string, string>} labels
 */
function switchOf(legend, name, current, labels) {
  const buttons = Object.entries(labels).map(([value, label]) => {
    const onclick = () => {
      prefer(name, value);
      location.reload();
    };
    return h("button", { type: "button", "aria-pressed": value === current, onclick }, label);
  });
  return h("fieldset", {}, h("legend", {}, legend), h("div.segments", {}, buttons));
}
