// A game that is being followed. Changes queue here as they arrive, and a screen takes them at its own pace.

/** @import { Change, Game, GameOptions, GameView, Update } from "../sdk.js" */
import { loadItem, saveItem } from "../browser/storage.js";
import { Mode } from "../sdk.js";
import { client } from "./client.js";
import { noteSeen } from "./seen-days.js";
import { StreamPermit } from "./stream-permit.js";

/** @typedef {(updates: Update[], before: GameView) => void} Listener */

/** More cards than one turn can bring mean that the reader was away. */
const MOST_CARDS_BEHIND = 10;
const HASHES_KEPT = 20;

export class Feed {
  #game;
  /** @type {Change[]} */
  #backlog = [];
  /** @type {{error: unknown} | undefined} */
  #failure;
  #wake = () => {};
  /** @type {Set<Listener>} */
  #listeners = new Set();

  /**
   * @param {string} gameId
   * @param {AbortSignal} signal Ends the watch.
   * @param {() => void} onHistoryLost Told at once if the server no longer has the updates that it has sent.
   */
  static async open(gameId, signal, onHistoryLost) {
    return new Feed(await openGame(gameId, { signal, addsEntropy: isUnanswered }), onHistoryLost);
  }

  /**
   * @param {Game} game
   * @param {() => void} onHistoryLost
   */
  constructor(game, onHistoryLost) {
    this.#game = game;
    this.first = game.view;
    /** When the latest turn began, or a later time if it began before the watch. */
    this.turnBeganAt = game.view.updateTime;
    game.onChange((changes, before) => {
      if (changes.every(({ update }) => update)) this.#receive(changes, before);
      else onHistoryLost();
    });
    game.waitForEnd().catch((error) => {
      this.#failure = { error };
      this.#wake();
    });
  }

  /** The game as the server has it, which may be ahead of what is shown. */
  get latest() {
    return this.#game.view;
  }

  /** The turn that waits for the player's answer, if any. */
  get turn() {
    return this.#game.turn;
  }

  /** Settles once the server has the player's share of the next shuffle. */
  get entropySent() {
    return this.#game.entropySent();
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

  /**
   * The oldest change not yet taken. Without an update, the view has jumped: draw it afresh.
   * Throws if the watch was refused or its signal has aborted.
   */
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
   * @param {Change[]} changes
   * @param {GameView} before
   */
  #receive(changes, before) {
    const updates = changes.flatMap(({ update }) => update ?? []);
    let { turn } = before;
    for (const update of updates) {
      // The first turn has the same number as the waiting room.
      if (update.event.case === "dealStarted" || update.turn?.number !== turn?.number)
        this.turnBeganAt = update.eventTime;
      turn = update.turn;
    }
    this.#backlog.push(...changes);
    const cardsBehind = this.#backlog.filter(({ update }) => update?.event.case === "cardPlayed").length;
    if (cardsBehind > MOST_CARDS_BEHIND) this.#backlog = [{ view: this.latest }];
    for (const listener of this.#listeners) listener(updates, before);
    this.#wake();
  }
}

/**
 * Each view of a table that the player is not at yet. They do not become away when this ends.
 * @param {string} gameId
 * @param {AbortSignal} signal
 */
export async function* viewsFromAfar(gameId, signal) {
  const game = await openGame(gameId, { signal, awayWhenClosed: false, addsEntropy: () => false });
  try {
    yield* game.views();
  } finally {
    game.close();
  }
}

/**
 * Follows a game through any outage, whenever this tab may keep a stream open.
 * @param {string} gameId
 * @param {GameOptions} options
 */
async function openGame(gameId, options) {
  const permit = new StreamPermit();
  const close = () => permit.close();
  let isShared = false;
  const opening = client.openGame(gameId, {
    ...options,
    checkDeals: false,
    retryForMs: Number.POSITIVE_INFINITY,
    beforeConnecting: permit.beforeConnecting,
    onMessage({ snapshot, updates }) {
      permit.noteLife();
      noteSeen(snapshot);
      isShared ||= snapshot?.mode === Mode.ONLINE;
      const news = updates.at(-1) ?? snapshot;
      // Only someone with a seat gets a hand.
      if (news) permit.keepFor(isShared && news.hand ? gameId : "");
    },
  });
  opening.then((game) => game.waitForEnd()).then(close, close);
  return opening;
}

/**
 * True once for each published hash, even across reloads.
 * @param {GameView} view
 */
function isUnanswered({ nextSeedHash }) {
  const [hash, answered] = [
    btoa(String.fromCharCode(...nextSeedHash)),
    loadItem("answered-hashes").split(" "),
  ];
  if (answered.includes(hash)) return false;
  saveItem("answered-hashes", [hash, ...answered].slice(0, HASHES_KEPT).join(" "));
  return true;
}
