// What the player has chosen, kept in this browser.

import { loadItem, saveItem } from "./browser/storage.js";

/**
 * @typedef {object} Preferences
 * @property {"en" | "tr"} language
 * @property {"pond" | "classic"} look
 * @property {"relaxed" | "normal" | "fast" | "blitz"} speed
 * @property {"LEVEL_EASY" | "LEVEL_MEDIUM" | "LEVEL_HARD"} level
 */

/**
 * @template {string} Value
 * @param {Value[]} known The first is the default.
 * @param {(string | null)[]} candidates Strongest first.
 */
function firstKnown(known, ...candidates) {
  return /** @type {Value} */ (
    candidates.find((candidate) => known.some((value) => value === candidate)) ?? known[0]
  );
}

const browserLanguages = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());

/** @type {Preferences} */
const chosen = {
  language: firstKnown(
    ["en", "tr"],
    new URLSearchParams(location.search).get("lang"),
    loadItem("language"),
    ...browserLanguages,
  ),
  look: firstKnown(["pond", "classic"], loadItem("look")),
  speed: firstKnown(["normal", "relaxed", "fast", "blitz"], loadItem("speed")),
  level: firstKnown(["LEVEL_MEDIUM", "LEVEL_EASY", "LEVEL_HARD"], loadItem("level")),
};

/** @type {Readonly<Preferences>} */
export const preferences = chosen;

/** @type {((name: keyof Preferences) => void)[]} */
const listeners = [];

/**
 * @template {keyof Preferences} Name
 * @param {Name} name
 * @param {Preferences[Name]} value
 */
export function prefer(name, value) {
  chosen[name] = value;
  saveItem(name, value);
  if (name === "language") forgetLanguageInAddress();
  for (const listener of listeners) listener(name);
}

/** @param {(name: keyof Preferences) => void} listener */
export function onPreference(listener) {
  listeners.push(listener);
}

/** Otherwise `?lang=` would undo the player's choice at the next reload. */
function forgetLanguageInAddress() {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
}
