// What the player has chosen, kept in this browser. For the language, see language/choice.js.

import { loadItem, saveItem } from "./browser/storage.js";
import { enumToJson, Level, LevelSchema } from "./sdk.js";

/**
 * @typedef {object} Preferences
 * @property {"pond" | "classic"} look
 * @property {"relaxed" | "normal" | "fast" | "blitz"} speed
 * @property {Level} level
 * @property {"on" | "off"} phrases Whether other people's are shown.
 * @property {"on" | "off"} sound For a turn in a background tab.
 * @property {"on" | "off"} notifications For the same.
 */

/**
 * @template {string | Level} Value
 * @param {Value[]} known The first is the default.
 * @param {keyof Preferences} name
 */
function savedOrDefault(known, name) {
  return known.find((value) => asSaved(value) === loadItem(name)) ?? known[0];
}

/** @param {string | Level} value A level is saved by its name, such as "LEVEL_HARD". */
function asSaved(value) {
  return typeof value === "string" ? value : String(enumToJson(LevelSchema, value));
}

/** @type {Preferences} */
const chosen = {
  look: savedOrDefault(["pond", "classic"], "look"),
  speed: savedOrDefault(["normal", "relaxed", "fast", "blitz"], "speed"),
  level: savedOrDefault([Level.MEDIUM, Level.EASY, Level.HARD], "level"),
  phrases: savedOrDefault(["on", "off"], "phrases"),
  sound: savedOrDefault(["on", "off"], "sound"),
  notifications: savedOrDefault(["off", "on"], "notifications"),
};

/** @type {Readonly<Preferences>} */
export const preferences = chosen;

/** @type {(() => void)[]} */
const listeners = [];

/**
 * @template {keyof Preferences} Name
 * @param {Name} name
 * @param {Preferences[Name]} value
 */
export function prefer(name, value) {
  chosen[name] = value;
  saveItem(name, asSaved(value));
  for (const listener of listeners) listener();
}

/** @param {() => void} listener */
export function onPreference(listener) {
  listeners.push(listener);
}
