// Where things are around the table. The player, or for a spectator seat 0, is always south.

/** @import { GameView, Trick } from "../../sdk.js" */

export const PLACES = /** @type {const} */ (["south", "west", "north", "east"]);

/**
 * @param {GameView} view
 * @param {number} seat
 */
export function placeOf(view, seat) {
  return PLACES[(seat - (view.seat ?? 0) + 4) % 4] ?? "south";
}

/** @param {Trick | undefined} trick */
export function playsIn(trick) {
  return trick?.cards.map((card, index) => ({ card, seat: (trick.leader + index) % 4 })) ?? [];
}
