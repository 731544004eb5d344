// The cards in the middle of the table: a trick, or a pass on its way.

import { cardFace } from "../art/cards.js";
import { h } from "../dom.js";
import { say } from "../language.js";
import { cardName } from "../terms.js";
import { flyIn, flyOut } from "./flight.js";

const ON_THE_TABLE = { en: "On the table", tr: "Yerdeki kartlar" };

/** @typedef {{card: string, place: string, from: () => DOMRect, owner?: string, isWinner?: boolean}} Laid */

export class Middle {
  element = h("div", { class: "middle", role: "group", "aria-label": say(ON_THE_TABLE) });
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();

  /**
   * @param {Laid[]} laid
   * @param {number} flight How long a card that is new takes to arrive.
   */
  draw(laid, flight) {
    for (const [card, element] of this.#cards) {
      if (laid.some((each) => each.card === card)) continue;
      element.remove();
      this.#cards.delete(card);
    }
    for (const { card, place, from, owner, isWinner = false } of laid) {
      if (!this.#cards.has(card)) {
        const label = owner ? `${owner}: ${cardName(card)}` : cardName(card);
        const element = h(
          "div",
          { class: `laid ${place}`, role: "img", "aria-label": label },
          cardFace(card),
        );
        this.#cards.set(card, element);
        this.element.append(element);
        if (flight > 0) flyIn(element, from(), flight);
      }
      this.#cards.get(card)?.classList.toggle("winner", isWinner);
    }
  }

  /** @param {string} card */
  spotOf(card) {
    return this.#cards.get(card)?.getBoundingClientRect();
  }

  /**
   * @param {DOMRect} spot
   * @param {number} flight
   */
  sweepTo(spot, flight) {
    for (const element of this.#cards.values()) flyOut(element, spot, flight);
    this.#cards.clear();
  }
}
