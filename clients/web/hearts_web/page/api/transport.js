// Which way a call travels. A game's watch and moves take a WebSocket if one can be had, and all else takes Connect.
//
// A browser does not say why a socket failed, so a network that blocks sockets looks like an outage. Both are met
// alike: the watch goes over Connect, and moves to a socket as soon as one answers.

/** @import { Input, Rpcs, WatchRequest, WatchResponse } from "../sdk.js" */
import { loadItem, saveItem } from "../browser/storage.js";
import { pause } from "../browser/timers.js";
import { stream, unary } from "./connect.js";
import { ApiError, isRefusal } from "./errors.js";
import { GameSocket, isMove } from "./socket.js";
import { token } from "./token.js";

/** How long a socket has to answer, in milliseconds: while the player waits, and while Connect serves them. */
const [TIMEOUT, BACKGROUND_TIMEOUT] = [2000, 10_000];
/** Between a watch's tries at leaving Connect. */
const [SHORTEST_PAUSE, LONGEST_PAUSE] = [2000, 120_000];
/** Saved while the latest socket has had no answer, so that no later game or visit waits for one. */
const UNANSWERED = "socket-unanswered";

/** @type {Map<GameSocket, string | undefined>} The sockets that are being read, and their games. */
const sockets = new Map();

/**
 * One attempt at a call. A move takes its game's socket if that is open, and never waits for one.
 * @template {keyof Rpcs} Method
 * @param {Method} method
 * @param {Input<Rpcs[Method]["request"]>} request
 * @param {{token: string, signal?: AbortSignal | undefined, timeout?: number | undefined}} options
 * @returns {Promise<Rpcs[Method]["response"]>}
 */
export function callOnce(method, request, options) {
  const { gameId } = /** @type {{gameId?: string}} */ (request);
  const [socket] = [...sockets].find(([socket, game]) => game === gameId && socket.isOpen) ?? [];
  return socket && isMove(method) ? socket.move(method, request, options) : unary(method, request, options);
}

/**
 * One attempt at a watch. On moving to a socket it may repeat updates, and there it does not end with the game.
 * @param {() => Input<WatchRequest>} request Asked for each connection, to say where to resume.
 * @param {AbortSignal} signal Must abort once the watch is no longer read.
 * @param {() => number | undefined} longestSilence For a watch with quicker heartbeats.
 * @returns {AsyncGenerator<WatchResponse>}
 */
export async function* watchOnce(request, signal, longestSilence) {
  let socket = loadItem(UNANSWERED) ? undefined : await trySocket(request, signal, TIMEOUT);
  socket ??= yield* watchOverConnect(request, signal, longestSilence);
  if (!socket) return;
  sockets.set(socket, request().gameId);
  try {
    yield* socket.messages(longestSilence);
  } finally {
    sockets.delete(socket);
  }
}

/**
 * Returns the socket that takes over, if one does. Its watch begins before this one ends, so the player is never away.
 * @param {() => Input<WatchRequest>} request
 * @param {AbortSignal} signal
 * @param {() => number | undefined} longestSilence
 * @returns {AsyncGenerator<WatchResponse, GameSocket | undefined>}
 */
async function* watchOverConnect(request, signal, longestSilence) {
  const call = new AbortController();
  const options = { token: await token(), signal: call.signal, longestSilence };
  signal.throwIfAborted();
  signal.addEventListener("abort", () => call.abort());
  /** @type {Promise<GameSocket | undefined> | undefined} */
  let successor;
  try {
    for await (const message of stream("TableService/Watch", request(), options)) {
      yield message;
      successor ??= awaitSocket(request, signal).finally(() => call.abort());
    }
  } catch (error) {
    if (signal.aborted || !call.signal.aborted) throw error;
    return await successor;
  }
  return undefined;
}

/**
 * Tries until a socket answers. Gives nothing once the signal has aborted.
 * @param {() => Input<WatchRequest>} request
 * @param {AbortSignal} signal
 */
async function awaitSocket(request, signal) {
  for (let wait = SHORTEST_PAUSE; !signal.aborted; wait = Math.min(2 * wait, LONGEST_PAUSE)) {
    // A refusal that matters reaches the watch over Connect too.
    const socket = await trySocket(request, signal, BACKGROUND_TIMEOUT).catch(() => undefined);
    if (socket) return socket;
    await pause(wait, signal).catch(() => {});
  }
  return undefined;
}

/**
 * Gives nothing if Connect may do better. Throws any other refusal.
 * @param {() => Input<WatchRequest>} request
 * @param {AbortSignal} signal
 * @param {number} timeout
 */
async function trySocket(request, signal, timeout) {
  const options = { token: await token(), signal, timeout };
  try {
    const socket = await GameSocket.open(request(), options);
    saveItem(UNANSWERED, "");
    return socket;
  } catch (error) {
    signal.throwIfAborted();
    // A socket and its watch count as two streams, and a watch over Connect as one.
    if (isRefusal(error, "TOO_MANY_STREAMS")) return undefined;
    // The gateway may be unable to carry sockets to the table service, and yet able to make calls.
    if (isRefusal(error, "UNAVAILABLE") || isRefusal(error, "OVERLOADED")) return undefined;
    if (!(error instanceof ApiError) || error.reason) throw error;
    saveItem(UNANSWERED, "yes");
    return undefined;
  }
}
