// The player's games that have ended, each a link to its replay or its tournament.

/** @import { GameResult, SeatResult } from "../../sdk.js" */
import { client } from "../../api/client.js";
import { wasEndedByClosing } from "../../api/tournaments.js";
import { h } from "../../browser/dom.js";
import { icon } from "../../components/icons.js";
import { moreButton } from "../../components/more-button.js";
import { isStandard } from "../../house-rules/chosen.js";
import { HOUSE_RULES } from "../../house-rules/labels.js";
import { NONE, shortDate, signedTenths } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { botsName, points } from "../../language/names.js";
import { Ending, Mode } from "../../sdk.js";
import { LESSON } from "../home/lesson.js";
import { ANOTHER_TRY } from "../replay/mistake.js";
import { timeElement } from "./figures.js";
import { ONLINE } from "./tallies.js";

const PAGE_SIZE = 8;

const TEXT = {
  none: msg("Each game that you finish is kept here, to replay card by card."),
  daily: msg("Daily, {date}"),
  tournament: msg("Tournament, deal {deal}/{deals}"),
  weekly: msg("Weekly, deal {deal}/{deals}"),
  voided: msg("Voided"),
  rating: msg("Rating {change}"),
  aborted: msg("Called off"),
  closed: msg("Unfinished at closing"),
  left: msg("You left"),
  abandoned: msg("Abandoned"),
  practice: msg("Practice"),
  counted: msg("Counted"),
  byProgram: msg("By a program"),
  againstProgram: msg("Against a program"),
  late: msg("Too late"),
  joinedLate: msg("Joined late"),
  won: msg("Won"),
  tied: msg("Tied for first"),
};

const PLACES = [msg("First"), msg("Second"), msg("Third"), msg("Fourth")];

/**
 * @param {string} playerId The caller's.
 * @param {AbortSignal} signal
 */
export async function pastGames(playerId, signal) {
  const fetchPage = (/** @type {string} */ pageToken) =>
    client.scoring.listResults({ pageSize: PAGE_SIZE, pageToken }, { signal });
  const first = await fetchPage("");
  if (first.results.length === 0)
    return { isEmpty: true, parts: [h("p", { class: "soft" }, say(TEXT.none))] };
  const list = h("ol", { class: "past-games" });
  const more = moreButton(first, fetchPage, ({ results }) => {
    const links = results.flatMap((result) =>
      result.seats.filter((seat) => seat.playerId === playerId).map((own) => gameLink(result, own)),
    );
    list.append(...links.map((link) => h("li", {}, link)));
    return links[0];
  });
  return { isEmpty: false, parts: [list, more] };
}

/**
 * @param {GameResult} result
 * @param {SeatResult} own
 */
function gameLink(result, own) {
  const isFinished = result.ending === Ending.FINISHED && !own.left && !result.voided;
  const mark = isFinished ? markOf(result, own) : NONE;
  const hasHouseRules = result.mode !== Mode.DAILY && !result.practice && !isStandard(result.rules);
  const hadProgram = result.seats.some((seat) => seat !== own && seat.byProgram);
  const taken = own.total - (result.origin?.totals[result.origin.seat] ?? 0);
  return h(
    "a",
    {
      href: result.tournament
        ? `#/tournament/${result.tournament.tournamentId}`
        : `#/replay/${result.gameId}`,
    },
    h("span", { class: "medal", "data-rank": own.won && 1, "aria-hidden": true }, mark),
    h(
      "span",
      {},
      h("b", {}, kind(result)),
      " ",
      timeElement(result.endTime),
      " ",
      hasHouseRules && h("small", {}, say(HOUSE_RULES.title)),
      " ",
      hadProgram && h("small", {}, say(TEXT.againstProgram)),
    ),
    h(
      "span",
      {},
      h("b", {}, say(verdict(result, own))),
      " ",
      isFinished && h("small", {}, points(taken)),
      " ",
      own.ratingChange && h("small", {}, say(TEXT.rating, { change: signedTenths(own.ratingChange.change) })),
    ),
    icon("next"),
  );
}

/**
 * A place only where it counts.
 * @param {GameResult} result
 * @param {SeatResult} own
 */
function markOf({ mode, practice }, own) {
  if (mode === Mode.DAILY) return icon("calendar");
  if (mode === Mode.TOURNAMENT) return icon("trophy");
  if (practice || own.assisted) return icon("hint");
  return own.joinedLate ? icon("clock") : own.rank;
}

/** @param {GameResult} result */
function kind({ mode, date, seats, practice, origin, tournament }) {
  if (tournament) {
    const { weekly, deal, dealCount } = tournament;
    return say(weekly ? TEXT.weekly : TEXT.tournament, { deal, deals: dealCount });
  }
  if (mode === Mode.DAILY) return say(TEXT.daily, { date: shortDate(date) });
  if (practice) return say(origin ? ANOTHER_TRY : LESSON);
  const bot = seats.find((seat) => !seat.playerId);
  return mode === Mode.BOTS && bot ? botsName(bot.botLevel) : say(ONLINE);
}

/**
 * @param {GameResult} result
 * @param {SeatResult} own
 */
function verdict(result, own) {
  if (result.voided) return TEXT.voided;
  if (result.ending === Ending.ABORTED) return TEXT.aborted;
  if (wasEndedByClosing(result.tournament, result.endTime)) return TEXT.closed;
  if (own.left) return TEXT.left;
  if (result.ending !== Ending.FINISHED) return TEXT.abandoned;
  if (own.assisted || result.practice) return TEXT.practice;
  if (own.joinedLate) return TEXT.joinedLate;
  if (own.byProgram) return TEXT.byProgram;
  if (result.mode === Mode.DAILY || result.tournament) return result.counted ? TEXT.counted : TEXT.late;
  if (own.rank === 1 && result.seats.filter(({ rank }) => rank === 1).length > 1) return TEXT.tied;
  return own.won ? TEXT.won : PLACES[own.rank - 1];
}
