// One WebSocket, in JSON: a `Session` that carries one game's watch and the player's moves in that game.

import {
  create,
  fromJsonString,
  type Message,
  type MessageInitShape,
  toJsonString,
} from "@bufbuild/protobuf";
import { LONGEST_SILENCE, unlessAborted, Watchdog } from "../connection/timers.ts";
import { fromRefusal, type HeartsError, UnavailableError } from "../errors.ts";
import {
  type SessionCommandSchema,
  SessionRequestSchema,
  type SessionResponse,
  SessionResponseSchema,
  type WatchRequest,
  type WatchResponse,
  WatchResponseSchema,
} from "../generated/hearts/v1/table_service_pb.ts";
import type { WebSocketLike } from "../options.ts";

/** The calls that a socket can carry. Each has the same name in a command. */
const MOVES = ["passCards", "playCard", "chooseMoon", "addEntropy"] as const;
/** A refusal with this tag is the server's reason for closing the socket. */
const SOCKET_TAG = 0n;
const WATCH_TAG = 1n;

type Move = (typeof MOVES)[number];
type Command = MessageInitShape<typeof SessionCommandSchema>;

export interface MoveAttempt {
  token: string;
  signal: AbortSignal;
  timeoutMs: number;
}

export function isMove(method: string): method is Move {
  return MOVES.some((move) => move === method);
}

export class Socket {
  readonly #socket: WebSocketLike;
  readonly #watchdog: Watchdog;
  readonly #unanswered = new Map<bigint, { resolve(answer: Message): void; reject(error: unknown): void }>();
  readonly #unread: WatchResponse[] = [];
  #lastTag = WATCH_TAG;
  #isWatching = false;
  #failure: HeartsError | undefined;
  #wake = () => {};

  /**
   * Gives the socket once the watch has its first message, which shows that frames pass both ways. Its error has no
   * reason if the server did not answer. The signal closes the socket. The timeout is for the server's greeting, and
   * again for that message.
   */
  static async open(
    WebSocket: new (url: string) => WebSocketLike,
    url: string,
    watch: WatchRequest,
    { token, signal, timeoutMs }: MoveAttempt,
  ): Promise<Socket> {
    signal.throwIfAborted();
    const socket = new Socket(connect(WebSocket, url), new Watchdog(signal, timeoutMs));
    await socket.#nextEvent();
    socket.#send({ tag: WATCH_TAG, token, command: { case: "watch", value: watch } });
    socket.#watchdog.reset(timeoutMs);
    while (!socket.#isWatching) await socket.#nextEvent();
    socket.#watchdog.suspend();
    return socket;
  }

  private constructor(socket: WebSocketLike, watchdog: Watchdog) {
    this.#socket = socket;
    this.#watchdog = watchdog;
    watchdog.signal.addEventListener("abort", () => this.#close());
    // Node's own WebSocket may fail to connect without closing.
    socket.addEventListener("error", () => this.#close());
    socket.addEventListener("close", () => this.#close());
    socket.addEventListener("message", ({ data }) => this.isOpen && this.#receive(String(data)));
  }

  get isOpen(): boolean {
    return !this.#failure;
  }

  /** The watch's messages as a `Watch` call would give them, heartbeats included, but without an end. */
  async *messages(longestSilence: () => number | undefined): AsyncGenerator<WatchResponse, never> {
    for (;;) {
      const message = this.#unread.shift();
      if (message) yield message;
      else {
        this.#watchdog.reset(longestSilence() ?? LONGEST_SILENCE);
        await this.#nextEvent();
        this.#watchdog.suspend(); // a slow reader is no silent server
      }
    }
  }

  /** One attempt at a move. If no answer comes in time, the socket is taken for dead. */
  async move(name: Move, request: Message, { token, signal, timeoutMs }: MoveAttempt): Promise<Message> {
    signal.throwIfAborted();
    const tag = ++this.#lastTag;
    const timer = setTimeout(() => this.#close(), timeoutMs);
    const answer = new Promise<Message>((resolve, reject) => {
      this.#unanswered.set(tag, { resolve, reject });
      this.#send({ tag, token, command: { case: name, value: request } } as Command);
    });
    try {
      return await unlessAborted(answer, signal);
    } finally {
      clearTimeout(timer);
      this.#unanswered.delete(tag);
    }
  }

  #send(command: Command): void {
    if (this.#failure) throw this.#failure;
    this.#socket.send(
      toJsonString(SessionRequestSchema, create(SessionRequestSchema, { commands: [command] })),
    );
  }

  #receive(frame: string): void {
    const response = parsed(frame);
    if (!response) {
      this.#close();
      return;
    }
    const { results, serverTime } = response;
    if (this.#isWatching && results.length === 0)
      this.#unread.push(create(WatchResponseSchema, { serverTime }));
    for (const { tag, result } of results) {
      if (result.case === "watch") {
        this.#isWatching = true;
        this.#unread.push({ ...result.value, serverTime });
      } else if (result.case === "refusal") this.#refuse(tag, fromRefusal(result.value));
      else if (result.value) this.#unanswered.get(tag)?.resolve(result.value);
    }
    this.#wake();
  }

  #refuse(tag: bigint, refusal: HeartsError): void {
    if (tag === SOCKET_TAG) this.#close(refusal);
    else if (tag === WATCH_TAG) this.#close(refusal, cutOff());
    else this.#unanswered.get(tag)?.reject(refusal);
  }

  /** Waits for a frame, or for the socket to close. Throws if it has closed already. */
  async #nextEvent(): Promise<void> {
    if (this.#failure) throw this.#failure;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
    });
  }

  /** The watch ends with the first failure, and the unanswered moves with the second. */
  #close(failure: HeartsError = cutOff(), forMoves = failure): void {
    if (this.#failure) return;
    this.#failure = failure;
    this.#watchdog.close();
    this.#socket.close();
    for (const { reject } of this.#unanswered.values()) reject(forMoves);
    this.#wake();
  }
}

function connect(WebSocket: new (url: string) => WebSocketLike, url: string): WebSocketLike {
  try {
    return new WebSocket(url);
  } catch (cause) {
    throw new UnavailableError("A WebSocket could not be opened.", { cause });
  }
}

/** A newer server may send fields that this SDK lacks, and a proxy anything at all. */
function parsed(frame: string): SessionResponse | undefined {
  try {
    return fromJsonString(SessionResponseSchema, frame, { ignoreUnknownFields: true });
  } catch {
    return undefined;
  }
}

function cutOff(): UnavailableError {
  return new UnavailableError("The socket was cut off.");
}
