// Asking for a rematch, and declining one.

import { client } from "../api/client.js";
import { isPerson } from "../api/view.js";
import { msg, say } from "../language/messages.js";
import { addressedGame, go } from "../router.js";
import { RefusedError } from "../sdk.js";
import { isTaught, setTaught } from "../table/controls/teach.js";
import { markShown } from "../table/last-shown.js";
import { closeDialogs, confirmed } from "./dialog.js";
import { REMATCH } from "./invitees.js";
import { notice } from "./notice.js";
import { WATCH } from "./watching.js";

const TEXT = {
  late: msg("The rematch had already started, so you have taken over from a bot."),
  newTable: msg("The table for that rematch was closed, so this is a new one."),
};

/** @type {Map<string, string>} The table that the player was last invited to, by the id of the game before. */
const offeredTables = new Map();

/**
 * @param {string} endedId
 * @param {string} tableId
 */
export function noteRematchOffer(endedId, tableId) {
  offeredTables.set(endedId, tableId);
}

/**
 * Takes the player to the rematch of a shared game, and says so if it is not what they had in mind.
 * @param {string} endedId
 * @returns {Promise<string | undefined>} The id of the game that they went to.
 */
export async function joinRematch(endedId) {
  const offeredId = offeredTables.get(endedId);
  const playing = await gamesBeingPlayed();
  try {
    const { game } = await client.table.rematch({ gameId: endedId });
    if (!game) return undefined;
    // A notice would go with the dialog that it is shown in.
    closeDialogs();
    if (playing.includes(game.gameId)) return enter(game.gameId, endedId);
    if (isTaught(endedId)) setTaught(game.gameId, true);
    if (offeredId && offeredId !== game.gameId) notice(say(TEXT.newTable));
    else if (!game.lobby) notice(say(TEXT.late));
    if (!game.lobby) markShown(game.gameId);
    return enter(game.gameId, endedId);
  } catch (error) {
    const tableId = error instanceof RefusedError && error.metadata.game_id;
    if (!tableId || tableId === endedId) throw error;
    return (await confirmed(say(REMATCH), error.message, say(WATCH))) ? enter(tableId, endedId) : undefined;
  }
}

/** The ids of the player's newest games in which they have a seat that no bot keeps. */
async function gamesBeingPlayed() {
  const { games } = await client.table.listGames({ unfinishedOnly: true });
  return games.filter((game) => isPerson(game, game.seat)).map(({ gameId }) => gameId);
}

/**
 * @param {string} gameId
 * @param {string} endedId Back does not return to its result.
 */
function enter(gameId, endedId) {
  go(`#/game/${gameId}`, { replace: addressedGame() === endedId });
  return gameId;
}

/** @param {string} gameId The rematch's table. */
export async function declineRematch(gameId) {
  const { game } = await client.table.getGame({ gameId });
  // The same call would give up a seat that the player has taken on another device.
  if (game?.lobby && game.seat === undefined) await client.table.leaveGame({ gameId });
}
