// Waiting for a quick match. Leaving its screen cancels it, so that strangers never wait out an empty seat's clock.

/** @import { GameView } from "../sdk.js" */
import { loadItem, saveItem } from "../browser/storage.js";
import { addressedGame } from "../router.js";
import { client } from "./client.js";
import { playerTag } from "./saved-players.js";

/** The game in whose waiting room this tab has a seat, or empty. */
let waitingAt = "";

addEventListener("hashchange", cancelIfLeft);

/** @param {AbortSignal} signal Of the screen that asks. The call outlives it, to learn what there is to cancel. */
export async function quickMatch(signal) {
  const { game } = await client.table.quickMatch({});
  if (game) followQuickMatch(game);
  if (signal.aborted) cancelIfLeft();
  signal.throwIfAborted();
  return { game };
}

/** @param {GameView} view Each view of a waiting room, and the first one after it. */
export function followQuickMatch({ gameId, lobby, hosting, seat }) {
  waitingAt = lobby && !hosting && seat !== undefined ? gameId : "";
  if (waitingAt) saveItem("quick-match", entryFor(gameId));
}

/** For when the player has given up the seat themselves. */
export function forgetQuickMatch() {
  waitingAt = "";
  saveItem("quick-match", "");
}

/**
 * Whether the player waited for this quick match, and it started without them.
 * @param {GameView} view
 */
export function missedQuickMatch({ gameId, lobby, seat }) {
  return !lobby && seat === undefined && loadItem("quick-match") === entryFor(gameId);
}

function cancelIfLeft() {
  if (waitingAt === "" || waitingAt === addressedGame()) return;
  // Should this fail, the server still leaves out someone who is away.
  client.table.leaveGame({ gameId: waitingAt }).catch(() => {});
  forgetQuickMatch();
}

/** @param {string} gameId */
function entryFor(gameId) {
  return `${gameId}/${playerTag()}`;
}
