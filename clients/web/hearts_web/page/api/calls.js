// The calls that screens make. They sign in first, and are retried during an outage.

/** @import { Input, Rpcs } from "../sdk.js" */
import { stream, unary } from "./connect.js";
import { Retries } from "./retries.js";
import { noteSeen } from "./seen-days.js";
import { token } from "./token.js";
import { callOnce } from "./transport.js";

const RETRY_FOR = 20_000;

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal]
 * @property {number} [timeout] For one attempt, in milliseconds. Default 15 s.
 * @property {number} [retryFor] For all attempts. Default 20 s.
 */

/**
 * `await call("TableService/GetGame", {gameId}, {signal})`. Throws an `ApiError`.
 * @template {keyof Rpcs} Method
 * @param {Method} method
 * @param {Input<Rpcs[Method]["request"]>} request
 * @param {Options} [options]
 * @returns {Promise<Rpcs[Method]["response"]>}
 */
export function call(method, request, { signal, timeout, retryFor = RETRY_FOR } = {}) {
  return new Retries(retryFor).run(async () => {
    const response = await callOnce(method, request, { token: await token(), signal, timeout });
    if ("game" in response) noteSeen(response.game);
    return response;
  }, signal);
}

/**
 * A call that needs no token, and so makes no guest.
 * @template {keyof Rpcs} Method
 * @param {Method} method
 * @param {Input<Rpcs[Method]["request"]>} request
 */
export function callAsNobody(method, request) {
  return new Retries(RETRY_FOR, { hasToken: false }).run(() => unary(method, request));
}

/**
 * All that the server stores about the player. An attempt that is cut short counts for nothing.
 * @param {AbortSignal} signal
 */
export function downloadData(signal) {
  return new Retries(RETRY_FOR).run(async () => {
    const parts = [];
    for await (const { text } of stream("PlayerService/DownloadData", {}, { token: await token(), signal })) {
      parts.push(text);
    }
    return new Blob(parts, { type: "application/json" });
  }, signal);
}

/**
 * A call that changes something. Every attempt carries one request id, so it happens once.
 * @template {keyof Rpcs} Method
 * @param {Method} method
 * @param {Input<Rpcs[Method]["request"]>} request
 * @param {Options} [options]
 */
export function command(method, request, options) {
  return call(method, { ...request, requestId: randomBase64(18) }, options);
}

/**
 * Unlike `randomUUID`, `getRandomValues` is there on a plain-HTTP origin too.
 * @param {number} length In bytes.
 */
export function randomBase64(length) {
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(length))));
}
