// Updates as sentences: announcements for a screen reader, and notices for everyone.

/** @import { GameView, SeatChanged, Trick, Update } from "#api" */
/** @import { Words } from "../../language/messages.js" */
import { isAway } from "../../api/view.js";
import { listed, say } from "../../language/messages.js";
import { cardName, DEAL, DIRECTIONS, points, seatNames } from "../../language/names.js";

/** @typedef {[you: Words, another: Words]} Persons Both languages give "you" a verb of its own. */

/** @satisfies {Record<string, Persons>} */
const SAID = {
  plays: [
    { en: "You play: {card}.", tr: "Oynadın: {card}." },
    { en: "{name} plays: {card}.", tr: "{name} oynadı: {card}." },
  ],
  takes: [
    { en: "You take the trick", tr: "Eli sen aldın" },
    { en: "{name} takes the trick", tr: "Eli {name} aldı" },
  ],
  timesOut: [
    { en: "Your time ran out, so a bot chose for you.", tr: "Süren doldu; senin yerine bot seçti." },
    { en: "{name} ran out of time, so a bot chose.", tr: "{name} süresini doldurdu; yerine bot seçti." },
  ],
  goes: [
    { en: "A bot now keeps your seat.", tr: "Artık senin yerine bot oynuyor." },
    { en: "{name} has gone, and a bot keeps the seat.", tr: "{name} ayrıldı; yerine bot oynuyor." },
  ],
  returns: [
    { en: "Your seat is yours again.", tr: "Yerine döndün." },
    { en: "{name} is back.", tr: "{name} geri döndü." },
  ],
};
const WORDS = {
  received: { en: "{name} passed you: {cards}.", tr: "Gelen kartlar (veren: {name}): {cards}." },
  hinted: { en: "{name} took a hint.", tr: "{name} ipucu aldı." },
  moreTime: {
    en: "The server was in trouble, so the clock begins again.",
    tr: "Sunucuda aksama oldu; süre baştan başladı.",
  },
};

/**
 * @param {GameView} view
 * @param {number} seat
 * @param {Persons} persons
 * @param {Record<string, string | number>} [details]
 */
export function about(view, seat, [you, another], details) {
  return say(seat === view.seat ? you : another, { name: seatNames(view)[seat] ?? "", ...details });
}

/**
 * @param {GameView} view
 * @param {Trick} trick
 */
export function trickTaken(view, trick) {
  return `${about(view, trick.winner ?? 0, SAID.takes)}${trick.points ? `: ${points(trick.points)}` : ""}.`;
}

/**
 * Tells a screen reader what others see on the table.
 * @param {GameView} view After the update.
 * @param {Update} update
 */
export function announcementFor(view, { dealStarted, passesExchanged, cardPlayed, dealEnded }) {
  const { deal } = view;
  if (!deal) return "";
  const names = seatNames(view);
  if (dealStarted) return `${say(DEAL, { number: deal.number })}. ${say(DIRECTIONS[deal.direction])}.`;
  if (passesExchanged && deal.passFromSeat !== undefined) {
    const cards = listed(deal.receivedCards.map(cardName));
    return say(WORDS.received, { name: names[deal.passFromSeat] ?? "", cards });
  }
  if (cardPlayed) {
    const { seat, card, trick } = cardPlayed;
    const played = about(view, seat, SAID.plays, { card: cardName(card) });
    return trick?.winner === undefined ? played : `${played} ${trickTaken(view, trick)}`;
  }
  return dealEnded ? view.totals.map((total, seat) => `${names[seat]}: ${points(total)}.`).join(" ") : "";
}

/**
 * Tells everyone what the cards do not show: a time-out, or a change of player.
 * @param {GameView} before
 * @param {GameView} view
 * @param {Update} update
 */
export function noticeFor(before, view, update) {
  const move = update.cardPlayed ?? update.cardsPassed;
  if (move?.mover === "MOVER_TIMEOUT") return about(view, move.seat, SAID.timesOut);
  if (update.clockExtended) return say(WORDS.moreTime);
  return update.seatChanged ? seatNotice(before, view, update.seatChanged) : "";
}

/**
 * @param {GameView} before
 * @param {GameView} view
 * @param {SeatChanged} changed
 */
function seatNotice(before, view, { seat, occupant }) {
  if (isAway(view, seat) !== isAway(before, seat))
    return about(view, seat, isAway(view, seat) ? SAID.goes : SAID.returns);
  return occupant?.assisted && seat !== view.seat
    ? say(WORDS.hinted, { name: seatNames(view)[seat] ?? "" })
    : "";
}
