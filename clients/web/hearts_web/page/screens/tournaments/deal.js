// One deal of a tournament: everyone's result and par, each with the way to its line.

/** @import { DealResult, ListDealResultsResponse, Tournament } from "../../sdk.js" */
/** @import { Kind } from "../../components/board.js" */
/** @import { Screen } from "../../router.js" */
import { client } from "../../api/client.js";
import { fill, h } from "../../browser/dom.js";
import { board } from "../../components/board.js";
import { button } from "../../components/button.js";
import { hopsSays } from "../../components/hops-says.js";
import { explain } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { scoreChart } from "../../components/score-chart.js";
import { topBar } from "../../components/top-bar.js";
import { halves } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { dealName } from "../../language/names.js";
import { isRefusal, Reason } from "../../sdk.js";
import { comparisonAddress } from "../compare/lines.js";
import { compareColumn, REPLAY } from "../compare/link.js";
import { dealAddress, tournamentAddress } from "./addresses.js";
import { beatenNote, dealSummary } from "./deal-summary.js";
import { addressedTournament } from "./finding.js";
import { follow } from "./following.js";
import { EVERYONE, TOURNAMENT, tournamentName } from "./words.js";

const PAGE_SIZE = 20;

const TEXT = {
  deals: msg("Deals", "those of a tournament"),
  before: msg("The deal before"),
  after: msg("The deal after"),
  back: msg("Back to the tournament"),
  points: msg("Points"),
  matchpoints: msg("MP", "short for matchpoints"),
  nobody: msg("No result counts on this deal."),
  replay: msg("Replay"),
  howToCompare: msg(
    "The button beside a result steps through that line and yours, from the first card where they part.",
  ),
  comparePar: msg("Compare with par"),
};

/** @type {Screen["show"]} */
export async function show(root, { code = "", deal: typed = "" }, signal) {
  root.append(topBar(say(TOURNAMENT)));
  const tournament = await addressedTournament(root, code, signal);
  if (!tournament) return;
  // The server says that there is no deal 0.
  const deal = /^\d{1,3}$/.test(typed) ? Number(typed) : 0;
  const fetchPage = (/** @type {string} */ pageToken) => {
    const request = { tournamentId: tournament.tournamentId, deal, pageSize: PAGE_SIZE, pageToken };
    return client.scoring.listDealResults(request, { signal });
  };
  const back = button(say(TEXT.back), tournamentAddress(tournament), { kind: "primary" });
  const [own, everyone] = [h("div", { class: "panel-stack" }), h("div", { class: "panel-stack" })];
  const column = h("div", { class: "column halves" });
  root.append(column);
  /** @type {(results: ListDealResultsResponse, fetchMore: typeof fetchPage) => void} */
  const draw = (results, fetchMore) => {
    const hasBegun = results.ownResult !== undefined || deal <= tournament.gameIds.length;
    fill(own, dealSummary(results, tournament.closed, hasBegun), ownLinks(results));
    fill(everyone, chart(results), resultsBoard(results, fetchMore));
    if (own.isConnected) return;
    root.classList.add("tournaments");
    column.append(
      h("div", {}, panel("", steps(tournament, deal), own, back)),
      h("div", {}, panel(say(EVERYONE), everyone)),
    );
  };
  try {
    await follow(tournament, "results", fetchPage, draw, signal);
  } catch (error) {
    if (!isRefusal(error, Reason.DEAL_NOT_PLAYED, Reason.NO_SUCH_DEAL)) throw error;
    column.replaceWith(hopsSays(explain(error), back));
  }
}

/**
 * The deal's name, between the ways to its open neighbours.
 * @param {Tournament} tournament
 * @param {number} deal
 */
function steps(tournament, deal) {
  const { closed, dealCount, endedDeals } = tournament;
  const name = h("p", { class: "soft wrapping" }, h("bdi", {}, tournamentName(tournament)));
  return h(
    "nav",
    { class: "deal-steps", "aria-label": say(TEXT.deals) },
    deal > 1 && button(say(TEXT.before), dealAddress(tournament, deal - 1), { kind: "round", icon: "back" }),
    h("div", {}, h("h2", {}, dealName(deal, dealCount)), name),
    deal < (closed ? dealCount : endedDeals) &&
      button(say(TEXT.after), dealAddress(tournament, deal + 1), { kind: "round", icon: "next" }),
  );
}

/**
 * The player's game, if it was played to its end and so has a line to compare.
 * @param {ListDealResultsResponse} results
 */
function ownGameId({ ownResult }) {
  return ownResult?.points === undefined ? undefined : ownResult.gameId;
}

/** @param {ListDealResultsResponse} results */
function ownLinks(results) {
  const [ownId, parId] = [ownGameId(results), results.par?.gameId];
  const links = [
    ownId && button(say(REPLAY.own), `#/replay/${ownId}`),
    parId && ownId && button(say(TEXT.comparePar), comparisonAddress(ownId, parId), { icon: "fork" }),
    parId && !ownId && button(say(REPLAY.par), `#/replay/${parId}`),
  ];
  return (ownId ?? parId) && h("div", { class: "actions" }, links);
}

/** @param {ListDealResultsResponse} results */
function chart({ spread, par, ownResult }) {
  return (
    spread.length > 0 && scoreChart(spread, par?.points, ownResult?.counted ? ownResult.points : undefined)
  );
}

/**
 * @param {ListDealResultsResponse} first
 * @param {(pageToken: string) => Promise<ListDealResultsResponse>} fetchPage
 */
function resultsBoard(first, fetchPage) {
  const ownId = ownGameId(first);
  /** @type {Kind<DealResult>} */
  const kind = {
    columns: [
      [say(TEXT.points), ({ points }) => points],
      [say(TEXT.matchpoints), ({ matchpoints }) => halves(matchpoints)],
    ],
    action: compareColumn(ownId) ?? [say(TEXT.replay), replayLink],
    empty: say(TEXT.nobody),
  };
  const canCompare = first.results.some(({ gameId }) => gameId !== ownId) && ownId !== undefined;
  return [
    ...board(asBoard(first), async (pageToken) => asBoard(await fetchPage(pageToken)), kind),
    beatenNote(first),
    canCompare && h("p", { class: "soft" }, say(TEXT.howToCompare)),
  ];
}

/** @param {ListDealResultsResponse} page */
function asBoard({ results, ownResult, nextPageToken }) {
  return { ranks: results, ownRank: ownResult, nextPageToken };
}

/** @param {DealResult} result */
function replayLink({ gameId, displayName: name }) {
  return button(say(REPLAY.named, { name }), `#/replay/${gameId}`, { kind: "round", icon: "play" });
}
