// Whether a tab may keep a stream open. A server allows a player only so many, and without sockets a browser has
// six connections to a host. Forgotten tabs must not hold them. But a player in a background tab is still at their
// table, so the tables seen last keep theirs.

import { onPageState, pageState } from "../browser/lifecycle.js";

/** With a visible tab's watch and notifications, this leaves a connection for calls. */
const MOST_TABLES = 3;
/** A page that has heard nothing for this long while hidden may have slept, and lost its connection untold. */
const MAY_HAVE_SLEPT = 3000;

export class StreamPermit {
  #id = Math.random();
  #gameId = "";
  #seenAt = 0;
  #awakeAt = 0;
  /** @type {Map<number, string>} The games of the tabs that have been seen since this one, by their permits' ids. */
  #seenLater = new Map();
  #changes = new EventTarget();
  #otherTabs = new BroadcastChannel("hearts.tables");
  #open = new AbortController();

  constructor() {
    this.#otherTabs.addEventListener("message", ({ data: { id, gameId, seenAt } }) => {
      if (gameId && seenAt > this.#seenAt) this.#seenLater.set(id, gameId);
      else this.#seenLater.delete(id);
      this.#changes.dispatchEvent(new Event("change"));
    });
    let wasStopped = false;
    onPageState(() => {
      const isStopped = pageState() === "stopped";
      if (isStopped) this.#tellOtherTabs("");
      else if (wasStopped || pageState() === "visible") this.#tellOtherTabs(this.#gameId);
      wasStopped = isStopped;
      this.#changes.dispatchEvent(new Event("change"));
    }, this.#open.signal);
  }

  get #isGranted() {
    const state = pageState();
    if (state === "visible" || state === "stopped") return state === "visible";
    if (this.#gameId === "") return state === "hidden";
    const later = [...this.#seenLater.values()];
    return later.length < MOST_TABLES && !later.includes(this.#gameId);
  }

  /** @param {string} gameId Of the shared game in which the stream keeps the player present. Empty for none. */
  keepFor(gameId) {
    if (gameId === this.#gameId) return;
    this.#gameId = gameId;
    this.#tellOtherTabs(gameId);
    this.#changes.dispatchEvent(new Event("change"));
  }

  /** For each message of the stream, heartbeats too. */
  noteLife() {
    this.#awakeAt = Date.now();
  }

  /**
   * The SDK's hook. It holds a connection back until it is permitted, and ends it when it should not be kept.
   * @param {AbortController} connection
   */
  beforeConnecting = (connection) => {
    if (this.#isGranted) return this.#follow(connection);
    return this.#granted(connection.signal).then(() => this.#follow(connection));
  };

  /** @param {AbortController} connection */
  #follow(connection) {
    const [end, { signal }] = [() => connection.abort(), connection];
    this.noteLife();
    onPageState(() => {
      if (pageState() === "hidden") this.noteLife();
      if (pageState() === "visible" && Date.now() - this.#awakeAt > MAY_HAVE_SLEPT) end();
    }, signal);
    this.#changes.addEventListener("change", () => this.#isGranted || end(), { signal });
    addEventListener("online", end, { signal });
  }

  /** @param {AbortSignal} signal */
  async #granted(signal) {
    const waiting = new AbortController();
    const whileWaiting = { signal: waiting.signal };
    await new Promise((resolve) => {
      this.#changes.addEventListener("change", () => this.#isGranted && resolve(undefined), whileWaiting);
      signal.addEventListener("abort", resolve, whileWaiting);
    });
    waiting.abort();
  }

  close() {
    this.keepFor("");
    this.#open.abort();
    this.#otherTabs.close();
  }

  /** @param {string} gameId */
  #tellOtherTabs(gameId) {
    this.#seenLater.clear();
    // The id puts in order tabs that open in the same instant, as when a browser restores them.
    this.#seenAt = Date.now() + this.#id;
    this.#otherTabs.postMessage({ id: this.#id, gameId, seenAt: this.#seenAt });
  }
}
