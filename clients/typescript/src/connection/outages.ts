import type { Outage } from "../options.ts";

/** Tells an app once of an outage, however many calls wait for its end. */
export class Outages {
  readonly #waiting = new Set<object>();
  readonly #report: ((outage: Outage) => void) | undefined;

  constructor(report: ((outage: Outage) => void) | undefined) {
    this.#report = report;
  }

  beginWaiting(call: object): void {
    this.#waiting.add(call);
    if (this.#waiting.size === 1) this.#report?.("begun");
  }

  stopWaiting(call: object, outcome: Outage): void {
    if (this.#waiting.delete(call) && this.#waiting.size === 0) this.#report?.(outcome);
  }
}
