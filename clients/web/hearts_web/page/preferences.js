// What the player has chosen, kept in this browser.

import { recall, remember } from "./storage.js";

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
 * @param {(string | null)[]} wishes Strongest first.
 */
function firstKnown(known, ...wishes) {
  return /** @type {Value} */ (wishes.find((wish) => known.some((value) => value === wish)) ?? known[0]);
}

const spoken = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());

/** @type {Preferences} */
const chosen = {
  language: firstKnown(
    ["en", "tr"],
    new URLSearchParams(location.search).get("lang"),
    recall("language"),
    ...spoken,
  ),
  look: firstKnown(["pond", "classic"], recall("look")),
  speed: firstKnown(["normal", "relaxed", "fast", "blitz"], recall("speed")),
  level: firstKnown(["LEVEL_MEDIUM", "LEVEL_EASY", "LEVEL_HARD"], recall("level")),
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
  remember(name, value);
  if (name === "language") forgetLanguageInAddress();
  for (const listener of listeners) listener(name);
}

/** @param {(name: keyof Preferences) => void} listener */
export function onPreference(listener) {
  listeners.push(listener);
}

/** Or the next reload would undo the switch. */
function forgetLanguageInAddress() {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
}
