// An unfinished game in Home's list, with all that tells it from the others.

/** @import { GameSummary } from "../../sdk.js" */
import { awaitsPlayer, isBot, isPerson } from "../../api/view.js";
import { asText, h } from "../../browser/dom.js";
import { icon } from "../../components/icons.js";
import { dateAndTime, listed, shortDate } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { botsName, dealName, seatNames } from "../../language/names.js";
import { Mode, Phase } from "../../sdk.js";
import { isTaught, TEACH } from "../../table/controls/teach.js";
import { isOpen } from "../daily/attempts.js";
import { ANOTHER_TRY, startOf } from "../replay/mistake.js";
import { TOURNAMENT, WEEKLY } from "../tournaments/words.js";
import { LESSON } from "./lesson.js";

const TEXT = {
  daily: msg("Daily, {date}"),
  online: msg("Online"),
  resume: msg("Resume your game"),
  waiting: msg("Waiting room"),
  company: msg("With {names}"),
  practice: msg("Practice"),
  late: msg("Past the cut-off"),
  rated: msg("Rated"),
  yourTurn: msg("Your turn"),
  yourPass: msg("Your turn to pass"),
  botPlays: msg("A bot is keeping your seat."),
  awaited: msg("Waiting for {names}…"),
};

export const isShared = (/** @type {GameSummary} */ { mode }) => mode === Mode.ONLINE;

/**
 * @param {GameSummary} game
 * @param {boolean} isFirst
 */
export function resumeLink(game, isFirst) {
  const mark = markOf(game);
  const title = [h(isFirst ? "span" : "b", {}, kind(game)), " ", mark && h("small", { class: "tag" }, mark)];
  const details = [...stage(game), dateAndTime(game.updateTime)].join(" · ");
  return h(
    "a",
    { class: isFirst ? "unfinished panel" : "unfinished", href: `#/game/${game.gameId}` },
    h(
      "span",
      { class: "wrapping" },
      isFirst && h("b", {}, say(TEXT.resume)),
      h("span", {}, title),
      h("span", { class: "soft" }, details),
      game.finishedDeals > 0 && h("span", { class: "soft" }, score(game)),
      whoseTurn(game),
    ),
    icon("next"),
  );
}

/** @param {GameSummary} game */
function kind(game) {
  if (game.lesson) return say(LESSON);
  if (game.origin) return say(ANOTHER_TRY);
  if (game.daily?.day) return say(TEXT.daily, { date: shortDate(game.daily.day.date) });
  if (game.tournament) return say(game.tournament.weekly ? WEEKLY : TOURNAMENT);
  if (!isShared(game)) return botsName(game.level);
  const names = namesOf(game, (seat) => game.occupants[seat].playerId !== "");
  return names ? say(TEXT.company, { names }) : say(TEXT.online);
}

/** @param {GameSummary} game */
function markOf({ gameId, lesson, origin, daily, tournament, occupants, seat = 0, rated }) {
  if (lesson) return undefined;
  if (isTaught(gameId)) return say(TEACH);
  if (origin || (daily ?? tournament)?.practice || occupants[seat]?.assisted) return say(TEXT.practice);
  if (daily?.day && !isOpen(daily.day)) return say(TEXT.late);
  return rated ? say(TEXT.rated) : undefined;
}

/** @param {GameSummary} game */
function stage(game) {
  if (game.phase === Phase.LOBBY) return [say(TEXT.waiting)];
  if (game.origin) return [startOf(game.origin)];
  if (game.tournament) return [dealName(game.tournament.deal, game.tournament.dealCount)];
  if (game.daily || game.lesson) return [];
  const bots = isShared(game) && game.occupants.some(isBot) ? [botsName(game.level)] : [];
  return [...bots, dealName(game.finishedDeals + 1, game.dealCount)];
}

/** @param {GameSummary} game */
function score(game) {
  return seatNames(game)
    .map((name, seat) => `${name}\u00a0${asText(game.totals[seat])}`)
    .join(" · ");
}

/** @param {GameSummary} game Only where people are waiting is the player's turn urgent. */
function whoseTurn(game) {
  if (game.phase === Phase.LOBBY) return undefined;
  const style = { class: isShared(game) ? "your-turn" : "soft" };
  if (!isPerson(game, game.seat)) return h("span", style, say(TEXT.botPlays));
  if (awaitsPlayer(game))
    return h("span", style, say(game.phase === Phase.PASSING ? TEXT.yourPass : TEXT.yourTurn));
  const names = namesOf(game, (seat) => game.turn?.seats.includes(seat));
  return isShared(game) && names !== "" && h("span", { class: "soft" }, say(TEXT.awaited, { names }));
}

/**
 * @param {GameSummary} game
 * @param {(seat: number) => boolean | undefined} isWanted Asked of every seat but the player's.
 */
function namesOf(game, isWanted) {
  return listed(seatNames(game).filter((_, seat) => seat !== game.seat && isWanted(seat)));
}
