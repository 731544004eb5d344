// The server's clock. A phone's own may be minutes out, and deadlines are the server's.

let skew = 0;

/**
 * @param {string | null | undefined} serverTime A timestamp that has just arrived.
 * @param {number} [precision] In milliseconds. A smaller difference is ignored.
 */
export function learnTime(serverTime, precision = 0) {
  const seen = Date.parse(serverTime ?? "") - Date.now();
  if (Math.abs(seen - skew) > precision) skew = seen;
}

/**
 * Milliseconds, never negative.
 * @param {string} timestamp
 */
export function timeUntil(timestamp) {
  return Math.max(0, -timeSince(timestamp));
}

/**
 * Milliseconds.
 * @param {string} timestamp
 */
export function timeSince(timestamp) {
  return serverNow() - Date.parse(timestamp);
}

/** Like `Date.now()`. */
export function serverNow() {
  return Date.now() + skew;
}
