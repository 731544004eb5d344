// The game last shown. A switch of language shows it again, and the player is then not welcomed back to it.

/** @type {string | undefined} */
let lastShown;

/**
 * @param {string} gameId
 * @returns {boolean} Whether it was the last shown already.
 */
export function markShown(gameId) {
  const wasShown = lastShown === gameId;
  lastShown = gameId;
  return wasShown;
}
