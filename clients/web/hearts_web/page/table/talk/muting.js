// Whose phrases the player does not want. It is kept in this browser, from game to game.

import { tagOf } from "../../api/saved-players.js";
import { loadList, saveList } from "../../browser/storage.js";
import { preferences } from "../../preferences.js";

const PEOPLE_KEPT = 200;

/** @param {string} playerId */
export function isMuted(playerId) {
  return loadList("muted").includes(tagOf(playerId));
}

/**
 * @param {string} playerId
 * @param {boolean} isOn
 */
export function setMuted(playerId, isOn) {
  const others = loadList("muted").filter((tag) => tag !== tagOf(playerId));
  saveList("muted", isOn ? [tagOf(playerId), ...others].slice(0, PEOPLE_KEPT) : others);
}

/** @param {string} playerId */
export function isHeard(playerId) {
  return preferences.phrases === "on" && !isMuted(playerId);
}
