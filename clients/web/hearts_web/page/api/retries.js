// When to try again, and when to give up. Outages and passing limits are retried; a refused token is renewed once.

import { pause } from "../browser/timers.js";
import { ApiError } from "./errors.js";
import { dropToken, isShutOut, SHUT_OUT } from "./token.js";

const SHORTEST_PAUSE = 100;
const LONGEST_PAUSE = 2000;
/** Streams are among them because the server counts a lost connection's watch until it notices the loss. */
const PASSING_LIMITS = ["RATE_LIMITED", "TOO_MANY_STREAMS"];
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

/** Whether anything that the player waits for has been unable to reach the server for a noticeable time. */
export function isCutOff() {
  return failing.size > 0;
}

/** @type {(limit: ApiError) => void} */
let reportLimit = () => {};

/** @param {(limit: ApiError) => void} listener Told when a call waits noticeably for a limit. */
export function onSlowedDown(listener) {
  reportLimit = listener;
}

/** The retries of one call or one watch. */
export class Retries {
  #retryFor;
  #hasToken;
  #isQuiet;
  #pause = SHORTEST_PAUSE;
  #hasRenewed = false;
  /** @type {number | undefined} */
  #failingSince;
  /** @type {number | undefined} */
  #noticeTimer;

  /**
   * @param {number} retryFor How long to keep trying, in milliseconds.
   * @param {{hasToken?: boolean, isQuiet?: boolean}} [options] Quiet is for what the player is not waiting for.
   */
  constructor(retryFor, { hasToken = true, isQuiet = false } = {}) {
    this.#retryFor = retryFor;
    this.#hasToken = hasToken;
    this.#isQuiet = isQuiet;
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} attempt
   * @param {AbortSignal} [signal]
   */
  async run(attempt, signal) {
    try {
      for (;;) {
        try {
          const result = await attempt();
          this.succeeded();
          return result;
        } catch (error) {
          await this.recoverFrom(error, signal);
        }
      }
    } finally {
      this.close();
    }
  }

  succeeded() {
    this.#pause = SHORTEST_PAUSE;
    this.#hasRenewed = false;
    this.#failingSince = undefined;
    this.#stopFailing("over");
  }

  /** Nobody waits for this call any longer. */
  close() {
    this.#stopFailing("given up");
  }

  /**
   * Returns when it is time to try again. Throws the error if that is of no use.
   * @param {unknown} error
   * @param {AbortSignal} [signal]
   */
  async recoverFrom(error, signal) {
    if (!(error instanceof ApiError) || isShutOut(error)) throw error;
    const isTokenRefused = error.code === "unauthenticated" || SHUT_OUT.includes(error.reason);
    if (isTokenRefused && this.#hasToken && !this.#hasRenewed) {
      this.#hasRenewed = true;
      return dropToken();
    }
    this.#failingSince ??= Date.now();
    const waited = Date.now() - this.#failingSince;
    const isCurable = error.isOutage || PASSING_LIMITS.includes(error.reason);
    if (!isCurable || waited + error.retryDelay >= this.#retryFor) throw error;
    // By a timer, since the next attempt may hang instead of failing.
    if (!this.#isQuiet && error.isOutage)
      this.#noticeTimer ??= setTimeout(() => this.#beginFailing(), NOTICE_DELAY);
    if (!this.#isQuiet && !error.isOutage && waited + error.retryDelay > NOTICE_DELAY) reportLimit(error);
    // The jitter keeps a restarted server's clients from all returning in the same instant.
    await pause(error.retryDelay + this.#pause * (0.5 + Math.random() / 2), signal);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
  }

  #beginFailing() {
    if (failing.size === 0) report("begun");
    failing.add(this);
  }

  /** @param {Outage} outcome */
  #stopFailing(outcome) {
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = undefined;
    if (failing.delete(this) && failing.size === 0) report(outcome);
  }
}
