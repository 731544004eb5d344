// The addresses of a tournament's screens. Its id stands in for its code, which a game does not carry.

/** @typedef {{tournamentId: string, code?: string}} Named */

/** @param {Named} tournament */
export function tournamentAddress({ tournamentId, code }) {
  return `#/tournament/${code ?? tournamentId}`;
}

/**
 * @param {Named} tournament
 * @param {number} deal
 */
export function dealAddress(tournament, deal) {
  return `${tournamentAddress(tournament)}/deal/${deal}`;
}
