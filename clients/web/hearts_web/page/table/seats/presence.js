// Whether a seat's person is there.

/** @import { GameView } from "#api" */
import { isAway, isBot } from "../../api/view.js";
import { msg } from "../../language/messages.js";

export const PRESENCE = {
  present: msg("present", "of a person at a table"),
  away: msg("away", "of a person at a table"),
  bot: msg("a bot plays", "of a person's seat"),
};

/**
 * Undefined for a bot's own seat, and at a table that is not shared.
 * @param {GameView} view
 * @param {number} seat
 * @returns {keyof typeof PRESENCE | undefined}
 */
export function presenceAt(view, seat) {
  const occupant = view.occupants[seat];
  if (isAway(view, seat)) return "bot";
  if (isBot(occupant) || view.mode !== "MODE_ONLINE" || view.outcome) return undefined;
  return occupant.away ? "away" : "present";
}
