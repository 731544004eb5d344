// A stream that outlasts outages and sleeping phones.

/** @import { Retries } from "./retries.js" */
import { onPageState, pageState } from "../browser/lifecycle.js";
import { learnTime } from "./clock.js";
import { StreamPermit } from "./stream-permit.js";

/** A page that has heard nothing for this long while hidden may have slept, and lost its connection untold. */
const MAY_HAVE_SLEPT = 3000;

/**
 * @template {{serverTime?: string}} Message
 * @param {(signal: AbortSignal) => AsyncIterable<Message>} open Makes one attempt, from where the last one got to.
 * @param {Retries} retries
 * @param {AbortSignal} signal
 * @param {StreamPermit} [permit] It is closed with the stream.
 * @returns {AsyncGenerator<Message>}
 */
export async function* lastingStream(open, retries, signal, permit = new StreamPermit()) {
  try {
    for (;;) {
      signal.throwIfAborted();
      // Nobody waits for a stream that may not open.
      if (!permit.isGranted) retries.close();
      await permit.granted(signal);
      const attempt = startAttempt(permit, signal);
      try {
        for await (const response of open(attempt.signal)) {
          attempt.noteLife();
          retries.succeeded();
          learnTime(response.serverTime);
          yield response;
        }
        return;
      } catch (error) {
        signal.throwIfAborted();
        if (!attempt.signal.aborted) await retries.recoverFrom(error, signal);
      } finally {
        attempt.end();
      }
    }
  } finally {
    retries.close();
    permit.close();
  }
}

/**
 * Its signal aborts with the caller's, and whenever the connection should not be trusted or kept.
 * @param {StreamPermit} permit
 * @param {AbortSignal} signal
 */
function startAttempt(permit, signal) {
  signal.throwIfAborted();
  const attempt = new AbortController();
  const [end, untilEnded] = [() => attempt.abort(), { signal: attempt.signal }];
  let awakeAt = Date.now();
  const noteLife = () => {
    awakeAt = Date.now();
  };
  onPageState(() => {
    if (pageState() === "hidden") noteLife();
    if (pageState() === "visible" && Date.now() - awakeAt > MAY_HAVE_SLEPT) end();
  }, attempt.signal);
  permit.onChange(() => permit.isGranted || end(), attempt.signal);
  addEventListener("online", end, untilEnded);
  signal.addEventListener("abort", end, untilEnded);
  return { signal: attempt.signal, end, noteLife };
}
