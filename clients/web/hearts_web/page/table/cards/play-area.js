// The cards in the middle of the table: a trick, or a pass on its way.

/** @import { GameView } from "../../sdk.js" */
import { cardFace } from "../../art/cards.js";
import { h } from "../../browser/dom.js";
import { markBonus } from "../../components/card-image.js";
import { msg, say } from "../../language/messages.js";
import { cardName } from "../../language/names.js";
import { flyIn, flyOut } from "./flight.js";

const ON_THE_TABLE = msg("On the table");
const PLAYED_BY = msg("{name}: {card}");

/** @typedef {{card: string, place: string, from: () => DOMRect, owner?: string, isWinner?: boolean}} TableCard */

export class PlayArea {
  element = h("div", { class: "play-area", role: "group", "aria-label": say(ON_THE_TABLE) });
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  #view;

  /** @param {GameView} view For what its cards are worth. */
  constructor(view) {
    this.#view = view;
  }

  /**
   * @param {TableCard[]} cards
   * @param {number} flight How long a card that is new takes to arrive.
   */
  draw(cards, flight) {
    for (const [card, element] of this.#cards) {
      if (cards.some((each) => each.card === card)) continue;
      element.remove();
      this.#cards.delete(card);
    }
    for (const { card, place, from, owner, isWinner = false } of cards) {
      if (!this.#cards.has(card)) {
        const label = owner ? say(PLAYED_BY, { name: owner, card: cardName(card) }) : cardName(card);
        const element = h(
          "div",
          { class: `table-card ${place}`, role: "img", "aria-label": label },
          cardFace(card),
        );
        this.#cards.set(card, element);
        this.element.append(markBonus(element, this.#view, card));
        if (flight > 0) flyIn(element, from(), flight);
      }
      this.#cards.get(card)?.classList.toggle("winner", isWinner);
    }
  }

  /** @param {string} card */
  rectOf(card) {
    return this.#cards.get(card)?.getBoundingClientRect();
  }

  /**
   * @param {DOMRect} rect
   * @param {number} flight
   */
  sweepTo(rect, flight) {
    for (const element of this.#cards.values()) flyOut(element, rect, flight);
    this.#cards.clear();
  }
}
