// Whether a seat's person is there, and the words for it that a waiting room and a table share.

/** @import { GameView } from "../../sdk.js" */
/** @import { Message } from "../../language/messages.js" */
/** @import { SeatMessage } from "../status/narration.js" */
import { isBot, isKeptByBot } from "../../api/view.js";
import { msg } from "../../language/messages.js";
import { Mode, SeatChange } from "../../sdk.js";

export const PRESENCE = {
  present: msg("present", "of a person at a table"),
  away: msg("away", "of a person at a table"),
  bot: msg("a bot plays", "of a person's seat"),
};
export const HOST = msg("Host");
export const PROGRAM = msg("Program");
export const BY_PROGRAM = msg("{name} is played by a program.");
/** @type {SeatMessage} */
export const NOW_HOSTS = [msg("You are now the host."), msg("{name} is now the host.")];
export const SAT_DOWN = msg("{name} sat down.");
export const IS_BACK = msg("{name} is back.");
/** @type {Partial<Record<SeatChange, Message>>} The seats show these, and they may come often. */
export const COMINGS_AND_GOINGS = {
  [SeatChange.WENT_AWAY]: msg("{name} is away."),
  [SeatChange.CAME_BACK]: IS_BACK,
};

/**
 * Undefined for a bot's own seat, and at a table that is not shared.
 * @param {GameView} view
 * @param {number} seat
 * @returns {keyof typeof PRESENCE | undefined}
 */
export function presenceAt(view, seat) {
  const occupant = view.occupants[seat];
  if (isKeptByBot(view, seat)) return "bot";
  if (isBot(occupant) || view.mode !== Mode.ONLINE || view.outcome) return undefined;
  return occupant.away ? "away" : "present";
}
