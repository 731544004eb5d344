// What the screens read from a game's view.

/** @import { GameView, Occupant } from "../sdk.js" */
import { durationMs, Ending, Level } from "../sdk.js";

/**
 * Whether the seat is a bot's own. Every bot has a name, which tells it from an erased person without an id.
 * @param {Pick<Occupant, "playerId" | "displayName">} occupant
 */
export function isBot({ playerId, displayName }) {
  return !playerId && displayName !== "";
}

/**
 * Whether a person plays the seat at the moment, in a game that has started.
 * @param {Pick<GameView, "occupants">} view
 * @param {number | undefined} seat
 */
export function isPerson(view, seat) {
  const occupant = view.occupants[seat ?? -1];
  return occupant?.botLevel === Level.UNSPECIFIED;
}

/**
 * Whether a bot keeps a person's seat, because they left or let their time run out too often.
 * @param {GameView} view
 * @param {number | undefined} seat
 */
export function isKeptByBot(view, seat) {
  const occupant = view.occupants[seat ?? -1];
  return occupant !== undefined && !isBot(occupant) && !isPerson(view, seat);
}

/**
 * The seats that people other than the player are playing, whether they are present or away.
 * @param {GameView} view
 */
export function otherPeople(view) {
  return [...view.occupants.keys()].filter((seat) => seat !== view.seat && isPerson(view, seat));
}

/**
 * Whether the player is the table's host at the moment.
 * @param {GameView} view
 */
export function isHost({ seat, hosting }) {
  return seat !== undefined && seat === hosting?.hostSeat;
}

/**
 * Whether the game waits for the player's move.
 * @param {Pick<GameView, "occupants" | "seat" | "turn">} view
 */
export function awaitsPlayer(view) {
  return isPerson(view, view.seat) && Boolean(view.turn?.seats.some((seat) => seat === view.seat));
}

/**
 * Whether the player has taken a hint in this game, or is trying a deal again.
 * @param {GameView} view
 */
export function isPractice(view) {
  return Boolean(view.origin || view.occupants[view.seat ?? -1]?.assisted);
}

/**
 * Whether it is one deal whose cards are the same for everyone: a daily, or a tournament's.
 * @param {Pick<GameView, "daily" | "tournament">} view
 */
export function isDuplicate({ daily, tournament }) {
  return Boolean(daily ?? tournament);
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
