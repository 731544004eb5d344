// A stream that outlasts outages and sleeping phones.

/** @import { Input, Streams } from "#api" */
/** @import { Retries } from "./retries.js" */
import { onPageState, pageState, untilPageIs } from "../browser/lifecycle.js";
import { learnTime } from "./clock.js";
import { stream } from "./connect.js";
import { token } from "./token.js";

/** A page hidden for this long may have slept, and lost its connection without being told. */
const MAY_HAVE_SLEPT = 3000;
/** A browser has six connections to a host, and forgotten tabs must not hold them. */
const LONGEST_HIDDEN = 120_000;

/**
 * @template {"TableService/Watch" | "PlayerService/WatchNotifications"} Method
 * @param {Method} method
 * @param {() => Input<Streams[Method]["request"]>} request Asked for each connection, to say where to resume.
 * @param {Retries} retries
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Streams[Method]["response"]>}
 */
export async function* lastingStream(method, request, retries, signal) {
  try {
    for (;;) {
      const place = request();
      const attempt = whileAwake(signal);
      try {
        for await (const response of stream(method, place, {
          token: await token(),
          signal: attempt.signal,
        })) {
          retries.succeeded();
          learnTime(response.serverTime);
          yield response;
        }
        return;
      } catch (error) {
        signal.throwIfAborted();
        if (attempt.signal.aborted) await untilPageIs(["visible"], signal);
        else await retries.recoverFrom(error, signal);
      } finally {
        attempt.abort();
      }
    }
  } finally {
    retries.close();
  }
}

/**
 * Aborts with the signal, and whenever the connection should not be trusted or kept.
 * @param {AbortSignal} signal
 */
function whileAwake(signal) {
  signal.throwIfAborted();
  const attempt = new AbortController();
  const [end, untilEnded] = [() => attempt.abort(), { signal: attempt.signal }];
  let [hiddenAt, timer] = [0, 0];
  const noteHiding = () => {
    hiddenAt = Date.now();
    timer = setTimeout(end, LONGEST_HIDDEN);
  };
  const noteShowing = () => (Date.now() - hiddenAt > MAY_HAVE_SLEPT ? end() : clearTimeout(timer));
  if (document.hidden) noteHiding();
  document.addEventListener(
    "visibilitychange",
    () => (document.hidden ? noteHiding() : noteShowing()),
    untilEnded,
  );
  onPageState(() => pageState() === "stopped" && end(), attempt.signal);
  addEventListener("online", end, untilEnded);
  signal.addEventListener("abort", end, untilEnded);
  return attempt;
}
