// The last trick, and the cards that the player passed and received.

/** @import { GameView } from "../../sdk.js" */
import { cardFace, cardTile } from "../../art/cards.js";
import { h } from "../../browser/dom.js";
import { markBonus } from "../../components/card-image.js";
import { msg, say } from "../../language/messages.js";
import { cardName, seatNames } from "../../language/names.js";
import { playsIn } from "../seats/places.js";
import { trickTaken } from "../status/narration.js";

export const LAST_TRICK = msg("Last trick");
const TEXT = {
  none: msg("No trick has been taken yet."),
  given: msg("You passed"),
  received: msg("You received"),
};

/** @param {GameView} view */
export function lastTrick(view) {
  const { tricks = [], givenCards = [], receivedCards = [] } = view.deal ?? {};
  const [trick, names] = [tricks.at(-1), seatNames(view)];
  const plays = playsIn(trick).map(({ card, seat }) =>
    h(
      "li",
      { class: seat === trick?.winner && "winner" },
      markBonus(h("div", { role: "img", "aria-label": cardName(card) }, cardFace(card)), view, card),
      h("bdi", {}, names[seat]),
    ),
  );
  return [
    trick && h("ol", { class: "last-trick" }, plays),
    h("p", { class: "soft" }, trick ? trickTaken(view, trick) : say(TEXT.none)),
    givenCards.length > 0 && passed(say(TEXT.given), givenCards),
    receivedCards.length > 0 && passed(say(TEXT.received), receivedCards),
  ];
}

/**
 * @param {string} label
 * @param {string[]} cards
 */
function passed(label, cards) {
  const tiles = cards.map((card) => h("span", { role: "img", "aria-label": cardName(card) }, cardTile(card)));
  return h("p", { class: "passed" }, h("b", {}, label), tiles);
}
