// When to try again, and when to give up. The table under "Errors" in docs/api.md, as code.

import { pause } from "../time.js";
import { ApiError } from "./errors.js";
import { dropToken } from "./guest.js";

const SHORTEST_PAUSE = 100;
const LONGEST_PAUSE = 2000;
/** A hiccup that is over sooner is not worth a notice. */
const QUIET_SPELL = 600;

/** @typedef {"begun" | "over" | "given up"} Outage */

/** @type {Set<Retries>} */
const failing = new Set();
/** @type {(outage: Outage) => void} */
let report = () => {};

/** @param {(outage: Outage) => void} listener Told when calls begin to wait for the server, and when none does. */
export function onOutage(listener) {
  report = listener;
}

/** The patience of one call or one watch. */
export class Retries {
  #patience;
  #pause = SHORTEST_PAUSE;
  #hasRenewed = false;
  /** @type {number | undefined} */
  #failingSince;

  /** @param {number} patience In milliseconds. */
  constructor(patience) {
    this.#patience = patience;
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
    if (!isCurable || waited + error.retryDelay > this.#patience) throw error;
    if (error.isOutage && waited > QUIET_SPELL) {
      if (failing.size === 0) report("begun");
      failing.add(this);
    }
    // The jitter keeps a restarted server's clients from all returning in the same instant.
    await pause(error.retryDelay + this.#pause * (0.5 + Math.random() / 2), signal);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
  }
}
