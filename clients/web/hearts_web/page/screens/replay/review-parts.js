// Keeps the parts of a game's review that have come, so that none is asked for twice.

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

export class ReviewParts {
  /** By seat. @type {Map<number, {dealsDone: number, found: ReviewedDecision[]}>} */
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
    let { dealsDone, found } = this.#known.get(seat) ?? { dealsDone: 0, found: [] };
    if (dealsDone < scores.length) onProgress(dealsDone, found);
    const rest = { game: gameId, seat, deal: dealsDone + 1, lastDeal: scores.length };
    for await (const { lastDeal, review } of client.reviewParts(rest, { signal, ...PATIENTLY })) {
      [dealsDone, found] = [lastDeal, [...found, ...review.decisions.filter(({ mistake }) => mistake)]];
      this.#known.set(seat, { dealsDone, found });
      signal.throwIfAborted();
      if (dealsDone < scores.length) onProgress(dealsDone, found);
    }
    signal.throwIfAborted();
    return found;
  }
}
