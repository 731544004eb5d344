// The translations of the language that the page is shown in. The gateway makes them from locales/.

/**
 * @typedef {object} Catalogue
 * @property {string} language A tag, such as "pt-BR".
 * @property {Record<string, string>} messages By key.
 * @property {Record<string, string[]>} plurals Each message's forms, by key.
 * @property {number[]} pluralForms Which form goes with each count below 200.
 */

/**
 * The source is written in English, so it needs no translations.
 * @type {Catalogue}
 */
export const ENGLISH = { language: "en", messages: {}, plurals: {}, pluralForms: [] };

let current = ENGLISH;

/** @param {Catalogue} catalogue */
export function useCatalogue(catalogue) {
  current = catalogue;
  document.documentElement.lang = catalogue.language;
}

export function language() {
  return current.language;
}

/**
 * @param {string} key
 * @returns {string | undefined}
 */
export function translation(key) {
  return current.messages[key];
}

/**
 * @param {string} key
 * @param {number} count Not negative.
 * @returns {string | undefined}
 */
export function pluralTranslation(key, count) {
  // Beyond 100, plural rules look only at the last two digits.
  const form = current.pluralForms[count < 200 ? count : 100 + (count % 100)];
  return current.plurals[key]?.[form];
}
