// The calls that screens make. They sign in first, and are retried during an outage.

/** @import { Input, Rpcs } from "#api" */
import { unary } from "./connect.js";
import { token } from "./guest.js";
import { Retries } from "./retries.js";
import { noteSeen } from "./seen-days.js";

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
export async function call(method, request, { signal, timeout, retryFor = 20_000 } = {}) {
  const retries = new Retries(retryFor);
  try {
    for (;;) {
      try {
        const response = await unary(method, request, { token: await token(), signal, timeout });
        retries.succeeded();
        if ("game" in response) noteSeen(response.game);
        return response;
      } catch (error) {
        await retries.recoverFrom(error, signal);
      }
    }
  } finally {
    retries.close();
  }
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
