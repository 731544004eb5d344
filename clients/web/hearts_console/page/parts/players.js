// Looking up a player of whom only the id is at hand.

import { operator } from "../key.js";
import { playerLink } from "./words.js";

/** @param {string} id The player's, or their account's. */
export async function playerWithId(id) {
  const { players } = await operator().admin.findPlayers({ query: id });
  return players.find(({ player }) => [player?.playerId, player?.accountId].includes(id));
}

/** @param {string} id */
export async function namedLink(id) {
  return playerLink(id, id && (await playerWithId(id))?.player?.displayName);
}
