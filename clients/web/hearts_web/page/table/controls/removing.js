// Removing a person from a table, in its waiting room or in play.

/** @import { GameView } from "../../sdk.js" */
import { client } from "../../api/client.js";
import { isHost } from "../../api/view.js";
import { confirmed } from "../../components/dialog.js";
import { msg, say } from "../../language/messages.js";
import { seatNames } from "../../language/names.js";

export const REMOVE = msg("Remove", "a person from a table");
const TEXT = {
  title: msg("Remove {name}?"),
  beforeStart: msg("They can still watch, but can never sit at this table again."),
  inPlay: msg("A bot takes the seat, and they cannot sit at this table again."),
};

/**
 * A host who only stands in cannot remove the person whose table it is.
 * @param {GameView} view
 * @param {number} seat
 */
export function mayRemove(view, seat) {
  return isHost(view) && !view.rated && seat !== view.seat && seat !== view.hosting?.ownerSeat;
}

/**
 * Asks first.
 * @param {GameView} view
 * @param {number} seat
 * @returns {Promise<boolean>} Whether it was done.
 */
export async function removePerson(view, seat) {
  const title = say(TEXT.title, { name: seatNames(view)[seat] });
  const cost = say(view.lobby ? TEXT.beforeStart : TEXT.inPlay);
  if (!(await confirmed(title, cost, say(REMOVE), { isFinal: true }))) return false;
  await client.table.removePlayer({
    gameId: view.gameId,
    playerId: view.occupants[seat].playerId,
  });
  return true;
}
