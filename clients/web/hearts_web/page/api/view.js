// What the screens read from a game's view.

/** @import { GameView } from "../sdk.js" */
import { durationMs, Ending, isPerson } from "../sdk.js";

export { awaitsPlayer, hasFixedCards as isDuplicate, isBot, isHost, isKeptByBot, isPerson } from "../sdk.js";

/**
 * The seats that people other than the player are playing, whether they are present or away.
 * @param {GameView} view
 */
export function otherPeople(view) {
  return [...view.occupants.keys()].filter((seat) => seat !== view.seat && isPerson(view, seat));
}

/**
 * Whether the player has taken a hint in this game, or is trying a deal again.
 * @param {GameView} view
 */
export function isPractice(view) {
  return Boolean(view.origin || view.occupants[view.seat ?? -1]?.assisted);
}

/**
 * In milliseconds; 0 without a clock.
 * @param {GameView} view
 */
export function turnTime(view) {
  return view.turnTime ? durationMs(view.turnTime) : 0;
}

/**
 * The seats that share first place in a finished game of a fixed number of deals. Otherwise there are none.
 * @param {GameView} view
 */
export function tiedSeats({ outcome, rules, origin }) {
  if (!rules?.deals || origin || outcome?.ending !== Ending.FINISHED || outcome.winner !== undefined)
    return [];
  return [...outcome.ranks.keys()].filter((seat) => outcome.ranks[seat] === 1);
}

/**
 * What people call a deal. One that is tried again keeps the number that it first had.
 * @param {Pick<GameView, "origin" | "tournament">} view
 * @param {number} number The server's.
 */
export function dealNumber({ origin, tournament }, number) {
  return tournament?.deal ?? number + (origin?.dealsPlayed ?? 0);
}

/**
 * How many deals that number is out of. Undefined in a game to a target.
 * @param {Pick<GameView, "rules" | "tournament">} view
 */
export function dealsInAll({ rules, tournament }) {
  return tournament?.dealCount ?? rules?.deals;
}
