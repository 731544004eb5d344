// The invite codes that this browser has followed. An address holds only a game's id, which gives no seat.

import { loadList, saveList } from "../browser/storage.js";

const KEPT = 20;

/**
 * @typedef {object} Invite
 * @property {string} gameId
 * @property {string} code
 * @property {boolean} isNamed Whether the player has had the chance to say what this table should call them.
 */

/** @returns {Invite[]} */
const saved = () => loadList("invite");

/** @param {Invite} invite */
export function keepInvite(invite) {
  saveList("invite", [invite, ...saved().filter(({ gameId }) => gameId !== invite.gameId)].slice(0, KEPT));
}

/** @param {string} gameId */
export function inviteTo(gameId) {
  return saved().find((invite) => invite.gameId === gameId);
}

/** @param {string} code */
export function inviteWith(code) {
  return saved().find((invite) => invite.code === code);
}
