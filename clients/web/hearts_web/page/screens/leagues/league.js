// One league: for a member its tables, tournaments and people, and for anyone else the way in.

/** @import { Day, League } from "../../sdk.js" */
/** @import { Screen } from "../../router.js" */
import { client } from "../../api/client.js";
import { fill, h } from "../../browser/dom.js";
import { withSameFocus } from "../../browser/focus.js";
import { button } from "../../components/button.js";
import { invitation } from "../../components/invitation.js";
import { panel } from "../../components/panel.js";
import { listSeasons, seasonChooser } from "../../components/season-chooser.js";
import { topBar } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";
import { decoded } from "../../router.js";
import { isRefusal, Reason, Series } from "../../sdk.js";
import { compareColumn } from "../compare/link.js";
import { dateLine } from "../daily/calendar.js";
import { dailyBoard, seasonTable } from "../stats/leaderboards.js";
import { tournamentList } from "../tournaments/list.js";
import { TOURNAMENTS } from "../tournaments/words.js";
import { deadLink, joiningPanel } from "./joining.js";
import { membersPanel, renameButton } from "./members.js";
import { leagueName, leagueSize, YOUR_LEAGUES } from "./words.js";

const BOARD_SIZE = 10;
const TEXT = {
  title: msg("League"),
  table: msg("League table"),
  tableAbout: msg(
    "A total is the sum of a member's percentages in those of the league's tournaments that had two or more entrants.",
  ),
  noTournaments: msg("The league has no tournament yet. Any member can open one."),
  newTournament: msg("New tournament"),
  daily: msg("Daily board"),
  toDaily: msg("Go to the daily"),
};

/** @type {Screen["show"]} */
export async function show(root, { code = "" }, signal) {
  root.append(topBar(say(TEXT.title)));
  const [league, { player }] = await Promise.all([
    leagueWith(decoded(code), signal),
    client.player.getPlayer({}, { signal }),
  ]);
  if (!league?.isMember) {
    root.classList.add("join");
    return root.append(
      h("div", { class: "column" }, league ? joiningPanel(league, player, signal) : deadLink()),
    );
  }
  root.classList.add("leagues");
  const [tournaments, table, daily, invite] = await Promise.all([
    tournamentsPanel(league, signal),
    tablePanel(league, signal),
    dailyPanel(league, signal),
    invitation(league.code, "league"),
  ]);
  const isOwner = league.members.some(({ playerId, owner }) => owner && playerId === player?.playerId);
  const heading = panel(
    "",
    h(
      "div",
      { class: "league-heading" },
      h("h2", { class: "wrapping" }, h("bdi", {}, leagueName(league))),
      h("p", { class: "soft" }, leagueSize(league), " · ", h("a", { href: "#/leagues" }, say(YOUR_LEAGUES))),
      isOwner && renameButton(league, signal),
    ),
  );
  const members = membersPanel(league, player?.playerId, isOwner, signal);
  // A league of one needs friends before it needs tables.
  const [first, second] =
    league.memberCount > 1
      ? [
          [table, tournaments],
          [daily, members, invite],
        ]
      : [
          [invite, members],
          [tournaments, table, daily],
        ];
  root.append(h("div", { class: "column halves" }, h("div", {}, heading, first), h("div", {}, second)));
}

/**
 * Undefined if no league has the code.
 * @param {string} code
 * @param {AbortSignal} signal
 */
async function leagueWith(code, signal) {
  try {
    return (await client.league.getLeague({ league: code }, { signal })).league;
  } catch (error) {
    if (isRefusal(error, Reason.LEAGUE_NOT_FOUND, Reason.INVALID_INVITE_CODE)) return undefined;
    throw error;
  }
}

/**
 * @param {League} league
 * @param {AbortSignal} signal
 */
async function tablePanel({ leagueId }, signal) {
  const { element } = await seasonChooser(await listSeasons(signal), (season) =>
    seasonTable({ series: Series.LEAGUE, season, leagueId }, BOARD_SIZE, signal),
  );
  return panel(say(TEXT.table), element, h("p", { class: "soft" }, say(TEXT.tableAbout)));
}

/**
 * @param {League} league
 * @param {AbortSignal} signal
 */
async function tournamentsPanel({ leagueId }, signal) {
  return panel(
    say(TOURNAMENTS),
    await tournamentList({ leagueId }, say(TEXT.noTournaments), signal),
    button(say(TEXT.newTournament), `#/tournaments/new?league=${leagueId}`, { icon: "trophy" }),
  );
}

/**
 * @param {League} league
 * @param {AbortSignal} signal
 */
async function dailyPanel({ leagueId }, signal) {
  const shown = h("div", { class: "panel-stack" });
  /** @param {string} date Empty for today. */
  const showDay = async (date) => {
    const daily = await client.scoring.getDaily({ date }, { signal });
    const day = /** @type {Day} */ (daily.day);
    const action = compareColumn(daily.result?.gameId);
    const board = await dailyBoard(day.date, BOARD_SIZE, signal, { leagueId, action });
    const days = dateLine(day, (other) => () => showDay(other));
    const toDaily = button(say(TEXT.toDaily), `#/daily/${day.date}`, { icon: "calendar" });
    withSameFocus(() => fill(shown, days, board, toDaily));
  };
  await showDay("");
  return panel(say(TEXT.daily), shown);
}
