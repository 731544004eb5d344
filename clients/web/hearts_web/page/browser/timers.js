// Waiting and ticking that stop when a screen is left.

/**
 * Rejects if the signal aborts first.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, milliseconds);
    signal?.addEventListener("abort", abort, { once: true });
  });
}

/**
 * Calls `tick` from time to time while the tab is in sight, and whenever it comes back.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @param {() => void} tick
 */
export function whileVisible(milliseconds, signal, tick) {
  if (signal.aborted) return;
  const tickIfVisible = () => document.hidden || tick();
  const timer = setInterval(tickIfVisible, milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", tickIfVisible, { signal });
}

/**
 * Calls `tick` now, and again and again until the signal aborts.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @param {() => void} tick
 */
export function every(milliseconds, signal, tick) {
  if (signal.aborted) return;
  const timer = setInterval(tick, milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
  tick();
}
