// The player's record, their past games, and the leaderboards.

/** @import { GetStatisticsResponse, Season, SeasonRating } from "../../sdk.js" */
/** @import { Screen } from "../../router.js" */
import { client } from "../../api/client.js";
import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { choice } from "../../components/choice.js";
import { panel } from "../../components/panel.js";
import { listSeasons, seasonChooser, seasonName } from "../../components/season-chooser.js";
import { topBar } from "../../components/top-bar.js";
import { NONE, tenths } from "../../language/format.js";
import { msg, plural, say } from "../../language/messages.js";
import { Series } from "../../sdk.js";
import { figures, streakFigure } from "./figures.js";
import { pastGames } from "./history.js";
import { dailyBoard, ratingBoard, seasonTable } from "./leaderboards.js";
import { mistakesPanel } from "./mistakes.js";
import { tallies } from "./tallies.js";

const BOARD_SIZE = 10;

const TEXT = {
  title: msg("Statistics"),
  record: msg("Your record"),
  wins: msg("Wins"),
  outOf: plural("of {count}", "of {count}", "games"),
  rating: msg("Rating"),
  rated: plural("{count} rated", "{count} rated"),
  noGames: msg("No finished games yet. Shelly has shuffled, and is in no hurry."),
  noWholeGames: msg(
    "Your record begins with your first whole game. Dailies, tournaments and lessons are listed below, but are not part of it.",
  ),
  practice: msg("A game with a hint is practice, and is left out of the win rate."),
  otherScoring: plural(
    "Deals and points leave out {count} game whose house rules score the jack of diamonds or a moon differently.",
    "Deals and points leave out {count} games whose house rules score the jack of diamonds or a moon differently.",
  ),
  play: msg("Find a game"),
  history: msg("Past games"),
  today: msg("Today's daily"),
  toDaily: msg("Go to the daily"),
  ratings: msg("Ratings"),
  ownSeasons: msg("Your seasons"),
  season: msg("Season"),
  games: msg("Games"),
  tables: msg("Season tables"),
  series: msg("Table", "a season's ranking"),
  dailies: msg("Dailies"),
  weeklies: msg("Weekly tournaments"),
  totals: msg(
    "Each one that you play adds your percentage of its matchpoints, once somebody else has played it too.",
  ),
};

/** @type {Screen["show"]} */
export async function show(root, _params, signal) {
  root.classList.add("stats");
  root.append(topBar(say(TEXT.title)));
  const [statistics, seasons] = await Promise.all([
    client.scoring.getStatistics({}, { signal }),
    listSeasons(signal),
  ]);
  const [history, today, ratings, tables] = await Promise.all([
    pastGames(statistics.playerId, signal),
    dailyBoard("", BOARD_SIZE, signal),
    seasonChooser(seasons, (season) => ratingBoard(season, BOARD_SIZE, signal), { allTime: true }),
    seasonTables(seasons, signal),
  ]);
  const toDaily = button(say(TEXT.toDaily), "#/daily", { icon: "calendar" });
  root.append(
    h(
      "div",
      { class: "column" },
      h(
        "div",
        { class: "panel-stack" },
        record(statistics, history.isEmpty),
        statistics.seasonRatings.length > 0 && ownSeasons(statistics.seasonRatings),
        panel(say(TEXT.history), history.parts),
      ),
      h(
        "div",
        { class: "panel-stack" },
        mistakesPanel(!history.isEmpty, signal),
        panel(say(TEXT.today), today, toDaily),
        panel(say(TEXT.ratings), ratings.element),
        tables,
      ),
    ),
  );
}

/**
 * @param {GetStatisticsResponse} statistics
 * @param {boolean} hasNoHistory
 */
function record(statistics, hasNoHistory) {
  const { overall, streak, rating } = statistics;
  const { games = 0, practiceGames = 0, otherScoringGames = 0 } = overall ?? {};
  const winnable = games - practiceGames;
  return panel(
    say(TEXT.record),
    figures(
      [say(TEXT.wins), overall?.wins ?? 0, winnable ? say(TEXT.outOf, { count: winnable }) : ""],
      streakFigure(streak),
      [
        say(TEXT.rating),
        rating ? tenths(rating.value) : NONE,
        rating && say(TEXT.rated, { count: rating.games }),
      ],
    ),
    games ? tallies(statistics) : invitation(say(hasNoHistory ? TEXT.noGames : TEXT.noWholeGames)),
    practiceGames > 0 && h("p", { class: "soft" }, say(TEXT.practice)),
    otherScoringGames > 0 && h("p", { class: "soft" }, say(TEXT.otherScoring, { count: otherScoringGames })),
  );
}

/** @param {SeasonRating[]} ratings */
function ownSeasons(ratings) {
  const headings = [TEXT.season, TEXT.rating, TEXT.games].map((text) => h("th", { scope: "col" }, say(text)));
  const rows = ratings.map(({ season, rating }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, seasonName(season)),
      h("td", {}, tenths(rating?.value ?? 0)),
      h("td", {}, rating?.games),
    ),
  );
  return panel(
    say(TEXT.ownSeasons),
    h(
      "table",
      { class: "data-table own-seasons" },
      h("thead", {}, h("tr", {}, headings)),
      h("tbody", {}, rows),
    ),
  );
}

/**
 * @param {Season[]} seasons
 * @param {AbortSignal} signal
 */
async function seasonTables(seasons, signal) {
  let series = Series.DAILY;
  const table = await seasonChooser(seasons, (season) => seasonTable({ series, season }, BOARD_SIZE, signal));
  /** @type {[Series, string][]} */
  const options = [
    [Series.DAILY, say(TEXT.dailies)],
    [Series.WEEKLY, say(TEXT.weeklies)],
  ];
  const which = choice(say(TEXT.series), options, series, (chosen) => {
    series = chosen;
    table.redraw();
  });
  return panel(say(TEXT.tables), which, table.element, h("p", { class: "soft" }, say(TEXT.totals)));
}

/** @param {string} sentence */
function invitation(sentence) {
  return [
    h("div", { class: "remark" }, h("div", { class: "avatar" }, portrait("shelly")), h("p", {}, sentence)),
    button(say(TEXT.play), "#/", { kind: "primary" }),
  ];
}
