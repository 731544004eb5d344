// The caption that says what happens at a moment of the replay.

/** @import { GameView, OpenDeal, Trick } from "../../sdk.js" */
/** @import { SeatMessage } from "../../table/status/narration.js" */
/** @import { Moment } from "./moments.js" */
import { isDuplicate, tiedSeats } from "../../api/view.js";
import { msg, say } from "../../language/messages.js";
import { cardName, seatNames } from "../../language/names.js";
import { moonEffect } from "../../table/scores/deal-result.js";
import { about, SHOT_THE_MOON, tieText, trickTaken } from "../../table/status/narration.js";
import { playerOf } from "./moments.js";

export const TRICK = msg("Trick {number}");

const TEXT = {
  played: msg("{name}: {card}."),
  dealt: msg("The hands as dealt."),
  toPass: msg("The marked cards are about to be passed."),
  passed: msg("The marked cards have just arrived."),
  over: msg("The deal is over."),
  cutShort: msg("This deal was not played to its end."),
};

/** @type {SeatMessage} */
const WON = [msg("You won the game."), msg("{name} won the game.")];

/**
 * @param {GameView} view
 * @param {OpenDeal} deal
 * @param {Moment} moment
 */
export function caption(view, deal, { kind, trick, raised }) {
  if (trick) return played(view, trick);
  if (kind === "over") return over(view, deal);
  if (kind === "passed") return say(TEXT.passed);
  return say(raised.length > 0 ? TEXT.toPass : TEXT.dealt);
}

/**
 * @param {GameView} view
 * @param {Trick} trick
 */
function played(view, trick) {
  const place = trick.cards.length - 1;
  const card = say(TEXT.played, {
    name: seatNames(view)[playerOf(trick, place)],
    card: cardName(trick.cards[place]),
  });
  return trick.winner === undefined ? card : `${card} ${trickTaken(view, trick)}`;
}

/**
 * @param {GameView} view
 * @param {OpenDeal} deal
 */
function over(view, { number, score }) {
  if (!score) return say(TEXT.cutShort);
  const ending =
    score.moonSeat === undefined
      ? say(TEXT.over)
      : `${about(view, score.moonSeat, SHOT_THE_MOON)} ${moonEffect(view, score)}`;
  // A duplicate deal is played against other lines, and another try against the first, not against the table.
  if (number !== view.scores.length || isDuplicate(view) || view.origin) return ending;
  if (tiedSeats(view).length > 0) return `${ending} ${tieText(view)}.`;
  const winner = view.outcome?.winner;
  return winner === undefined ? ending : `${ending} ${about(view, winner, WON)}`;
}
