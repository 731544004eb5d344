// What the page says. It is written in English, and translated when it is said.
// `make messages` collects every call of `msg` and `plural`, so their arguments must be literal strings.

import { asText } from "../browser/dom.js";
import { pluralTranslation, translation } from "./catalogue.js";

/** @typedef {{key: string, english: string, englishPlural?: string}} Message */

/**
 * A text with {named} placeholders.
 * @param {string} english
 * @param {string} [context] Tells apart two uses of the same English.
 * @returns {Message}
 */
export function msg(english, context) {
  return { key: keyOf(english, context), english };
}

/**
 * A text whose form depends on {count}. Each language has its own number of forms.
 * @param {string} one
 * @param {string} many
 * @param {string} [context]
 * @returns {Message}
 */
export function plural(one, many, context) {
  return { key: keyOf(one, context), english: one, englishPlural: many };
}

/**
 * The message in the player's language, with the details in its placeholders.
 * @param {Message} message
 * @param {Record<string, string | number>} [details]
 */
export function say(message, details = {}) {
  return sayWithElements(message, details).join("");
}

/**
 * Like `say`, but a detail may be an element, so the result is a list of children.
 * @param {Message} message
 * @param {Record<string, string | number | Node>} details
 */
export function sayWithElements(message, details) {
  // The split leaves the placeholders' names at the odd indexes.
  const parts = template(message, Math.abs(Number(details.count))).split(/\{(\w+)\}/);
  return parts.map((part, index) => {
    const detail = index % 2 === 0 ? part : (details[part] ?? `{${part}}`);
    return typeof detail === "number" ? asText(detail) : detail;
  });
}

/**
 * What the catalogue lacks is said in English.
 * @param {Message} message
 * @param {number} count
 */
function template({ key, english, englishPlural }, count) {
  if (englishPlural === undefined) return translation(key) ?? english;
  return pluralTranslation(key, count) ?? (count === 1 ? english : englishPlural);
}

/**
 * Joined as gettext joins them.
 * @param {string} english
 * @param {string | undefined} context
 */
function keyOf(english, context) {
  return context ? `${context}\u0004${english}` : english;
}
