/** @import { GetStatisticsResponse, Tally } from "#api" */
/** @import { Words } from "../../language/messages.js" */
import { h } from "../../browser/dom.js";
import { say } from "../../language/messages.js";
import { LEVELS } from "../../language/names.js";
import { tenths } from "./numbers.js";

export const ONLINE = { en: "Online", tr: "Çevrimiçi" };
const ALL = { en: "All", tr: "Tümü" };

/** @type {[Words, (tally: Tally) => string | number][]} */
const COUNTS = [
  [{ en: "Games", tr: "Oyun" }, (tally) => tally.games],
  [{ en: "Wins", tr: "Galibiyet" }, (tally) => tally.wins],
  [{ en: "Deals", tr: "Dağıtım" }, (tally) => tally.deals],
  [{ en: "Points a deal", tr: "Dağıtım başına puan" }, (tally) => tenths(tally.meanPointsPerDeal)],
  [{ en: "Moons shot", tr: "Ayı vurma" }, (tally) => tally.moons],
  [{ en: "Queens taken", tr: "Alınan maça kızı" }, (tally) => tally.queensTaken],
];

/**
 * A column for each level that the player has met, for shared tables, and for all together.
 * @param {GetStatisticsResponse} statistics
 */
export function tallies({ levels, online, overall }) {
  const kinds = [
    ...levels.map(({ level, tally }) => ({ name: LEVELS[level], tally })),
    { name: ONLINE, tally: online },
  ];
  const columns = kinds.filter(({ tally }) => tally?.games);
  if (columns.length > 1) columns.push({ name: ALL, tally: overall });
  const headings = columns.map(({ name }) => h("th", { scope: "col" }, say(name)));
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
