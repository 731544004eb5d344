// Playing a tournament's deals, and telling when their results have changed.

/** @import { Timestamp } from "../sdk.js" */
import { timestampMs } from "../sdk.js";
import { client } from "./client.js";
import { timeUntil } from "./clock.js";
import { wasWeeklySeenByAnother } from "./seen-days.js";

/** @typedef {{tournamentId: string, weekly: boolean, closeTime?: Timestamp}} Terms A tournament, or a deal of one. */

/** @param {Terms} terms */
export function hasClosed({ closeTime }) {
  return timeUntil(closeTime) === 0;
}

/**
 * The server ends a deal that is under way at the closing time, and only the time tells that from one given up.
 * @param {Terms | undefined} terms Of a game that was abandoned.
 * @param {Timestamp | undefined} endTime
 */
export function wasEndedByClosing(terms, endTime) {
  return Boolean(endTime && terms?.closeTime && timestampMs(endTime) > timestampMs(terms.closeTime));
}

/**
 * Resumes the player's unfinished deal or starts their next, and gives its game's id.
 * @param {Terms} terms
 * @param {AbortSignal} signal
 */
export async function startDeal(terms, signal) {
  const request = { tournament: terms.tournamentId, seen: wasWeeklySeenByAnother(terms) };
  return (await client.tournament.startTournamentDeal(request, { signal })).game?.gameId;
}

/** @param {unknown} answer To compare with another. A timestamp's seconds are a bigint, which JSON lacks. */
export function asJson(answer) {
  return JSON.stringify(answer, (_, value) => (typeof value === "bigint" ? String(value) : value));
}
