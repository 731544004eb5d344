// What a client, a call and a stream can be told.

import type { Interceptor, Transport } from "@connectrpc/connect";
import { type Checks, FLAG, FUNCTION, kind, objectWith, oneOf, TEXT } from "./checks.ts";
import type { HeartsError } from "./errors.ts";
import type { Player } from "./generated/hearts/v1/player_service_pb.ts";

/** An outage is "given up" if the calls that waited for the server have failed or been aborted. */
export type Outage = "begun" | "over" | "given up";

export interface ConnectionOptions {
  /** The gateway, which also serves the page: "https://hearts.example", or "127.0.0.1:8080". */
  address: string;
  /** Of the server's sentences, such as "en" or "tr". A function is asked at each call. Default "en". */
  language?: string | (() => string) | undefined;
  /** How long to wait for one answer before asking again. Default 15 seconds. Reviews get more. */
  timeoutMs?: number | undefined;
  /**
   * How long to ride out an outage or a limit. Default 3 minutes, but 3 seconds until the server has first
   * answered, so that a wrong address fails soon. `Infinity` never gives up.
   */
  retryForMs?: number | undefined;
  /** Told when calls begin to wait for the server, and when none does. A break under 0.6 s is no outage. */
  onOutage?: ((outage: Outage) => void) | undefined;
  /** Told when a call waits noticeably for one of the server's limits. */
  onSlowedDown?: ((limit: HeartsError) => void) | undefined;
  /** In place of the global `fetch`. */
  fetch?: typeof fetch | undefined;
  /** Connect's interceptors. They see each attempt, but nothing that takes a game's WebSocket. */
  interceptors?: Interceptor[] | undefined;
  /** A Connect transport to the gateway, in place of the SDK's own with its `fetch` and `interceptors`. */
  transport?: Transport | undefined;
}

/** Where an app keeps its player's credential. */
export interface CredentialStore {
  /** The credential, or nothing. It is asked before every call, so another tab may change the player. */
  get(): string | null | undefined;
  /** Told of a new guest or sign-in, and at each renewal of the player as they now are. */
  set(signedIn: { credential: string; player: Player }): void;
  /** A last chance to find a credential, before a guest is made and when the server does not know the one kept. */
  recover?(): Promise<void>;
}

export interface ClientOptions extends ConnectionOptions {
  /** What a new guest is called. By default the server picks. */
  name?: string | undefined;
  /** The `credential` of an earlier client, to be that player again. Or a store that keeps it. */
  credential?: string | CredentialStore | undefined;
  /**
   * In place of being a guest, a token from the operator's identity provider. Or a function that gives one,
   * which is called again whenever the last has expired.
   */
  token?: string | (() => string | Promise<string>) | undefined;
  /** Whether a program chooses the moves. Its seats are then marked so, and never rank among people. */
  byProgram?: boolean | undefined;
  /** Whether to add randomness to each deal, and to check it afterwards. Default true. */
  fairDeals?: boolean | undefined;
  /** Whether the player has gone once a watch ends, as in a user interface. They are then away at once. */
  awayWhenClosed?: boolean | undefined;
  /** Told when the player gets no token, as when they are banned. The waiting calls throw the same error. */
  onShutOut?: ((refusal: HeartsError) => void) | undefined;
  /** In place of the global `WebSocket`, or null for none. With a `transport`, the default is none. */
  WebSocket?: (new (url: string) => WebSocketLike) | null | undefined;
  /** Where to note that the latest WebSocket had no answer, so that a later visit does not wait for one. */
  socketsBlocked?: { get(): boolean; set(blocked: boolean): void } | undefined;
}

/** As much of a WebSocket as the SDK uses. The `ws` package's has it too. */
export interface WebSocketLike {
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close" | "error", listener: () => void): void;
  send(data: string): void;
  close(): void;
}

export interface RetryOptions {
  /** Aborting it ends the call, which throws the signal's reason. */
  signal?: AbortSignal | undefined;
  /** In place of the client's. With 0 there is one attempt, and a second only if its token was stale. */
  retryForMs?: number | undefined;
  /** False to wait out only limits, and throw an `UnavailableError` at once. That is the default for a review. */
  retryOutages?: boolean | undefined;
  /** For what the player is not waiting for: `onOutage` and `onSlowedDown` are not told of it. */
  quiet?: boolean | undefined;
}

export interface CallOptions extends RetryOptions {
  /** For one attempt, in place of the client's. In a stream it is the longest silence, by default 25 seconds. */
  timeoutMs?: number | undefined;
  /** A token to send in place of the client's. It is not renewed. */
  token?: string | undefined;
}

export interface StreamOptions extends RetryOptions {
  /**
   * For an app that knows when it is asleep or offline. It is called before each connection, which waits if it
   * returns a promise. Abort the controller to have the stream connect afresh. Its signal aborts when the
   * connection is over.
   */
  beforeConnecting?: ((connection: AbortController) => Promise<void> | void) | undefined;
}

const LONGEST_TIMER = 2 ** 31 - 1;
const TIMEOUT = kind(
  `a number of milliseconds from 1 to ${LONGEST_TIMER}`,
  (value) => typeof value === "number" && value >= 1 && value <= LONGEST_TIMER,
);
export const PATIENCE = kind("a number of milliseconds", (value) => typeof value === "number" && value >= 0);
const LANGUAGE = kind(
  'a language tag such as "tr"',
  (value) => typeof value === "string" && /^[a-z]{2,3}([-_]\w+)*$/i.test(value.trim()),
);

export const CONNECTION_OPTIONS: Checks<ConnectionOptions> = {
  address: TEXT,
  language: oneOf(LANGUAGE, FUNCTION),
  timeoutMs: TIMEOUT,
  retryForMs: PATIENCE,
  onOutage: FUNCTION,
  onSlowedDown: FUNCTION,
  fetch: FUNCTION,
  interceptors: kind("a list of functions", (value) => Array.isArray(value) && value.every(FUNCTION.accepts)),
  transport: objectWith("unary", "stream"),
};

export const CLIENT_OPTIONS: Checks<ClientOptions> = {
  ...CONNECTION_OPTIONS,
  name: TEXT,
  credential: oneOf(TEXT, objectWith("get", "set")),
  token: oneOf(TEXT, FUNCTION),
  byProgram: FLAG,
  fairDeals: FLAG,
  awayWhenClosed: FLAG,
  onShutOut: FUNCTION,
  WebSocket: kind("a class, or null", (value) => value === null || FUNCTION.accepts(value)),
  socketsBlocked: objectWith("get", "set"),
};

export const RETRY_OPTIONS: Checks<RetryOptions> = {
  signal: kind("an AbortSignal", objectWith("throwIfAborted", "addEventListener").accepts),
  retryForMs: PATIENCE,
  retryOutages: FLAG,
  quiet: FLAG,
};
export const CALL_OPTIONS: Checks<CallOptions> = { ...RETRY_OPTIONS, timeoutMs: TIMEOUT, token: TEXT };
export const STREAM_OPTIONS: Checks<StreamOptions> = { ...RETRY_OPTIONS, beforeConnecting: FUNCTION };
