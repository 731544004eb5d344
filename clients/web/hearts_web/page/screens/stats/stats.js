// The player's record, their past games, and both leaderboards.

/** @import { GetStatisticsResponse } from "#api" */
/** @import { Screen } from "../../router.js" */
import { call } from "../../api/calls.js";
import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { panel } from "../../components/panel.js";
import { topBar } from "../../components/top-bar.js";
import { say } from "../../language/messages.js";
import { figures } from "./figures.js";
import { pastGames } from "./history.js";
import { dailyBoard, ratingBoard } from "./leaderboards.js";
import { NONE, streakFigure, tenths } from "./numbers.js";
import { tallies } from "./tallies.js";

const BOARD_SIZE = 10;

const WORDS = {
  title: { en: "Statistics", tr: "İstatistikler" },
  record: { en: "Your record", tr: "Karnen" },
  wins: { en: "Wins", tr: "Galibiyet" },
  outOf: { en: "of {games}", tr: "{games} oyunda" },
  rating: { en: "Rating", tr: "Derece" },
  rated: { en: "{games} rated", tr: "{games} oyunla" },
  noGames: {
    en: "No finished games yet. Shelly has shuffled, and is in no hurry.",
    tr: "Henüz biten oyunun yok. Shelly kartları karıştırdı; acelesi de yok.",
  },
  play: { en: "Find a game", tr: "Bir oyun seç" },
  history: { en: "Past games", tr: "Geçmiş oyunlar" },
  today: { en: "Today's daily", tr: "Günün sıralaması" },
  toDaily: { en: "Go to the daily", tr: "Günlük dağıtıma git" },
  ratings: { en: "Ratings", tr: "Dereceler" },
};

/** @type {Screen["show"]} */
export async function show(root, _params, signal) {
  root.classList.add("stats");
  root.append(topBar(say(WORDS.title)));
  const statistics = await call("ScoringService/GetStatistics", {}, { signal });
  const [games, today, ratings] = await Promise.all([
    pastGames(statistics.playerId, signal),
    dailyBoard("", BOARD_SIZE, signal),
    ratingBoard(BOARD_SIZE, signal),
  ]);
  const toDaily = button(say(WORDS.toDaily), "#/daily", { icon: "calendar" });
  root.append(
    h(
      "div",
      { class: "column" },
      h("div", { class: "panel-stack" }, record(statistics), panel(say(WORDS.history), games)),
      h(
        "div",
        { class: "panel-stack" },
        panel(say(WORDS.today), today, toDaily),
        panel(say(WORDS.ratings), ratings),
      ),
    ),
  );
}

/** @param {GetStatisticsResponse} statistics */
function record(statistics) {
  const { overall, streak, rating } = statistics;
  const games = overall?.games;
  return panel(
    say(WORDS.record),
    figures(
      [say(WORDS.wins), overall?.wins ?? 0, games ? say(WORDS.outOf, { games }) : ""],
      streakFigure(streak),
      [
        say(WORDS.rating),
        rating ? tenths(rating.value) : NONE,
        rating && say(WORDS.rated, { games: rating.games }),
      ],
    ),
    games ? tallies(statistics) : invitation(),
  );
}

function invitation() {
  return [
    h(
      "div",
      { class: "remark" },
      h("div", { class: "avatar" }, portrait("shelly")),
      h("p", {}, say(WORDS.noGames)),
    ),
    button(say(WORDS.play), "#/", { kind: "primary" }),
  ];
}
