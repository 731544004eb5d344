// What an HTTP answer that is not 200 means. It may come from a proxy, which knows nothing of Connect.

import { ApiError, CODES } from "./errors.js";

/** @type {Record<number, string>} https://connectrpc.com/docs/protocol#http-to-error-code */
const CODE_BY_STATUS = {
  400: "internal",
  401: "unauthenticated",
  403: "permission_denied",
  404: "unimplemented",
  429: "unavailable",
};
/** Beyond the protocol's 502, 503 and 504, some proxies have statuses of their own for a server that is down. */
const FIRST_OUTAGE_STATUS = 502;
/** A proxy that asks for more must not shut a player out of their game for that long. */
const LONGEST_DELAY = 60_000;

/** @param {Response} response */
export async function errorFrom(response) {
  const { status, headers } = response;
  const body = await response.json().catch(() => undefined);
  const code = status >= FIRST_OUTAGE_STATUS ? "unavailable" : CODE_BY_STATUS[status];
  const error = new ApiError(CODES.includes(body?.code) ? body : { code, message: `HTTP ${status}` });
  error.retryDelay ||= Math.min(retryAfter(headers), LONGEST_DELAY);
  return error;
}

/**
 * In milliseconds. The header holds seconds, or a time by the clock of whoever answered.
 * @param {Headers} headers
 */
function retryAfter(headers) {
  const value = headers.get("retry-after") ?? "";
  if (/^\d+$/.test(value)) return 1000 * Number(value);
  const now = Date.parse(headers.get("date") ?? "") || Date.now();
  return Math.max(0, Date.parse(value) - now) || 0;
}
