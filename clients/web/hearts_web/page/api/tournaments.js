// Playing a tournament's deals, and waiting for their results.

/** @import { Input, ListDealResultsRequest, ListDealResultsResponse } from "#api" */
/** @import { Options } from "./calls.js" */
import { pause } from "../browser/timers.js";
import { call, command } from "./calls.js";
import { timeUntil } from "./clock.js";
import { wasWeeklySeenByAnother } from "./seen-days.js";

const SHORTEST_PAUSE = 200;
const LONGEST_PAUSE = 5000;

/** @typedef {{tournamentId: string, weekly: boolean, closeTime?: string}} Terms A tournament, or a deal of one. */

/** @param {Terms} terms */
export function hasClosed({ closeTime = "" }) {
  return timeUntil(closeTime) === 0;
}

/**
 * Resumes the player's unfinished deal or starts their next, and gives its game's id.
 * @param {Terms} terms
 * @param {AbortSignal} signal
 */
export async function startDeal(terms, signal) {
  const request = { tournament: terms.tournamentId, seen: wasWeeklySeenByAnother(terms) };
  return (await command("TournamentService/StartTournamentDeal", request, { signal })).game?.gameId;
}

/** @typedef {ListDealResultsResponse & {entrants: number}} DealResults */

/**
 * A deal's results, with the number of entrants, since matchpoints are also won from those who are not listed.
 * @param {Input<ListDealResultsRequest>} request
 * @param {Options} options
 * @returns {Promise<DealResults>}
 */
export async function fetchDealResults(request, options) {
  const { tournamentId } = request;
  const results = await call("ScoringService/ListDealResults", request, options);
  const { totalSize } = await call("ScoringService/ListStandings", { tournamentId, pageSize: 1 }, options);
  return { ...results, entrants: Math.max(totalSize, results.totalSize) };
}

/**
 * Scoring hears of a deal a moment after the table. This gives each new answer, until one is not pending.
 * @template {{pending: boolean}} Answer
 * @param {() => Promise<Answer>} ask
 * @param {AbortSignal} signal
 */
export async function* untilScored(ask, signal) {
  let given = "";
  for (let wait = SHORTEST_PAUSE; ; wait = Math.min(1.5 * wait, LONGEST_PAUSE)) {
    const answer = await ask();
    if (JSON.stringify(answer) !== given) yield answer;
    if (!answer.pending) return;
    given = JSON.stringify(answer);
    await pause(wait, signal);
  }
}
