// A deal as a list of moments, one for each step of the replay. The server has said who took each trick and what it held.

/** @import { OpenDeal, Trick } from "../../sdk.js" */

/**
 * @typedef {object} Moment
 * @property {"dealt" | "passed" | "played" | "over"} kind
 * @property {string[][]} hands By seat, with the cards that have since been played.
 * @property {string[]} played Every card played so far.
 * @property {string[]} raised The cards that are about to be passed, or have just been.
 * @property {number[]} points Taken so far, by seat.
 * @property {Trick} [trick] As it lies. It has a winner only with its last card.
 * @property {number} trickNumber From 1; 0 before the first.
 */

export const SEATS = [0, 1, 2, 3];

/**
 * The seat that played a trick's card.
 * @param {Trick} trick
 * @param {number} place 0 for the lead.
 */
export function playerOf({ leader }, place) {
  return (leader + place) % SEATS.length;
}

/**
 * @param {OpenDeal} deal
 * @returns {Moment[]}
 */
export function momentsOf(deal) {
  const raised = deal.passes.flatMap(({ cards }) => cards);
  const dealt = deal.hands.map(({ cards }) => cards);
  const hands = deal.handsAfterPass.length > 0 ? deal.handsAfterPass.map(({ cards }) => cards) : dealt;
  /** @type {Moment} */
  let now = { kind: "dealt", hands: dealt, played: [], raised, points: [0, 0, 0, 0], trickNumber: 0 };
  const moments = [now];
  const then = (/** @type {Partial<Moment>} */ change) => {
    now = { ...now, ...change };
    moments.push(now);
  };
  if (raised.length > 0 && hands !== dealt) then({ kind: "passed", hands });
  for (const [index, trick] of deal.tricks.entries()) {
    for (const [place, card] of trick.cards.entries()) {
      const winner = place === trick.cards.length - 1 ? trick.winner : undefined;
      then({
        kind: "played",
        played: [...now.played, card],
        raised: [],
        points: now.points.map((taken, seat) => (seat === winner ? taken + trick.points : taken)),
        trick: { ...trick, cards: trick.cards.slice(0, place + 1), winner },
        trickNumber: index + 1,
      });
    }
  }
  // The hands come back at the end, to be seen beside what they cost.
  then({ kind: "over", played: [], raised: [], trick: undefined, points: deal.score?.points ?? now.points });
  return moments;
}

/**
 * Which of a deal's moments shows a seat's decision.
 * @param {number} seat
 * @param {number} number The trick's, or 0 for the pass.
 * @param {Moment[]} moments
 */
export function stepOf(seat, number, moments) {
  if (number === 0) return 0;
  return moments.findIndex(
    ({ trick, trickNumber }) =>
      trick && trickNumber === number && playerOf(trick, trick.cards.length - 1) === seat,
  );
}
