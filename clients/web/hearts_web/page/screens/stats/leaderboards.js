// The leaderboards: a day's scores, ratings, and a season's tables.

/** @import { DailyRank, Series } from "../../sdk.js" */
/** @import { Column, Kind, Page, Ranked } from "../../components/board.js" */
import { client } from "../../api/client.js";
import { board } from "../../components/board.js";
import { tenths } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";

const TEXT = {
  points: msg("Points"),
  rating: msg("Rating"),
  total: msg("Total"),
  played: msg("Played", "how many tournaments or dailies"),
  noAttempts: msg("No attempt has counted on this day."),
  noRatings: msg("Nobody has a rating yet. Ratings come from games between people."),
  noSeasonRatings: msg("Nobody has a rating from this season. Ratings come from games between people."),
  noTotals: msg("Nobody has scored in this season. It takes two players on the same cards."),
};

/**
 * @param {string} date Empty for today.
 * @param {number} pageSize
 * @param {AbortSignal} signal
 * @param {{leagueId?: string, action?: Column<DailyRank>}} [options] With a league, only its members.
 */
export function dailyBoard(date, pageSize, signal, { leagueId, action } = {}) {
  return leaderboard(
    (pageToken) => client.scoring.listDailyRanks({ date, leagueId, pageSize, pageToken }, { signal }),
    { columns: [[say(TEXT.points), (line) => line.points]], empty: say(TEXT.noAttempts), action },
  );
}

/**
 * @param {string} season Empty for all time.
 * @param {number} pageSize
 * @param {AbortSignal} signal
 */
export function ratingBoard(season, pageSize, signal) {
  return leaderboard((pageToken) => client.scoring.listRatings({ season, pageSize, pageToken }, { signal }), {
    columns: [[say(TEXT.rating), (line) => tenths(line.rating?.value ?? 0)]],
    empty: say(season ? TEXT.noSeasonRatings : TEXT.noRatings),
  });
}

/**
 * @param {{series: Series, season: string, leagueId?: string}} table
 * @param {number} pageSize
 * @param {AbortSignal} signal
 */
export function seasonTable(table, pageSize, signal) {
  return leaderboard(
    (pageToken) => client.scoring.listSeasonRanks({ ...table, pageSize, pageToken }, { signal }),
    {
      columns: [
        [say(TEXT.total), (line) => tenths(line.total)],
        [say(TEXT.played), (line) => line.tournaments],
      ],
      empty: say(TEXT.noTotals),
    },
  );
}

/**
 * @template {Ranked} Line
 * @param {(pageToken: string) => Promise<Page<Line>>} fetchPage
 * @param {Kind<Line>} kind
 */
async function leaderboard(fetchPage, kind) {
  return board(await fetchPage(""), fetchPage, kind);
}
