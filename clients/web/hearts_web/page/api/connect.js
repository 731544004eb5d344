// The Connect protocol over fetch, in JSON: one attempt at a call or a stream. https://connectrpc.com/docs/protocol

/** @import { Input, Rpcs, Streams } from "../sdk.js" */
import { language } from "../language/catalogue.js";
import { learnTime } from "./clock.js";
import { ApiError } from "./errors.js";
import { errorFrom } from "./http-errors.js";
import { CALL_TIMEOUT, LONGEST_SILENCE, startWatchdog } from "./watchdog.js";

const HEADER_BYTES = 5;
const END_OF_STREAM = 2;

/** @typedef {{token?: string | undefined, signal?: AbortSignal | undefined, timeout?: number | undefined}} Options */

/**
 * @template {keyof Rpcs} Method
 * @param {Method} method
 * @param {Input<Rpcs[Method]["request"]>} request
 * @param {Options} [options]
 * @returns {Promise<Rpcs[Method]["response"]>}
 */
export async function unary(method, request, { token, signal, timeout = CALL_TIMEOUT } = {}) {
  const watchdog = startWatchdog(signal, timeout);
  try {
    const response = await post(method, "application/json", JSON.stringify(request), token, watchdog.signal);
    return await response.json();
  } catch (error) {
    throw failure(error, signal);
  } finally {
    watchdog.close();
  }
}

/**
 * @template {keyof Streams} Method
 * @param {Method} method
 * @param {Input<Streams[Method]["request"]>} request
 * @param {Options & {longestSilence?: () => number | undefined}} options For a stream with quicker heartbeats.
 * @returns {AsyncGenerator<Streams[Method]["response"]>}
 */
export async function* stream(method, request, { token, signal, longestSilence }) {
  const watchdog = startWatchdog(signal, LONGEST_SILENCE);
  const silence = longestSilence?.();
  // Connecting takes time of its own.
  if (silence) watchdog.reset(2 * silence);
  try {
    const response = await post(
      method,
      "application/connect+json",
      envelope(request),
      token,
      watchdog.signal,
    );
    for await (const { flags, message } of envelopes(response)) {
      if (!(flags & END_OF_STREAM)) yield message;
      else if (message.error) throw new ApiError(message.error);
      else return;
      watchdog.reset(longestSilence?.());
    }
    throw new ApiError({ code: "unavailable", message: "The stream was cut off." });
  } catch (error) {
    throw failure(error, signal);
  } finally {
    // A browser has six connections to a host, so none may outlive its reader.
    watchdog.close();
  }
}

/**
 * @param {string} method
 * @param {string} contentType
 * @param {BodyInit} body
 * @param {string | undefined} token
 * @param {AbortSignal} signal
 */
async function post(method, contentType, body, token, signal) {
  const headers = {
    "content-type": contentType,
    "connect-protocol-version": "1",
    "accept-language": language(),
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const response = await fetch(`/hearts.v1.${method}`, { method: "POST", headers, body, signal });
  learnTime(response.headers.get("date"), 5000);
  if (response.ok) return response;
  throw await errorFrom(response);
}

/**
 * @param {unknown} error
 * @param {AbortSignal | undefined} signal
 */
function failure(error, signal) {
  if (signal?.aborted) return signal.reason;
  return error instanceof ApiError ? error : new ApiError({ code: "unavailable", message: String(error) });
}

/** @param {unknown} message */
function envelope(message) {
  const json = new TextEncoder().encode(JSON.stringify(message));
  const framed = new Uint8Array(HEADER_BYTES + json.length);
  new DataView(framed.buffer).setUint32(1, json.length);
  framed.set(json, HEADER_BYTES);
  return framed;
}

/**
 * Each envelope is a byte of flags, four of length, and JSON. A chunk may end anywhere in one.
 * @param {Response} response
 */
async function* envelopes(response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let unread = new Uint8Array();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const joined = new Uint8Array(unread.length + chunk.value.length);
    joined.set(unread);
    joined.set(chunk.value, unread.length);
    unread = joined;
    while (unread.length >= HEADER_BYTES) {
      const header = new DataView(unread.buffer, unread.byteOffset);
      const end = HEADER_BYTES + header.getUint32(1);
      if (unread.length < end) break;
      const message = JSON.parse(new TextDecoder().decode(unread.subarray(HEADER_BYTES, end)));
      yield { flags: header.getUint8(0), message };
      unread = unread.subarray(end);
    }
  }
}
