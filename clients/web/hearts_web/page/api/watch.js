// A watch that outlasts outages and sleeping phones.

/** @import { WatchResponse } from "#api" */
import { learnTime } from "./clock.js";
import { stream } from "./connect.js";
import { token } from "./guest.js";
import { Retries } from "./retries.js";
import { noteSeen } from "./seen-days.js";

/** A page hidden for this long may have slept, and lost its connection without being told. */
const MAY_HAVE_SLEPT = 3000;
/** A browser has six connections to a host, and forgotten tabs must not hold them. */
const LONGEST_HIDDEN = 120_000;

/**
 * A snapshot, and then every update once and in order, until the game ends.
 * Throws SNAPSHOT_NEEDED if the server no longer has what it has sent, as after a restore from a backup.
 * @param {string} gameId
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<WatchResponse>}
 */
export async function* watch(gameId, signal) {
  const retries = new Retries(Number.POSITIVE_INFINITY);
  /** @type {{afterUpdate?: number, afterUpdateTime?: string | undefined}} */
  let place = {};
  try {
    for (;;) {
      const attempt = whileAwake(signal);
      try {
        const options = { token: await token(), signal: attempt.signal };
        for await (const response of stream("TableService/Watch", { gameId, ...place }, options)) {
          retries.succeeded();
          learnTime(response.serverTime);
          const [{ snapshot }, last] = [response, response.updates.at(-1)];
          noteSeen(snapshot);
          if (last) place = { afterUpdate: last.number, afterUpdateTime: last.eventTime };
          else if (snapshot)
            place = { afterUpdate: snapshot.updateNumber, afterUpdateTime: snapshot.updateTime };
          yield response;
        }
        return;
      } catch (error) {
        signal.throwIfAborted();
        if (attempt.signal.aborted) await visible(signal);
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
  addEventListener("online", end, untilEnded);
  signal.addEventListener("abort", end, untilEnded);
  return attempt;
}

/** @param {AbortSignal} signal */
async function visible(signal) {
  if (!document.hidden) return;
  await new Promise((resolve) =>
    document.addEventListener("visibilitychange", resolve, { once: true, signal }),
  );
}
