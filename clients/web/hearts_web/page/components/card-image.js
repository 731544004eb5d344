// Cards to look at rather than play, named for screen readers.

import { cardFace, cardTile } from "../art/cards.js";
import { h } from "../browser/dom.js";
import { cardName } from "../language/names.js";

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
