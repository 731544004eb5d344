// A row for each of a tournament's deals: the player's result and par, or a lock.

/** @import { DealResult, ListStandingsResponse, Tournament } from "../../sdk.js" */
import { h } from "../../browser/dom.js";
import { icon } from "../../components/icons.js";
import { halves, NONE } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { dealName } from "../../language/names.js";
import { dealAddress } from "./addresses.js";
import { MATCHPOINTS } from "./words.js";

const TEXT = {
  deal: msg("Deal"),
  points: msg("Points"),
  par: msg("Par"),
  locked: msg("Opens once you have played it"),
  notPlayed: msg("Not played"),
  unfinished: msg("Unfinished"),
  uncounted: msg("Does not count"),
};
const AWAITED = "…";

/**
 * @param {Tournament} tournament
 * @param {ListStandingsResponse} standings
 */
export function dealList(tournament, standings) {
  const headings = [TEXT.deal, TEXT.points, TEXT.par, MATCHPOINTS].map((text) =>
    h("th", { scope: "col" }, say(text)),
  );
  const rows = Array.from({ length: tournament.dealCount }, (_, index) =>
    tournament.closed || index < tournament.endedDeals
      ? openRow(tournament, standings, index + 1)
      : lockedRow(index + 1),
  );
  return h(
    "table",
    { class: "data-table tournament-deals" },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
  );
}

/** @param {number} deal */
function lockedRow(deal) {
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, dealName(deal)),
    h("td", { colspan: 3 }, h("small", {}, icon("lock"), say(TEXT.locked))),
  );
}

/**
 * @param {Tournament} tournament
 * @param {ListStandingsResponse} standings
 * @param {number} deal
 */
function openRow(tournament, { ownResults, pars }, deal) {
  const result = ownResults.find((each) => each.deal === deal);
  const par = pars.find((each) => each.deal === deal)?.points;
  const hasEnded = deal <= tournament.endedDeals;
  const missing = hasEnded ? AWAITED : NONE;
  const unplayed = h("small", {}, say(deal <= tournament.gameIds.length ? TEXT.unfinished : TEXT.notPlayed));
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, h("a", { href: dealAddress(tournament, deal) }, dealName(deal))),
    h("td", {}, hasEnded && !result ? AWAITED : (result?.points ?? unplayed)),
    h("td", {}, par ?? missing),
    h("td", {}, result ? earned(result) : missing),
  );
}

/** @param {DealResult} result */
function earned({ points, counted, matchpoints }) {
  return counted || points === undefined
    ? h("b", {}, halves(matchpoints))
    : h("small", {}, say(TEXT.uncounted));
}
