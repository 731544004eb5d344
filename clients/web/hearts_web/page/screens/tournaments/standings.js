// How a tournament's entrants stand.

/** @import { ListStandingsResponse, Standing, Tournament } from "../../sdk.js" */
/** @import { Column } from "../../components/board.js" */
import { client } from "../../api/client.js";
import { h } from "../../browser/dom.js";
import { board } from "../../components/board.js";
import { exactPercent, halves } from "../../language/format.js";
import { msg, plural, say } from "../../language/messages.js";
import { figures } from "../stats/figures.js";
import { ALONE, MATCHPOINTS } from "./words.js";

const PAGE_SIZE = 10;

const TEXT = {
  rank: msg("Rank"),
  outOf: plural("of {count}", "of {count}", "players"),
  possible: msg("of {matchpoints} possible"),
  score: msg("Score", "a percentage of the matchpoints"),
  deals: msg("Deals"),
  nobodyYet: msg("Nobody has finished a deal yet."),
  nobody: msg("Nobody entered this tournament."),
  provisional: msg("Provisional: this is how it would end if it closed now."),
  final: msg("These standings are final."),
  unranked: msg("You are not ranked, but you can see your own result on each deal."),
};

/**
 * @param {Tournament} tournament
 * @param {string} pageToken
 * @param {AbortSignal} signal
 */
export function fetchStandings({ tournamentId }, pageToken, signal) {
  const request = { tournamentId, pageSize: PAGE_SIZE, pageToken };
  return client.scoring.listStandings(request, {
    signal,
    retryForMs: pageToken ? undefined : Infinity,
  });
}

/**
 * @param {Tournament} tournament
 * @param {ListStandingsResponse} first
 * @param {(pageToken: string) => Promise<ListStandingsResponse>} fetchMore
 */
export function standingsParts({ closed, dealCount }, first, fetchMore) {
  const { ownStanding, ownResults, totalSize } = first;
  /** @type {Column<Standing>[]} */
  const columns = [
    [say(TEXT.score), ({ percent }) => exactPercent(percent)],
    [say(TEXT.deals), ({ finishedDeals }) => `${finishedDeals}/${dealCount}`],
  ];
  const fetchPage = async (/** @type {string} */ token) => asBoard(await fetchMore(token));
  return [
    ownStanding ? ownFigures(ownStanding, first) : ownResults.length > 0 && h("p", {}, say(TEXT.unranked)),
    ...board(asBoard(first), fetchPage, { columns, empty: say(closed ? TEXT.nobody : TEXT.nobodyYet) }),
    totalSize === 1 && h("p", { class: "soft" }, say(ALONE)),
    totalSize > 0 && h("p", { class: "soft" }, say(closed ? TEXT.final : TEXT.provisional)),
  ];
}

/** @param {ListStandingsResponse} page */
function asBoard({ standings, ownStanding, nextPageToken }) {
  return { ranks: standings, ownRank: ownStanding, nextPageToken };
}

/**
 * @param {Standing} own
 * @param {ListStandingsResponse} page
 */
function ownFigures({ rank, matchpoints }, { totalSize, possibleMatchpoints }) {
  const possible = totalSize > 1 ? say(TEXT.possible, { matchpoints: halves(possibleMatchpoints) }) : "";
  return figures(
    [say(TEXT.rank), rank, say(TEXT.outOf, { count: totalSize })],
    [say(MATCHPOINTS), halves(matchpoints), possible],
  );
}
