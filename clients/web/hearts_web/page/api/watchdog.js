// Gives up on a connection that has gone silent.

/** How long a call waits for its answer, in milliseconds. */
export const CALL_TIMEOUT = 15_000;
/** A stream has a heartbeat every 10 s, so this much silence is a dead connection. */
export const LONGEST_SILENCE = 25_000;

/**
 * A signal that aborts with the caller's, after a silence, or on closing.
 * @param {AbortSignal | undefined} signal
 * @param {number} longestSilence
 */
export function startWatchdog(signal, longestSilence) {
  signal?.throwIfAborted();
  const controller = new AbortController();
  let timer = 0;
  const close = () => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", close);
    controller.abort();
  };
  const reset = (silence = longestSilence) => {
    clearTimeout(timer);
    timer = setTimeout(close, silence);
  };
  signal?.addEventListener("abort", close);
  reset();
  return { signal: controller.signal, reset, close };
}
