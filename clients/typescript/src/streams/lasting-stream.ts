import type { Timestamp } from "@bufbuild/protobuf/wkt";
import type { Connection } from "../connection/connection.ts";
import { Retries } from "../connection/retries.ts";
import { following, unlessAborted } from "../connection/timers.ts";
import type { StreamOptions } from "../options.ts";

/** A message that is there this soon may have been waiting for a slow reader, so its time may be old. */
const AT_ONCE = 50;

/** Makes one attempt, from where the last one got to. The signal aborts once the attempt is no longer read. */
export type Opener<Message> = (token: () => Promise<string>, signal: AbortSignal) => AsyncIterable<Message>;

/** A stream that outlasts outages and tokens. It ends when an attempt does. */
export async function* lastingStream<Message extends { serverTime?: Timestamp | undefined }>(
  connection: Connection,
  open: Opener<Message>,
  options: StreamOptions,
): AsyncGenerator<Message, void> {
  const retries = new Retries(connection, options);
  try {
    for (;;) {
      retries.signal.throwIfAborted();
      const attempt = following(retries.signal);
      try {
        const heldBack = options.beforeConnecting?.(attempt);
        if (heldBack) {
          retries.rest();
          await unlessAborted(Promise.resolve(heldBack), attempt.signal);
        }
        let askedAt = Number.NEGATIVE_INFINITY;
        for await (const message of open(() => retries.token(attempt.signal), attempt.signal)) {
          retries.succeeded();
          connection.noteAnswer();
          if (performance.now() - askedAt > AT_ONCE) connection.clock.learn(message.serverTime);
          yield message;
          retries.signal.throwIfAborted();
          askedAt = performance.now();
        }
        return;
      } catch (error) {
        if (!attempt.signal.aborted) await retries.recoverFrom(error);
      } finally {
        attempt.abort();
      }
    }
  } finally {
    retries.close();
  }
}
