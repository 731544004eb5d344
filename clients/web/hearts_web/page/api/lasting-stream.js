// A stream that outlasts outages and sleeping phones.

/** @import { Input, Streams } from "#api" */
/** @import { Retries } from "./retries.js" */
import { onPageState, pageState } from "../browser/lifecycle.js";
import { learnTime } from "./clock.js";
import { stream } from "./connect.js";
import { StreamPermit } from "./stream-permit.js";
import { token } from "./token.js";

/** A page that has heard nothing for this long while hidden may have slept, and lost its connection untold. */
const MAY_HAVE_SLEPT = 3000;

/**
 * @template {"TableService/Watch" | "PlayerService/WatchNotifications"} Method
 * @param {Method} method
 * @param {() => Input<Streams[Method]["request"]>} request Asked for each connection, to say where to resume.
 * @param {Retries} retries
 * @param {AbortSignal} signal
 * @param {{permit?: StreamPermit, longestSilence?: () => number | undefined}} [options] It closes the permit.
 * @returns {AsyncGenerator<Streams[Method]["response"]>}
 */
export async function* lastingStream(method, request, retries, signal, options = {}) {
  const { permit = new StreamPermit(), longestSilence } = options;
  try {
    for (;;) {
      signal.throwIfAborted();
      // Nobody waits for a stream that may not open.
      if (!permit.isGranted) retries.close();
      await permit.granted(signal);
      const place = request();
      const attempt = startAttempt(permit, signal);
      try {
        const call = { token: await token(), signal: attempt.signal, longestSilence };
        for await (const response of stream(method, place, call)) {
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
