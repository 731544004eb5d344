// Waits that leave no timer or listener behind, so that a finished program exits.

/** A stream has a heartbeat every 10 s, so this much silence is a dead connection. */
export const LONGEST_SILENCE = 25_000;

/** They share one listener, since Node warns of a leak when a signal has more than ten. */
const followers = new WeakMap<AbortSignal, Set<AbortController>>();

export async function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const elapsed = new Promise((resolve) => {
    timer = setTimeout(resolve, milliseconds);
  });
  await unlessAborted(elapsed, signal).finally(() => clearTimeout(timer));
}

/** Stops waiting when the signal aborts. The work itself goes on, since others may share it. */
export function unlessAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/** A controller that also aborts with any of the signals. Abort it when done, to let go of them. */
export function following(...signals: (AbortSignal | undefined)[]): AbortController {
  const controller = new AbortController();
  for (const signal of signals) {
    if (signal?.aborted) controller.abort(signal.reason);
    if (!signal || controller.signal.aborted) continue;
    const all = followers.get(signal) ?? new Set();
    followers.set(signal, all.add(controller));
    signal.addEventListener("abort", abortFollowers);
    controller.signal.addEventListener("abort", () => {
      all.delete(controller);
      if (all.size === 0) signal.removeEventListener("abort", abortFollowers);
    });
  }
  return controller;
}

function abortFollowers(this: AbortSignal): void {
  for (const follower of followers.get(this) ?? []) follower.abort(this.reason);
}

/** Gives up on a connection that has gone silent. */
export class Watchdog {
  /** Aborts with the caller's signal, after a silence, or on closing. */
  readonly signal: AbortSignal;
  readonly #controller: AbortController;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(signal: AbortSignal, longestSilence: number) {
    signal.throwIfAborted();
    this.#controller = following(signal);
    this.signal = this.#controller.signal;
    this.signal.addEventListener("abort", () => this.suspend());
    this.reset(longestSilence);
  }

  reset(longestSilence: number): void {
    this.suspend();
    if (!this.signal.aborted) this.#timer = setTimeout(() => this.close(), longestSilence);
  }

  /** Until the next `reset`. */
  suspend(): void {
    clearTimeout(this.#timer);
  }

  close(): void {
    this.#controller.abort();
  }
}
