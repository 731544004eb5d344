// A game that is being followed. News gathers here at the server's pace, and a screen takes it at its own.

/** @import { GameView, Update, WatchResponse } from "#api" */
import { addEntropy } from "./entropy.js";
import { applied } from "./view.js";
import { watch } from "./watch.js";

/** @typedef {{view: GameView, update?: Update}} News Without an update, the view has jumped: draw it afresh. */

/** More cards than one turn can bring mean that the reader was away. */
const MOST_CARDS_BEHIND = 10;

export class Feed {
  /** @type {News[]} */
  #backlog = [];
  /** @type {{error: unknown} | undefined} */
  #failure;
  #wake = () => {};
  /** Settles once the server has the player's share of the next shuffle. */
  shared = Promise.resolve();

  /**
   * @param {string} gameId
   * @param {AbortSignal} signal Ends the watch.
   */
  static async open(gameId, signal) {
    const messages = watch(gameId, signal);
    const first = await messages.next();
    return new Feed(first.value.snapshot, messages, signal);
  }

  /**
   * @param {GameView} snapshot
   * @param {AsyncIterable<WatchResponse>} messages
   * @param {AbortSignal} signal
   */
  constructor(snapshot, messages, signal) {
    this.first = snapshot;
    /** The game as the server has it, which may be ahead of what is shown. */
    this.latest = snapshot;
    this.#gather(messages, signal).catch((error) => {
      this.#failure = { error };
      this.#wake();
    });
  }

  /** The oldest news not yet taken. Throws if the watch was refused or its signal has aborted. */
  async next() {
    for (;;) {
      if (this.#failure) throw this.#failure.error;
      const news = this.#backlog.shift();
      if (news) return news;
      await new Promise((resolve) => {
        this.#wake = () => resolve(undefined);
      });
    }
  }

  /**
   * @param {AsyncIterable<WatchResponse>} messages
   * @param {AbortSignal} signal
   */
  async #gather(messages, signal) {
    this.#share(signal);
    for await (const { snapshot, updates } of messages) {
      this.latest = snapshot ?? this.latest;
      for (const update of updates) {
        this.latest = applied(this.latest, update);
        this.#backlog.push({ view: this.latest, update });
      }
      const cardsBehind = this.#backlog.filter(({ update }) => update?.cardPlayed).length;
      if (snapshot || cardsBehind > MOST_CARDS_BEHIND) this.#backlog = [{ view: this.latest }];
      this.#share(signal);
      this.#wake();
    }
  }

  /** @param {AbortSignal} signal */
  #share(signal) {
    const sharing = addEntropy(this.latest, signal);
    this.shared = this.shared.then(() => sharing);
  }
}
