// Which way a game travels. Its watch and moves take a WebSocket if one can be had, and otherwise Connect.
//
// A browser does not say why a socket failed, so a network that blocks sockets looks like an outage. Both are met
// alike: the watch goes over Connect, and moves to a socket as soon as one answers.

import type { DescMethodUnary, Message } from "@bufbuild/protobuf";
import type { Connection } from "../connection/connection.ts";
import { following, pause } from "../connection/timers.ts";
import { HeartsError, isRefusal } from "../errors.ts";
import { Reason } from "../generated/hearts/v1/errors_pb.ts";
import {
  TableService,
  type WatchRequest,
  type WatchResponse,
} from "../generated/hearts/v1/table_service_pb.ts";
import type { ClientOptions } from "../options.ts";
import { isMove, type MoveAttempt, Socket } from "./socket.ts";

/** How long a socket has to answer: while the player waits, and while Connect serves them. */
const [TIMEOUT, BACKGROUND_TIMEOUT] = [2000, 10_000];
/** Between a watch's tries at leaving Connect. */
const [SHORTEST_PAUSE, LONGEST_PAUSE] = [2000, 120_000];

interface WatchAttempt {
  /** Asked for each connection, to say where to resume. */
  request: () => WatchRequest;
  token: () => Promise<string>;
  /** Must abort once the watch is no longer read. */
  signal: AbortSignal;
  longestSilence: () => number | undefined;
}

export class GameSockets {
  readonly awayWhenClosed: boolean;
  readonly #connection: Connection;
  readonly #WebSocket: ClientOptions["WebSocket"];
  readonly #blocked: NonNullable<ClientOptions["socketsBlocked"]>;
  /** The sockets that are being read, and their games. */
  readonly #games = new Map<Socket, string>();

  constructor(connection: Connection, options: ClientOptions) {
    const { WebSocket = options.transport ? null : globalThis.WebSocket } = options;
    this.awayWhenClosed = options.awayWhenClosed ?? false;
    this.#connection = connection;
    this.#WebSocket = WebSocket;
    this.#blocked = options.socketsBlocked ?? flagInMemory();
  }

  /** One attempt at a call, if it is a move whose game has a socket open. A move never waits for one. */
  move(method: DescMethodUnary, request: Message, attempt: MoveAttempt): Promise<Message> | undefined {
    const { localName } = method;
    if (!isMove(localName) || !("gameId" in request)) return undefined;
    const [socket] =
      [...this.#games].find(([each, gameId]) => gameId === request.gameId && each.isOpen) ?? [];
    return socket?.move(localName, request, attempt);
  }

  /** One attempt at a watch. On moving to a socket it may repeat updates, and there it does not end with the game. */
  async *watchOnce(attempt: WatchAttempt): AsyncGenerator<WatchResponse, void> {
    let socket = this.#blocked.get() ? undefined : await this.#trySocket(attempt, TIMEOUT);
    socket ??= yield* this.#watchOverConnect(attempt);
    if (!socket) return;
    this.#games.set(socket, attempt.request().gameId);
    try {
      yield* socket.messages(attempt.longestSilence);
    } finally {
      this.#games.delete(socket);
    }
  }

  /** Returns the socket that takes over, if one does. Its watch begins first, so the player is never away. */
  async *#watchOverConnect(attempt: WatchAttempt): AsyncGenerator<WatchResponse, Socket | undefined> {
    const call = following(attempt.signal);
    const options = { ...attempt, token: await attempt.token(), signal: call.signal };
    let successor: Promise<Socket | undefined> | undefined;
    try {
      for await (const message of this.#connection.streamOnce(
        TableService.method.watch,
        attempt.request(),
        options,
      )) {
        yield message;
        if (this.#WebSocket) successor ??= this.#awaitSocket(attempt).finally(() => call.abort());
      }
    } catch (error) {
      if (attempt.signal.aborted || !call.signal.aborted) throw error;
      return await successor;
    }
    return undefined;
  }

  /** Tries until a socket answers. Gives nothing once the signal has aborted. */
  async #awaitSocket(attempt: WatchAttempt): Promise<Socket | undefined> {
    for (let wait = SHORTEST_PAUSE; !attempt.signal.aborted; wait = Math.min(2 * wait, LONGEST_PAUSE)) {
      // A refusal that matters reaches the watch over Connect too.
      const socket = await this.#trySocket(attempt, BACKGROUND_TIMEOUT).catch(() => undefined);
      if (socket) return socket;
      await pause(wait, attempt.signal).catch(() => {});
    }
    return undefined;
  }

  /** Gives nothing if Connect may do better. Throws any other refusal. */
  async #trySocket(attempt: WatchAttempt, timeoutMs: number): Promise<Socket | undefined> {
    if (!this.#WebSocket) return undefined;
    const [{ signal }, { address, language }] = [attempt, this.#connection];
    const token = await attempt.token();
    const url = `${address.replace(/^http/, "ws")}/${TableService.typeName}/Session?lang=${encodeURIComponent(language)}`;
    try {
      const socket = await Socket.open(this.#WebSocket, url, attempt.request(), { token, signal, timeoutMs });
      this.#blocked.set(false);
      return socket;
    } catch (error) {
      signal.throwIfAborted();
      // A socket and its watch count as two streams, and a watch over Connect as one.
      if (isRefusal(error, Reason.TOO_MANY_STREAMS)) return undefined;
      // The gateway may be unable to carry sockets to the table service, and yet able to make calls.
      if (isRefusal(error, Reason.UNAVAILABLE, Reason.OVERLOADED)) return undefined;
      if (!(error instanceof HeartsError) || error.reason) throw error;
      this.#blocked.set(true);
      return undefined;
    }
  }
}

function flagInMemory() {
  let flag = false;
  return {
    get: () => flag,
    set(value: boolean) {
      flag = value;
    },
  };
}
