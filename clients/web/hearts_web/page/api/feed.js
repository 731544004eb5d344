// A game that is being followed. Changes queue here as they arrive, and a screen takes them at its own pace.

/** @import { GameView, Update, WatchResponse } from "../sdk.js" */
import { addEntropy } from "./entropy.js";
import { isRefusal } from "./errors.js";
import { applied } from "./view.js";
import { watch } from "./watch.js";

/** @typedef {{view: GameView, update?: Update}} Change Without an update, the view has jumped: draw it afresh. */
/** @typedef {(updates: Update[], before: GameView) => void} Listener */

/** More cards than one turn can bring mean that the reader was away. */
const MOST_CARDS_BEHIND = 10;

export class Feed {
  /** @type {Change[]} */
  #backlog = [];
  /** @type {{error: unknown} | undefined} */
  #failure;
  #wake = () => {};
  /** @type {Set<Listener>} */
  #listeners = new Set();
  /** Settles once the server has the player's share of the next shuffle. */
  entropySent = Promise.resolve();

  /**
   * @param {string} gameId
   * @param {AbortSignal} signal Ends the watch.
   * @param {() => void} onHistoryLost Told at once if the server no longer has the updates that it has sent.
   */
  static async open(gameId, signal, onHistoryLost) {
    const messages = watch(gameId, signal);
    const first = await messages.next();
    return new Feed(first.value.snapshot, messages, signal, onHistoryLost);
  }

  /**
   * @param {GameView} snapshot
   * @param {AsyncIterable<WatchResponse>} messages
   * @param {AbortSignal} signal
   * @param {() => void} onHistoryLost
   */
  constructor(snapshot, messages, signal, onHistoryLost) {
    this.first = snapshot;
    /** The game as the server has it, which may be ahead of what is shown. */
    this.latest = snapshot;
    /** When the latest turn began, or a later time if it began before the watch. */
    this.turnBeganAt = snapshot.updateTime ?? "";
    this.#receive(messages, signal).catch((error) => {
      if (isRefusal(error, "SNAPSHOT_NEEDED")) onHistoryLost();
      this.#failure = { error };
      this.#wake();
    });
  }

  /**
   * For what must not wait for the screen's pace.
   * @param {Listener} listener Told of updates as they arrive, once `latest` has them.
   * @param {AbortSignal} signal
   */
  onUpdates(listener, signal) {
    if (signal.aborted) return;
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** The oldest change not yet taken. Throws if the watch was refused or its signal has aborted. */
  async next() {
    for (;;) {
      if (this.#failure) throw this.#failure.error;
      const change = this.#backlog.shift();
      if (change) return change;
      await new Promise((resolve) => {
        this.#wake = () => resolve(undefined);
      });
    }
  }

  /**
   * @param {AsyncIterable<WatchResponse>} messages
   * @param {AbortSignal} signal
   */
  async #receive(messages, signal) {
    this.#sendEntropy(signal);
    for await (const { updates } of messages) {
      if (updates.length === 0) continue;
      const before = this.latest;
      for (const update of updates) {
        // The first turn has the same number as the waiting room.
        if (update.dealStarted || update.turn?.number !== this.latest.turn?.number)
          this.turnBeganAt = update.eventTime ?? "";
        this.latest = applied(this.latest, update);
        this.#backlog.push({ view: this.latest, update });
      }
      const cardsBehind = this.#backlog.filter(({ update }) => update?.cardPlayed).length;
      if (cardsBehind > MOST_CARDS_BEHIND) this.#backlog = [{ view: this.latest }];
      this.#sendEntropy(signal);
      for (const listener of this.#listeners) listener(updates, before);
      this.#wake();
    }
  }

  /** @param {AbortSignal} signal */
  #sendEntropy(signal) {
    const sending = addEntropy(this.latest, signal);
    this.entropySent = this.entropySent.then(() => sending);
  }
}
