// English and Turkish. Each sentence is a pair beside the code that says it, so a missing half is a type error.

import { preferences } from "../preferences.js";

/** @typedef {{en: string, tr: string}} Words */

export function language() {
  return preferences.language;
}

/**
 * `say({en: "Deal {number}", tr: "{number}. dağıtım"}, {number: 2})`
 * @param {Words} words
 * @param {Record<string, string | number>} [details]
 */
export function say(words, details = {}) {
  return words[language()].replace(/\{(\w+)\}/g, (blank, name) => String(details[name] ?? blank));
}

/** @param {string[]} items As "Ada, Pip and Shelly". */
export function listed(items) {
  return new Intl.ListFormat(language() === "en" ? "en-GB" : "tr").format(items);
}
