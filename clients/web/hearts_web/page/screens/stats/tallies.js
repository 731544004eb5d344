/** @import { GetStatisticsResponse, Tally } from "../../sdk.js" */
/** @import { Message } from "../../language/messages.js" */
import { h } from "../../browser/dom.js";
import { NONE, percent, tenths } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { levelName } from "../../language/names.js";

export const ONLINE = msg("Online");
const ALL = msg("All");

/** @type {[Message, (tally: Tally) => string | number][]} */
const COUNTS = [
  [msg("Games"), (tally) => tally.games],
  [msg("Of those, practice"), (tally) => tally.practiceGames],
  [msg("Wins"), (tally) => tally.wins],
  [msg("Win rate"), ({ winRate }) => (winRate === undefined ? NONE : percent(winRate))],
  [msg("Deals"), (tally) => tally.deals],
  [msg("Points a deal"), ({ deals, meanPointsPerDeal }) => (deals ? tenths(meanPointsPerDeal) : NONE)],
  [msg("Moons shot"), (tally) => tally.moons],
  [msg("Queens taken"), (tally) => tally.queensTaken],
];

/**
 * A column for each level that the player has met, for shared tables, and for all together.
 * @param {GetStatisticsResponse} statistics
 */
export function tallies({ levels, online, overall }) {
  const kinds = [
    ...levels.map(({ level, tally }) => ({ name: levelName(level), tally })),
    { name: say(ONLINE), tally: online },
  ];
  const columns = kinds.filter(({ tally }) => tally?.games);
  if (columns.length > 1) columns.push({ name: say(ALL), tally: overall });
  const headings = columns.map(({ name }) => h("th", { scope: "col" }, name));
  const rows = COUNTS.map(([name, count]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, say(name)),
      columns.map(({ tally }) => h("td", {}, tally && count(tally))),
    ),
  );
  return h(
    "table",
    { class: "data-table tallies" },
    h("thead", {}, h("tr", {}, h("td"), headings)),
    h("tbody", {}, rows),
  );
}
