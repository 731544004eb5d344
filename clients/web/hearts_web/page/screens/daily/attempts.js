// What the player has done about a day's deal. The table knows at once; scoring hears a moment later.

/** @import { Day, GameSummary, GetDailyResponse } from "../../sdk.js" */
import { timeUntil } from "../../api/clock.js";
import { Ending, timestampMs } from "../../sdk.js";

/**
 * @typedef {object} Attempts
 * @property {GameSummary | undefined} unfinished The latest, if it is still open.
 * @property {boolean} hasEnded Whether the first attempt is over, so that any other is practice.
 * @property {GameSummary | undefined} practice The latest after the first that was played to its end.
 * @property {GameSummary | undefined} overnight The first attempt of the day before, in its hour of grace.
 */

/**
 * @param {GetDailyResponse} daily
 * @param {GameSummary[]} games The player's latest, newest first.
 * @returns {Attempts}
 */
export function attemptsAt({ day, result }, games) {
  const date = day?.date ?? "";
  const attempts = games.filter((game) => game.daily?.day?.date === date);
  const firstId = result?.gameId ?? attempts.at(-1)?.gameId;
  return {
    unfinished: attempts[0]?.outcome ? undefined : attempts[0],
    hasEnded: result !== undefined || attempts.some((game) => game.outcome),
    practice: attempts.find((game) => game.gameId !== firstId && game.outcome?.ending === Ending.FINISHED),
    overnight: games.find(
      ({ daily }) => daily?.day && !daily.practice && daily.day.date < date && isOpen(daily.day),
    ),
  };
}

/**
 * Whether the server has said all that it will: par, and the result of an attempt that has ended.
 * @param {GetDailyResponse} daily
 * @param {Attempts} attempts
 */
export function isSettled({ par, result }, { hasEnded }) {
  return par !== undefined && (result !== undefined || !hasEnded);
}

/**
 * Only today's cut-off comes after the server's next midnight.
 * @param {Day} day
 */
export function isToday({ cutoffTime, nextResetTime }) {
  return Boolean(cutoffTime && nextResetTime && timestampMs(cutoffTime) > timestampMs(nextResetTime));
}

/**
 * Whether the day's cut-off is still to come.
 * @param {Day} day
 */
export function isOpen({ cutoffTime }) {
  return timeUntil(cutoffTime) > 0;
}
