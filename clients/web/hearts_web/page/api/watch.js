/** @import { WatchResponse } from "#api" */
import { lastingStream } from "./lasting-stream.js";
import { Retries } from "./retries.js";
import { noteSeen } from "./seen-days.js";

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
  const request = () => ({ gameId, awayWhenClosed: true, ...place });
  for await (const response of lastingStream("TableService/Watch", request, retries, signal)) {
    const [{ snapshot }, last] = [response, response.updates.at(-1)];
    noteSeen(snapshot);
    if (last) place = { afterUpdate: last.number, afterUpdateTime: last.eventTime };
    else if (snapshot) place = { afterUpdate: snapshot.updateNumber, afterUpdateTime: snapshot.updateTime };
    yield response;
  }
}
