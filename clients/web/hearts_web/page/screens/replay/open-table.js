// Four open hands round a trick.

/** @import { GameView, OpenDeal, ReviewedDecision } from "../../sdk.js" */
/** @import { Moment } from "./moments.js" */
import { cardFace } from "../../art/cards.js";
import { moodOnTaking, portrait } from "../../art/characters.js";
import { moon } from "../../art/scenery.js";
import { h } from "../../browser/dom.js";
import { face, markBonus, tile } from "../../components/card-image.js";
import { icon } from "../../components/icons.js";
import { msg, say } from "../../language/messages.js";
import { cardName, characterAt, directionName, points, seatNames } from "../../language/names.js";
import { PassDirection } from "../../sdk.js";
import { TRICK } from "./caption.js";
import { playerOf, SEATS } from "./moments.js";

const MARKED = msg("{card}, marked");

/** Of a hand at the side, on a desktop. */
const LONGEST_ROW = 7;

/** Clockwise from the player's own seat. */
const SIDES = ["south", "west", "north", "east"];

/**
 * @param {GameView} view
 * @param {OpenDeal} deal
 * @param {Moment} moment
 * @param {ReviewedDecision | undefined} mistake The one made at this moment.
 */
export function openTable(view, deal, moment, mistake) {
  const names = seatNames(view);
  const sideOf = (/** @type {number} */ seat) => SIDES.at(seat - (view.seat ?? 0));
  const seats = SEATS.map((seat) =>
    h(
      "div",
      { class: "open-seat", "data-side": sideOf(seat), role: "group", "aria-label": names[seat] },
      seatLabel(view, deal, moment, seat),
      openHand(view, moment, seat, mistake),
    ),
  );
  const { trick } = moment;
  if (!trick)
    return [...seats, h("div", { class: "open-centre", "aria-hidden": true }, centreIcon(deal, moment))];
  const cards = trick.cards.map((card, place) => {
    const seat = playerOf(trick, place);
    const marks = { "data-wins": seat === trick.winner, "data-mistake": mistake?.cards.includes(card) };
    return h("div", { "data-side": sideOf(seat), ...marks }, markBonus(face(card), view, card));
  });
  const name = say(TRICK, { number: moment.trickNumber });
  return [...seats, h("div", { class: "open-centre open-trick", role: "group", "aria-label": name }, cards)];
}

/**
 * A seat's portrait and name, and the points that it has taken so far.
 * @param {GameView} view
 * @param {OpenDeal} deal
 * @param {Moment} moment
 * @param {number} seat
 */
export function seatLabel(view, deal, moment, seat) {
  const taken = moment.points[seat];
  return h(
    "div",
    { class: "open-name" },
    h("div", { class: "avatar" }, portrait(characterAt(view, seat), moodOf(seat, deal, moment))),
    h("bdi", {}, seatNames(view)[seat]),
    h("b", { role: "img", "aria-label": points(taken), "data-costly": taken > 0 }, taken),
  );
}

/**
 * @param {GameView} view
 * @param {Moment} moment
 * @param {number} seat
 * @param {ReviewedDecision} [mistake]
 */
export function openHand(view, moment, seat, mistake) {
  return h(
    "div",
    { class: "open-hand", "data-half": halfOf(moment.hands[seat], moment) },
    moment.hands[seat].map((card) => handCard(view, card, moment, mistake)),
  );
}

/**
 * How many cards go in the first row, where those still held take two.
 * @param {string[]} hand
 * @param {Moment} moment
 */
function halfOf(hand, { played }) {
  const held = hand.filter((card) => !played.includes(card)).length;
  return held > LONGEST_ROW && Math.ceil(held / 2);
}

/**
 * A played card stays faintly visible, so that the others keep their places.
 * @param {GameView} view
 * @param {string} card
 * @param {Moment} moment
 * @param {ReviewedDecision | undefined} mistake
 */
function handCard(view, card, { played, raised }, mistake) {
  const isPlayed = played.includes(card);
  const marks = {
    "aria-hidden": isPlayed,
    "data-raised": raised.includes(card),
    "data-advised": mistake?.advice?.cards.includes(card),
  };
  const shown = tile(card);
  if (raised.includes(card)) shown.setAttribute("aria-label", say(MARKED, { card: cardName(card) }));
  // Where there is room, the stylesheet shows the whole face in place of the tile.
  shown.append(cardFace(card));
  return h("div", marks, markBonus(shown, view, card));
}

/**
 * @param {number} seat
 * @param {OpenDeal} deal
 * @param {Moment} moment
 */
function moodOf(seat, { score }, { kind, trick }) {
  if (kind === "over" && score) return score.points[seat] <= 0 ? "happy" : "calm";
  return trick?.winner === seat ? moodOnTaking(trick.points) : "calm";
}

/**
 * What lies in the middle when no trick does.
 * @param {OpenDeal} deal
 * @param {Moment} moment
 */
function centreIcon({ direction, score }, { kind }) {
  if (kind === "over") return score?.moonSeat === undefined ? icon(score ? "check" : "close") : moon();
  const arrow =
    direction !== PassDirection.NONE &&
    h("span", { "data-direction": PassDirection[direction] }, icon("arrow"));
  return [arrow, directionName(direction)];
}
