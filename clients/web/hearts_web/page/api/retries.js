// When to try again, and when to give up. Outages and rate limits are retried; a refused token is renewed once.

import { pause } from "../browser/timers.js";
import { ApiError } from "./errors.js";
import { dropToken } from "./guest.js";

const SHORTEST_PAUSE = 100;
const LONGEST_PAUSE = 2000;
/** An outage that is over sooner is not worth a notice. */
const NOTICE_DELAY = 600;

/** @typedef {"begun" | "over" | "given up"} Outage */

/** @type {Set<Retries>} */
const failing = new Set();
/** @type {(outage: Outage) => void} */
let report = () => {};

/** @param {(outage: Outage) => void} listener Told when calls begin to wait for the server, and when none does. */
export function onOutage(listener) {
  report = listener;
}

/** The retries of one call or one watch. */
export class Retries {
  #retryFor;
  #pause = SHORTEST_PAUSE;
  #hasRenewed = false;
  /** @type {number | undefined} */
  #failingSince;

  /** @param {number} retryFor How long to keep trying, in milliseconds. */
  constructor(retryFor) {
    this.#retryFor = retryFor;
  }

  succeeded() {
    this.#pause = SHORTEST_PAUSE;
    this.#hasRenewed = false;
    this.#failingSince = undefined;
    if (failing.delete(this) && failing.size === 0) report("over");
  }

  /** Nobody waits for this call any longer. */
  close() {
    if (failing.delete(this) && failing.size === 0) report("given up");
  }

  /**
   * Returns when it is time to try again. Throws the error if that is of no use.
   * @param {unknown} error
   * @param {AbortSignal} [signal]
   */
  async recoverFrom(error, signal) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "unauthenticated" && !this.#hasRenewed) {
      this.#hasRenewed = true;
      return dropToken();
    }
    this.#failingSince ??= Date.now();
    const waited = Date.now() - this.#failingSince;
    const isCurable = error.isOutage || error.reason === "RATE_LIMITED";
    if (!isCurable || waited + error.retryDelay > this.#retryFor) throw error;
    if (error.isOutage && waited > NOTICE_DELAY) {
      if (failing.size === 0) report("begun");
      failing.add(this);
    }
    // The jitter keeps a restarted server's clients from all returning in the same instant.
    await pause(error.retryDelay + this.#pause * (0.5 + Math.random() / 2), signal);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
  }
}
