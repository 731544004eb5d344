// The player's games that have ended, each a link to its replay.

/** @import { GameResult, SeatResult } from "#api" */
import { call } from "../../api/calls.js";
import { h } from "../../browser/dom.js";
import { icon } from "../../components/icons.js";
import { shortDate } from "../../language/format.js";
import { language, say } from "../../language/messages.js";
import { LEVELS, points } from "../../language/names.js";
import { moreButton } from "./more-button.js";
import { NONE } from "./numbers.js";
import { ONLINE } from "./tallies.js";

const PAGE_SIZE = 8;

const WORDS = {
  none: {
    en: "Each game that you finish is kept here, to replay card by card.",
    tr: "Bitirdiğin her oyun burada saklanır; kart kart yeniden izleyebilirsin.",
  },
  daily: { en: "Daily, {date}", tr: "Günlük, {date}" },
  bots: { en: "{level} bots", tr: "{level} botlar" },
  aborted: { en: "Called off", tr: "İptal edildi" },
  left: { en: "You left", tr: "Ayrıldın" },
  abandoned: { en: "Abandoned", tr: "Yarım kaldı" },
  practice: { en: "Practice", tr: "Alıştırma" },
  counted: { en: "Counted", tr: "Sayıldı" },
  late: { en: "Too late", tr: "Geç bitti" },
  won: { en: "Won", tr: "Kazandın" },
};

const PLACES = [
  { en: "First", tr: "Birinci" },
  { en: "Second", tr: "İkinci" },
  { en: "Third", tr: "Üçüncü" },
  { en: "Fourth", tr: "Dördüncü" },
];

/**
 * @param {string} playerId The caller's.
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement[]>}
 */
export async function pastGames(playerId, signal) {
  const fetchPage = (/** @type {string} */ pageToken) =>
    call("ScoringService/ListResults", { pageSize: PAGE_SIZE, pageToken }, { signal });
  const first = await fetchPage("");
  if (first.results.length === 0) return [h("p", { class: "soft" }, say(WORDS.none))];
  const list = h("ol", { class: "past-games" });
  const more = moreButton(first, fetchPage, ({ results }) => {
    const links = results.flatMap((result) =>
      result.seats.filter((seat) => seat.playerId === playerId).map((own) => replayLink(result, own)),
    );
    list.append(...links.map((link) => h("li", {}, link)));
    return links[0];
  });
  return [list, more];
}

/**
 * @param {GameResult} result
 * @param {SeatResult} own
 */
function replayLink(result, own) {
  const isFinished = result.ending === "ENDING_FINISHED" && !own.left;
  const isPlaced = isFinished && result.mode !== "MODE_DAILY";
  const mark = isPlaced ? own.rank : isFinished ? icon("calendar") : NONE;
  const ended = new Date(result.endTime ?? 0).toLocaleString(language(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  return h(
    "a",
    { href: `#/replay/${result.gameId}` },
    h("span", { class: "medal", "data-rank": own.won && 1, "aria-hidden": true }, mark),
    h("span", {}, h("b", {}, kind(result)), " ", h("time", { datetime: result.endTime }, ended)),
    h(
      "span",
      {},
      h("b", {}, say(verdict(result, own))),
      " ",
      isFinished && h("small", {}, points(own.total)),
    ),
    icon("next"),
  );
}

/** @param {GameResult} result */
function kind({ mode, date, seats }) {
  if (mode === "MODE_DAILY") return say(WORDS.daily, { date: shortDate(date) });
  const bot = seats.find((seat) => !seat.playerId);
  return mode === "MODE_BOTS" && bot ? say(WORDS.bots, { level: say(LEVELS[bot.botLevel]) }) : say(ONLINE);
}

/**
 * @param {GameResult} result
 * @param {SeatResult} own
 */
function verdict(result, own) {
  if (result.ending === "ENDING_ABORTED") return WORDS.aborted;
  if (own.left) return WORDS.left;
  if (result.ending !== "ENDING_FINISHED") return WORDS.abandoned;
  if (own.assisted || result.practice) return WORDS.practice;
  if (result.mode === "MODE_DAILY") return result.counted ? WORDS.counted : WORDS.late;
  return own.won ? WORDS.won : PLACES[own.rank - 1];
}
