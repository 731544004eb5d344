// Fetches a game's review a few deals at a time, since one call judges only so many.

/** @import { GameView, ReviewedDecision } from "../../sdk.js" */
import { client } from "../../api/client.js";
import { msg } from "../../language/messages.js";

export const REVIEW = {
  thinking: msg("{teacher} is going over every card…"),
  progress: msg("Deals done: {done} of {deals}"),
  flawless: msg("{teacher} finds no clear mistake. Well played!"),
};

/** A limit on reviews is waited out, however long it lasts, while the panel says that the review is under way. */
export const PATIENTLY = { retryForMs: Infinity, quiet: true };

/** Enough for nearly any game to 100, and few enough that a failure loses little. The server allows 50. */
const DEALS_IN_A_PART = 20;
/** How the server weighs the chance of winning against points, when it ranks mistakes. */
const POINTS_A_WIN = 20;

export class ReviewParts {
  /** The mistakes of each part that has come, by "SEAT/DEAL". @type {Map<string, ReviewedDecision[]>} */
  #known = new Map();
  #view;

  /** @param {GameView} view */
  constructor(view) {
    this.#view = view;
  }

  /**
   * All of a seat's mistakes, in order. After a failure, the next call goes on from the part that failed.
   * @param {number} seat
   * @param {AbortSignal} signal
   * @param {(dealsDone: number, mistakes: ReviewedDecision[]) => void} onProgress Told before each part.
   */
  async mistakes(seat, signal, onProgress) {
    const { gameId, scores } = this.#view;
    /** @type {ReviewedDecision[]} */
    let found = [];
    for (let deal = 1; deal <= scores.length; deal += DEALS_IN_A_PART) {
      onProgress(deal - 1, found);
      const [key, lastDeal] = [`${seat}/${deal}`, Math.min(deal + DEALS_IN_A_PART - 1, scores.length)];
      const review = () =>
        client.table.reviewGame(
          { game: { case: "gameId", value: gameId }, seat, deal, lastDeal },
          { signal, ...PATIENTLY },
        );
      const part = this.#known.get(key) ?? (await review()).decisions.filter(({ mistake }) => mistake);
      this.#known.set(key, part);
      signal.throwIfAborted();
      found = [...found, ...part];
    }
    return found;
  }
}

/**
 * The costliest first.
 * @param {ReviewedDecision} one
 * @param {ReviewedDecision} other
 */
export function byCost(one, other) {
  const cost = (/** @type {ReviewedDecision} */ each) =>
    Math.max(each.pointsLost, POINTS_A_WIN * each.chanceLost);
  return cost(other) - cost(one);
}
