// Cards to look at rather than play, named for screen readers.

/** @import { GameView } from "../sdk.js" */
import { bonusOf } from "../api/scoring.js";
import { cardFace, cardTile } from "../art/cards.js";
import { h } from "../browser/dom.js";
import { cardName, points } from "../language/names.js";

/**
 * As wide as --face.
 * @param {string} card
 */
export function face(card) {
  return h("span", { class: "shown-face", role: "img", "aria-label": cardName(card) }, cardFace(card));
}

/**
 * Only its rank and suit, as wide as --tile.
 * @param {string} card
 */
export function tile(card) {
  return h("span", { class: "shown-tile", role: "img", "aria-label": cardName(card) }, cardTile(card));
}

/**
 * Puts its worth on a card that is good to take, and adds it to the card's name.
 * @template {HTMLElement} Shown
 * @param {Shown} element Shows the card, and is named after it.
 * @param {GameView} view
 * @param {string} card
 */
export function markBonus(element, view, card) {
  const bonus = bonusOf(view, card);
  if (bonus === undefined) return element;
  element.append(h("span", { class: "bonus" }, bonus));
  element.ariaLabel = `${element.ariaLabel}, ${points(bonus)}`;
  return element;
}
