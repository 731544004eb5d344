// The server's clock. A phone's own may be minutes out, and deadlines are the server's.

/** @import { Timestamp } from "../sdk.js" */
import { timestampMs } from "../sdk.js";
import { client } from "./client.js";

/**
 * Milliseconds, never negative.
 * @param {Timestamp | undefined} time
 */
export function timeUntil(time) {
  return Math.max(0, -timeSince(time));
}

/**
 * Milliseconds. Without a time it is NaN, which is neither more nor less than any number.
 * @param {Timestamp | undefined} time
 */
export function timeSince(time) {
  return time ? serverNow() - timestampMs(time) : Number.NaN;
}

/** Like `Date.now()`. */
export function serverNow() {
  return client.now();
}
