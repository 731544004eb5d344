// When to try again, and when to give up. Outages and passing limits are retried; a refused token is renewed once.

import { HeartsError, UnavailableError } from "../errors.ts";
import { Reason } from "../generated/hearts/v1/errors_pb.ts";
import type { Outage, RetryOptions } from "../options.ts";
import type { Connection } from "./connection.ts";
import { pause, unlessAborted } from "./timers.ts";

const SHORTEST_PAUSE = 100;
const LONGEST_PAUSE = 2000;
/** Streams are among them because the server counts a lost connection's watch until it notices the loss. */
const PASSING_LIMITS = [Reason.RATE_LIMITED, Reason.TOO_MANY_STREAMS, Reason.TOO_MANY_REVIEWS];
/** The server names no delay for too many reviews, and counts each try against the player's rate. */
const REVIEW_DELAY = 3000;
/** An outage that is over sooner is not worth a notice. */
const NOTICE_DELAY = 600;

/** The retries of one call or one stream. It must be closed. */
export class Retries {
  /** Aborts with the caller's signal, with the client, and on closing. */
  readonly signal: AbortSignal;
  readonly #scope: AbortController;
  readonly #connection: Connection;
  readonly #options: RetryOptions;
  #pause = SHORTEST_PAUSE;
  #token = "";
  #signInFailure: unknown;
  #hasRenewed = false;
  #failingSince: number | undefined;
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(connection: Connection, options: RetryOptions) {
    this.#connection = connection;
    this.#options = options;
    this.#scope = connection.scope(options.signal);
    this.signal = this.#scope.signal;
  }

  /** Tries until the attempt succeeds, and then closes. */
  async run<Result>(attempt: () => Promise<Result>): Promise<Result> {
    try {
      for (;;) {
        try {
          this.signal.throwIfAborted();
          const result = await attempt();
          this.succeeded();
          return result;
        } catch (error) {
          await this.recoverFrom(error);
        }
      }
    } finally {
      this.close();
    }
  }

  /** The token for the next attempt. It is noted, so that a refusal drops this one and not its successor. */
  async token(signal = this.signal): Promise<string> {
    signal.throwIfAborted();
    try {
      this.#token = await unlessAborted(this.#connection.tokens.get(), signal);
      return this.#token;
    } catch (error) {
      this.#signInFailure = error;
      throw error;
    }
  }

  succeeded(): void {
    this.#pause = SHORTEST_PAUSE;
    this.#hasRenewed = false;
    this.#stopWaiting("over");
  }

  /** For now, nobody waits for this call. */
  rest(): void {
    this.#stopWaiting("given up");
  }

  close(): void {
    this.#scope.abort();
    this.rest();
  }

  /** Returns when it is time to try again. Throws the error if that is of no use. */
  async recoverFrom(error: unknown): Promise<void> {
    this.signal.throwIfAborted();
    if (!(error instanceof HeartsError)) throw error;
    if (this.#renewsAfter(error)) return;
    const isOutage = error instanceof UnavailableError;
    if (isOutage) this.#connection.issuer.doubt();
    this.#failingSince ??= Date.now();
    const { retryForMs = this.#connection.retryForMs, retryOutages = true, quiet } = this.#options;
    const delay = error.retryDelayMs || (error.reason === Reason.TOO_MANY_REVIEWS ? REVIEW_DELAY : 0);
    const waited = Date.now() - this.#failingSince + delay;
    const isCurable = isOutage ? retryOutages : PASSING_LIMITS.includes(error.reason);
    if (!isCurable || waited >= retryForMs) throw error;
    if (!quiet) this.#report(error, waited);
    // The jitter keeps a restarted server's clients from all returning in the same instant.
    await pause(delay + this.#pause * (0.5 + Math.random() / 2), this.signal);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
  }

  #renewsAfter(error: HeartsError): boolean {
    if (this.#hasRenewed || this.#token === "" || error === this.#signInFailure) return false;
    this.#hasRenewed = this.#connection.tokens.drop(this.#token, error);
    return this.#hasRenewed;
  }

  #report(error: HeartsError, waited: number): void {
    const { outages, options } = this.#connection;
    if (error instanceof UnavailableError) {
      // By a timer, since the next attempt may hang instead of failing.
      this.#noticeTimer ??= setTimeout(() => outages.beginWaiting(this), NOTICE_DELAY);
    } else if (waited > NOTICE_DELAY) options.onSlowedDown?.(error);
  }

  #stopWaiting(outcome: Outage): void {
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = this.#failingSince = undefined;
    this.#connection.outages.stopWaiting(this, outcome);
  }
}
