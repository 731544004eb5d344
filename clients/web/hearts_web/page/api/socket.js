// One WebSocket, in JSON: a `Session` that carries one game's watch and the player's moves in that game.

/** @import { Input, Rpcs, SessionCommand, SessionResponse, SessionResult, WatchRequest, WatchResponse } from "../sdk.js" */
import { language } from "../language/catalogue.js";
import { ApiError, fromRefusal } from "./errors.js";
import { CALL_TIMEOUT, LONGEST_SILENCE, startWatchdog } from "./watchdog.js";

/** The calls that a socket can carry, and their fields in a command and in its result. */
const FIELDS = /** @type {const} */ ({
  "TableService/PassCards": "passCards",
  "TableService/PlayCard": "playCard",
  "TableService/ChooseMoon": "chooseMoon",
  "TableService/AddEntropy": "addEntropy",
});
/** A refusal with this tag is the server's reason for closing the socket. */
const SOCKET_TAG = "0";
const WATCH_TAG = "1";

/** @typedef {keyof typeof FIELDS} Move */

/**
 * @param {string} method
 * @returns {method is Move}
 */
export function isMove(method) {
  return method in FIELDS;
}

export class GameSocket {
  #socket;
  #watchdog;
  #lastTag = Number(WATCH_TAG);
  /** @type {Map<string, {resolve: (result: SessionResult) => void, reject: (error: unknown) => void}>} */
  #unanswered = new Map();
  /** @type {WatchResponse[]} */
  #unread = [];
  #isWatching = false;
  /** @type {ApiError | undefined} */
  #failure;
  #wake = () => {};

  /**
   * Gives the socket once the watch has its first message, which shows that frames pass both ways.
   * Throws an `ApiError`, which has no reason if the server did not answer.
   * @param {Input<WatchRequest>} watch
   * @param {{token: string, signal: AbortSignal, timeout: number}} options The signal closes the socket. The
   *   timeout is for the server's greeting, and again for that message.
   */
  static async open(watch, { token, signal, timeout }) {
    const socket = new GameSocket(signal, timeout);
    await socket.#nextEvent();
    socket.#send({ tag: WATCH_TAG, token, watch });
    socket.#watchdog.reset();
    while (!socket.#isWatching) await socket.#nextEvent();
    return socket;
  }

  /**
   * @param {AbortSignal} signal
   * @param {number} timeout
   */
  constructor(signal, timeout) {
    signal.throwIfAborted();
    const origin = location.origin.replace(/^http/, "ws");
    try {
      this.#socket = new WebSocket(`${origin}/hearts.v1.TableService/Session?lang=${language()}`);
    } catch (error) {
      throw new ApiError({ code: "unavailable", message: String(error) });
    }
    this.#watchdog = startWatchdog(signal, timeout);
    const untilClosed = { signal: this.#watchdog.signal };
    this.#watchdog.signal.addEventListener("abort", () => this.#close());
    this.#socket.addEventListener("close", () => this.#close(), untilClosed);
    this.#socket.addEventListener("message", ({ data }) => this.#receive(data), untilClosed);
  }

  get isOpen() {
    return !this.#failure;
  }

  /**
   * The watch's messages as a `Watch` call would give them, heartbeats included, but without an end.
   * @param {() => number | undefined} longestSilence For a watch with quicker heartbeats.
   * @returns {AsyncGenerator<WatchResponse>}
   */
  async *messages(longestSilence) {
    for (;;) {
      const message = this.#unread.shift();
      if (message) yield message;
      else await this.#nextEvent(longestSilence() ?? LONGEST_SILENCE);
    }
  }

  /**
   * One attempt at a move. If no answer comes in time, the socket is taken for dead.
   * @template {keyof Rpcs} Method
   * @param {Method & Move} method
   * @param {Input<Rpcs[Method]["request"]>} request
   * @param {{token: string, signal?: AbortSignal | undefined, timeout?: number | undefined}} options
   */
  async move(method, request, { token, signal, timeout = CALL_TIMEOUT }) {
    const [field, tag] = [FIELDS[method], String(++this.#lastTag)];
    const watchdog = startWatchdog(signal, timeout);
    const giveUp = () => (signal?.aborted ? this.#unanswered.get(tag)?.reject(signal.reason) : this.#close());
    watchdog.signal.addEventListener("abort", giveUp);
    try {
      /** @type {SessionResult} */
      const result = await new Promise((resolve, reject) => {
        this.#unanswered.set(tag, { resolve, reject });
        this.#send({ tag, token, [field]: request });
      });
      if (result.refusal) throw fromRefusal(result.refusal);
      return /** @type {Rpcs[Method]["response"]} */ (result[field]);
    } catch (error) {
      throw signal?.aborted ? signal.reason : error;
    } finally {
      this.#unanswered.delete(tag);
      watchdog.signal.removeEventListener("abort", giveUp);
      watchdog.close();
    }
  }

  /** @param {Input<SessionCommand>} command */
  #send(command) {
    if (this.#failure) throw this.#failure;
    this.#socket.send(JSON.stringify({ commands: [command] }));
  }

  /** @param {string} frame */
  #receive(frame) {
    /** @type {SessionResponse} */
    const { results, serverTime = "" } = JSON.parse(frame);
    if (this.#isWatching && results.length === 0) this.#unread.push({ updates: [], serverTime });
    for (const result of results) {
      const { tag, watch, refusal } = result;
      if (watch) {
        this.#isWatching = true;
        this.#unread.push({ ...watch, serverTime });
      } else if (refusal && tag === SOCKET_TAG) this.#close(fromRefusal(refusal));
      else if (refusal && tag === WATCH_TAG) this.#close(fromRefusal(refusal), cutOff());
      else this.#unanswered.get(tag)?.resolve(result);
    }
    this.#wake();
  }

  /**
   * Waits for a frame, or for the socket to close. Throws if it has closed already.
   * @param {number} [longestSilence] From now. Without it the wait that is under way goes on.
   */
  async #nextEvent(longestSilence) {
    if (this.#failure) throw this.#failure;
    if (longestSilence) this.#watchdog.reset(longestSilence);
    await new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
    });
  }

  /**
   * @param {ApiError} [failure] What the watch ends with.
   * @param {ApiError} [forMoves] What the unanswered moves fail with.
   */
  #close(failure = cutOff(), forMoves = failure) {
    if (this.#failure) return;
    this.#failure = failure;
    this.#watchdog.close();
    this.#socket.close();
    for (const { reject } of this.#unanswered.values()) reject(forMoves);
    this.#wake();
  }
}

function cutOff() {
  return new ApiError({ code: "unavailable", message: "The socket was cut off." });
}
