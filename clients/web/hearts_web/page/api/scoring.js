// What the page needs to know of the cards' values, which the server sends with each game.

/** @import { GameView } from "../sdk.js" */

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

/**
 * What a card takes off the total of whoever wins it, as a negative number. For most cards it is undefined.
 * @param {GameView} view
 * @param {string} card
 */
export function bonusOf({ scoring }, card) {
  return scoring?.cardValues.find((value) => value.card === card && value.points < 0)?.points;
}

/**
 * How far a moon moves a total, whichever way it is scored.
 * @param {GameView} view
 */
export function moonWorth({ scoring }) {
  return scoring ? Math.max(scoring.moonPoints, -scoring.shooterPoints) : 0;
}
