// The caption that says what happens at a moment of the replay.

/** @import { GameView, OpenDeal, Trick } from "#api" */
/** @import { Words } from "../../language/messages.js" */
/** @import { Moment } from "./moments.js" */
import { say } from "../../language/messages.js";
import { cardName, points, seatNames } from "../../language/names.js";
import { playerOf } from "./moments.js";

export const TRICK = { en: "Trick {number}", tr: "{number}. el" };

const WORDS = {
  dealt: { en: "The hands as dealt.", tr: "Dağıtılan kartlar." },
  toPass: { en: "The marked cards are about to be passed.", tr: "İşaretli kartlar geçilecek." },
  passed: { en: "The marked cards have just arrived.", tr: "İşaretli kartlar yeni geldi." },
  over: { en: "The deal is over.", tr: "Dağıtım bitti." },
  cutShort: { en: "This deal was not played to its end.", tr: "Bu dağıtım sonuna kadar oynanmadı." },
};

/** @typedef {{own: Words, other: Words}} Deed What the visitor did, and what anyone else did. */

/** @type {Record<"takes" | "pays" | "moon" | "wins", Deed>} */
const DEEDS = {
  takes: {
    own: { en: "You take the trick.", tr: "Eli sen aldın." },
    other: { en: "{name} takes the trick.", tr: "Eli {name} aldı." },
  },
  pays: {
    own: { en: "You take the trick: {points}.", tr: "Eli sen aldın: {points}." },
    other: { en: "{name} takes the trick: {points}.", tr: "Eli {name} aldı: {points}." },
  },
  moon: {
    own: { en: "You shot the moon!", tr: "Ayı vurdun!" },
    other: { en: "{name} shot the moon!", tr: "{name} ayı vurdu!" },
  },
  wins: {
    own: { en: "You won the game.", tr: "Oyunu sen kazandın." },
    other: { en: "{name} won the game.", tr: "Oyunu {name} kazandı." },
  },
};

/**
 * @param {GameView} view
 * @param {OpenDeal} deal
 * @param {Moment} moment
 */
export function caption(view, deal, { kind, trick, raised }) {
  if (trick) return played(view, trick);
  if (kind === "over") return over(view, deal);
  if (kind === "passed") return say(WORDS.passed);
  return say(raised.length > 0 ? WORDS.toPass : WORDS.dealt);
}

/**
 * @param {GameView} view
 * @param {Trick} trick
 */
function played(view, trick) {
  const place = trick.cards.length - 1;
  const card = `${seatNames(view)[playerOf(trick, place)]}: ${cardName(trick.cards[place])}.`;
  if (trick.winner === undefined) return card;
  return `${card} ${sentence(trick.points > 0 ? DEEDS.pays : DEEDS.takes, view, trick.winner, { points: points(trick.points) })}`;
}

/**
 * @param {GameView} view
 * @param {OpenDeal} deal
 */
function over(view, { number, score }) {
  if (!score) return say(WORDS.cutShort);
  const ending = score.moonSeat === undefined ? say(WORDS.over) : sentence(DEEDS.moon, view, score.moonSeat);
  // A daily is played against par, not against the table.
  const winner = number === view.scores.length && !view.daily ? view.outcome?.winner : undefined;
  return winner === undefined ? ending : `${ending} ${sentence(DEEDS.wins, view, winner)}`;
}

/**
 * @param {Deed} deed
 * @param {GameView} view
 * @param {number} seat
 * @param {Record<string, string>} [details]
 */
function sentence(deed, view, seat, details) {
  return say(seat === view.seat ? deed.own : deed.other, { name: seatNames(view)[seat], ...details });
}
