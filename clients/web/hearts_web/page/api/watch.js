/** @import { WatchResponse } from "../sdk.js" */
import { lastingStream } from "./lasting-stream.js";
import { Retries } from "./retries.js";
import { noteSeen } from "./seen-days.js";
import { StreamPermit } from "./stream-permit.js";
import { watchOnce } from "./transport.js";

/** A shared game's watch has a heartbeat every 2 s, so that no clock runs on for long in an outage. */
const LONGEST_SHARED_SILENCE = 5000;

/**
 * A snapshot, and then every update once and in order, until the game ends.
 * Throws SNAPSHOT_NEEDED if the server no longer has what it has sent, as after a restore from a backup.
 * @param {string} gameId
 * @param {AbortSignal} signal
 * @param {{awayWhenClosed?: boolean}} [options] False if the player may still be there when this watch ends.
 * @returns {AsyncGenerator<WatchResponse>}
 */
export async function* watch(gameId, signal, { awayWhenClosed = true } = {}) {
  const [retries, permit] = [new Retries(Number.POSITIVE_INFINITY), new StreamPermit()];
  /** @type {{afterUpdate?: number, afterUpdateTime?: string | undefined}} */
  let place = {};
  let isShared = false;
  const request = () => ({ gameId, awayWhenClosed, ...place });
  const longestSilence = () => (isShared && awayWhenClosed ? LONGEST_SHARED_SILENCE : undefined);
  const open = (/** @type {AbortSignal} */ attempt) => watchOnce(request, attempt, longestSilence);
  for await (const response of lastingStream(open, retries, signal, permit)) {
    const updates = response.updates.filter(({ number }) => number > (place.afterUpdate ?? 0));
    const [{ snapshot }, last] = [response, updates.at(-1)];
    noteSeen(snapshot);
    if (last) place = { afterUpdate: last.number, afterUpdateTime: last.eventTime };
    else if (snapshot) place = { afterUpdate: snapshot.updateNumber, afterUpdateTime: snapshot.updateTime };
    isShared ||= snapshot?.mode === "MODE_ONLINE";
    const news = last ?? snapshot;
    // Only someone with a seat gets a hand.
    if (news) permit.keepFor(isShared && news.hand ? gameId : "");
    yield { ...response, updates };
    if (snapshot?.outcome || updates.some(({ gameEnded }) => gameEnded)) return;
  }
}
