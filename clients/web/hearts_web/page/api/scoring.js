// What the page needs to know of the cards' values, which the server sends with each game.

/** @import { GameView } from "#api" */

/**
 * Whether every card that is worth anything has been taken, so that the deal's other tricks change nothing.
 * @param {GameView} view
 */
export function areAllPointsTaken({ deal, scoring }) {
  const taken = deal?.tricks.flatMap(({ cards }) => cards) ?? [];
  return scoring?.cardValues.every(({ card }) => taken.includes(card)) ?? false;
}

/**
 * Whether so many points hurt as much as the game's costliest card.
 * @param {GameView} view
 * @param {number} points
 */
export function isHeavyLoss({ scoring }, points) {
  return scoring?.cardValues.every((value) => points >= value.points) ?? false;
}
