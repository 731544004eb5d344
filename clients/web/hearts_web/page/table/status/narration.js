// Updates as sentences: announcements for a screen reader, and notices for everyone.

/** @import { CardPlayed, GameView, SeatChanged, Trick, Update } from "../../sdk.js" */
/** @import { Message } from "../../language/messages.js" */
import { dealNumber, dealsInAll, isPerson, otherPeople, tiedSeats, turnTime } from "../../api/view.js";
import { REMOVED } from "../../components/watching.js";
import { listed } from "../../language/format.js";
import { msg, plural, say } from "../../language/messages.js";
import { cardName, dealName, directionName, seatNames } from "../../language/names.js";
import { Mover, Phase, SeatChange } from "../../sdk.js";
import { BY_PROGRAM, COMINGS_AND_GOINGS, IS_BACK, NOW_HOSTS } from "../seats/presence.js";
import { prompt } from "./status-line.js";

/**
 * A sentence about the player, and the same about anyone else.
 * @typedef {[you: Message, another: Message]} SeatMessage
 */

/** @type {SeatMessage} */
export const SHOT_THE_MOON = [msg("You shot the moon!"), msg("{name} shot the moon!")];

/** @satisfies {Record<string, SeatMessage>} */
const ABOUT_A_SEAT = {
  plays: [msg("You play: {card}."), msg("{name} plays: {card}.")],
  takes: [msg("You take the trick."), msg("{name} takes the trick.")],
  takesPoints: [
    plural("You take the trick: {count} point.", "You take the trick: {count} points."),
    plural("{name} takes the trick: {count} point.", "{name} takes the trick: {count} points."),
  ],
  timesOut: [
    msg("Your time ran out, so a bot chose for you."),
    msg("{name} ran out of time, so a bot chose."),
  ],
};
/** @type {Partial<Record<SeatChange, [you: Message | undefined, another: Message]>>} */
const SEAT_CHANGES = {
  [SeatChange.JOINED]: [msg("You take over from a bot."), msg("{name} takes over from a bot.")],
  [SeatChange.LEFT]: [msg("A bot now keeps your seat."), msg("{name} has gone, and a bot keeps the seat.")],
  [SeatChange.RETURNED]: [msg("Your seat is yours again."), IS_BACK],
  [SeatChange.REMOVED]: [REMOVED, msg("The host has removed {name}, and a bot takes the seat.")],
  [SeatChange.ABSENT]: [
    msg("The others did not want to wait, so a bot keeps your seat."),
    msg("A bot has been asked to play for {name}."),
  ],
  [SeatChange.HELPED]: [undefined, msg("{name} took a hint.")],
};
const TEXT = {
  dealt: msg("{deal}. {direction}."),
  total: plural("{name}: {count} point.", "{name}: {count} points."),
  received: msg("{name} passed you: {cards}."),
  moreTime: msg("A connection was lost, so the clock begins again."),
  clockOff: msg("You are the last person here, so you have no clock."),
  tie: msg("A tie: {names}"),
  clockOn: msg("The clock is on."),
};

/**
 * @param {GameView} view
 * @param {number} seat
 * @param {SeatMessage} message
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
  return about(view, trick.winner ?? 0, trick.points ? ABOUT_A_SEAT.takesPoints : ABOUT_A_SEAT.takes, {
    count: trick.points,
  });
}

/** @param {GameView} view Of a game that has ended in a tie. */
export function tieText(view) {
  return say(TEXT.tie, { names: listed(tiedSeats(view).map((seat) => seatNames(view)[seat])) });
}

/**
 * Tells a screen reader what others see on the table.
 * @param {GameView} view After the update.
 * @param {Update} update
 */
export function announcementFor(view, { event }) {
  const { deal } = view;
  if (!deal) return "";
  const names = seatNames(view);
  switch (event.case) {
    case "dealStarted":
      return say(TEXT.dealt, {
        deal: dealName(dealNumber(view, deal.number), dealsInAll(view)),
        direction: directionName(deal.direction),
      });
    case "passesExchanged": {
      if (deal.passFromSeat === undefined) return "";
      const cards = listed(deal.receivedCards.map(cardName));
      return say(TEXT.received, { name: names[deal.passFromSeat] ?? "", cards });
    }
    case "cardPlayed":
      return playAnnouncement(view, event.value);
    case "seatChanged": {
      const { seat, change } = event.value;
      const message = COMINGS_AND_GOINGS[change];
      return message && seat !== view.seat ? say(message, { name: names[seat] }) : "";
    }
    case "dealEnded":
      return view.totals.map((count, seat) => say(TEXT.total, { name: names[seat], count })).join(" ");
    default:
      return "";
  }
}

/**
 * @param {GameView} view
 * @param {CardPlayed} played
 */
function playAnnouncement(view, { seat, card, trick }) {
  const played = about(view, seat, ABOUT_A_SEAT.plays, { card: cardName(card) });
  if (trick?.winner === undefined) return played;
  // The shooter hears of the choice from its dialog.
  const choosing = view.phase === Phase.CHOOSING && prompt(view, false);
  return [played, trickTaken(view, trick), choosing].filter(Boolean).join(" ");
}

/**
 * Tells everyone what the cards do not show: a time-out, or a change of player.
 * @param {GameView} before
 * @param {GameView} view
 * @param {Update} update
 */
export function noticeFor(before, view, { event }) {
  switch (event.case) {
    case "cardPlayed":
    case "cardsPassed":
    case "moonChosen":
      return event.value.mover === Mover.TIMEOUT ? about(view, event.value.seat, ABOUT_A_SEAT.timesOut) : "";
    case "clockExtended":
      return say(TEXT.moreTime);
    case "seatChanged":
      return seatNotice(before, view, event.value);
    default:
      return "";
  }
}

/**
 * @param {GameView} before
 * @param {GameView} view
 * @param {SeatChanged} changed
 */
function seatNotice(before, view, { seat, change }) {
  // Whoever is removed has a name, and a seat, only in the view before.
  const seen = change === SeatChange.REMOVED ? before : view;
  const isNewProgram = view.occupants[seat].byProgram && !before.occupants[seat].byProgram;
  // A program's first move comes as the same change as a first hint.
  const messages = isNewProgram && change === SeatChange.HELPED ? undefined : SEAT_CHANGES[change];
  const message = messages?.[seat === seen.seat ? 0 : 1];
  const host = view.hosting?.hostSeat;
  const isClockNews = seat !== seen.seat && isPerson(view, view.seat) && hasClock(view) !== hasClock(before);
  const sentences = [
    message && say(message, { name: seatNames(seen)[seat] }),
    isNewProgram && seat !== view.seat && say(BY_PROGRAM, { name: seatNames(view)[seat] }),
    // The table also passes on when its host leaves.
    host !== undefined && host !== before.hosting?.hostSeat && about(view, host, NOW_HOSTS),
    isClockNews && say(hasClock(view) ? TEXT.clockOn : TEXT.clockOff),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {GameView} view */
function hasClock(view) {
  return turnTime(view) > 0 && otherPeople(view).length > 0;
}
