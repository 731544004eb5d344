// The two leaderboards: a day's scores, and ratings.

/** @import { DailyRank, RatingRank } from "#api" */
import { call } from "../../api/calls.js";
import { fill, h } from "../../browser/dom.js";
import { reportNameButton } from "../../components/report.js";
import { tenths } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { YOU } from "../../language/names.js";
import { moreButton } from "./more-button.js";

const TEXT = {
  rank: msg("Rank"),
  player: msg("Player"),
  points: msg("Points"),
  rating: msg("Rating"),
  erased: msg("(anonymous)"),
  noAttempts: msg("No attempt has counted on this day."),
  noRatings: msg("Nobody has a rating yet. Ratings come from games between people."),
};

/**
 * @param {string} date Empty for today.
 * @param {number} pageSize
 * @param {AbortSignal} signal
 */
export function dailyBoard(date, pageSize, signal) {
  return leaderboard(
    (pageToken) => call("ScoringService/ListDailyRanks", { date, pageSize, pageToken }, { signal }),
    { heading: say(TEXT.points), score: (line) => line.points, empty: say(TEXT.noAttempts) },
  );
}

/**
 * @param {number} pageSize
 * @param {AbortSignal} signal
 */
export function ratingBoard(pageSize, signal) {
  return leaderboard((pageToken) => call("ScoringService/ListRatings", { pageSize, pageToken }, { signal }), {
    heading: say(TEXT.rating),
    score: (line) => tenths(line.rating?.value ?? 0),
    empty: say(TEXT.noRatings),
  });
}

/**
 * @template {DailyRank | RatingRank} Line
 * @param {(pageToken: string) => Promise<{ranks: Line[], ownRank?: Line, nextPageToken: string}>} fetchPage
 * @param {{heading: string, score: (line: Line) => string | number, empty: string}} kind
 * @returns {Promise<HTMLElement[]>}
 */
async function leaderboard(fetchPage, { heading, score, empty }) {
  const first = await fetchPage("");
  if (first.ranks.length === 0) return [h("p", { class: "soft" }, empty)];
  const [body, foot] = [h("tbody"), h("tfoot")];
  /** @type {Set<string>} */
  const listed = new Set();
  const more = moreButton(first, fetchPage, ({ ranks, ownRank }) => {
    // A player whose rating moved between two pages can be on both.
    const fresh = ranks.filter((line) => !listed.has(line.playerId));
    for (const line of fresh) listed.add(line.playerId);
    const rows = fresh.map((line) => row(line, score(line), line.playerId === ownRank?.playerId));
    body.append(...rows);
    fill(foot, ownRank && !listed.has(ownRank.playerId) && row(ownRank, score(ownRank), true));
    return rows[0];
  });
  const headings = [say(TEXT.rank), say(TEXT.player), heading].map((text) => h("th", { scope: "col" }, text));
  return [
    h("table", { class: "data-table leaderboard" }, h("thead", {}, h("tr", {}, headings)), body, foot),
    more,
  ];
}

/**
 * @param {DailyRank | RatingRank} line
 * @param {string | number} score
 * @param {boolean} isOwn
 */
function row({ rank, playerId, displayName }, score, isOwn) {
  const name = displayName ? h("bdi", {}, displayName) : h("i", {}, say(TEXT.erased));
  const report = displayName !== "" && reportNameButton(playerId, displayName);
  return h(
    "tr",
    { "aria-current": isOwn || undefined, tabindex: -1 },
    h("td", {}, h("span", { class: "medal", "data-rank": rank }, rank)),
    h("th", { scope: "row" }, h("div", {}, name, " ", isOwn ? h("small", {}, say(YOU)) : report)),
    h("td", {}, score),
  );
}
