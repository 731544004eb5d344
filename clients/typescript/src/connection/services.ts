// A service's RPCs as methods that sign in, renew and retry.

import {
  type DescMessage,
  type DescMethod,
  type DescMethodServerStreaming,
  type DescMethodUnary,
  type DescService,
  isMessage,
  type Message,
  type MessageInitShape,
  type MessageShape,
} from "@bufbuild/protobuf";
import { durationMs } from "@bufbuild/protobuf/wkt";
import { checkOptions, sendable } from "../checks.ts";
import { FollowResultsRequestSchema } from "../generated/hearts/v1/admin_service_pb.ts";
import { CALL_OPTIONS, type CallOptions } from "../options.ts";
import type { GameSockets } from "../streams/game-sockets.ts";
import type { Connection } from "./connection.ts";
import { requestOf } from "./requests.ts";
import { Retries } from "./retries.ts";

/**
 * A method for each of the service's RPCs but `Session`. Every attempt at a command carries one request id, so it
 * happens once. A stream is retried only until its first message: `watch` and `notifications` also resume.
 */
export type ServiceClient<Service extends DescService> = {
  readonly [Name in Exclude<keyof Service["method"], "session">]: Service["method"][Name] extends {
    methodKind: infer Kind;
    input: infer Input extends DescMessage;
    output: infer Output extends DescMessage;
  }
    ? (
        request: MessageInitShape<Input>,
        options?: CallOptions,
      ) => Kind extends "unary" ? Promise<MessageShape<Output>> : AsyncGenerator<MessageShape<Output>, void>
    : never;
};

/** A review gets only the processor time that live games leave free, and a retry would start it a second time. */
const REVIEW_TIMES: Record<string, number> = {
  "hearts.v1.ReviewGameRequest": 300_000,
  "hearts.v1.ListMistakesRequest": 15_000,
};

/** What a player's client adds to its calls. */
interface Playing {
  byProgram?: boolean | undefined;
  sockets?: GameSockets;
}

export function serviceClient<Service extends DescService>(
  service: Service,
  connection: Connection,
  playing: Playing = {},
): ServiceClient<Service> {
  const methods = service.methods
    .filter(({ methodKind }) => methodKind !== "bidi_streaming")
    .map((method) => [
      method.localName,
      (request = {}, options: CallOptions = {}) =>
        method.methodKind === "unary"
          ? call(connection, method as DescMethodUnary, request, options, playing)
          : stream(connection, method as DescMethodServerStreaming, request, options),
    ]);
  return Object.fromEntries(methods);
}

async function call(
  connection: Connection,
  method: DescMethodUnary,
  written: MessageInitShape<DescMessage>,
  options: CallOptions,
  { byProgram, sockets }: Playing,
): Promise<Message> {
  checkOptions(method.localName, options, CALL_OPTIONS);
  const request = requestOf(method.input, written);
  if (byProgram && "byProgram" in request) request.byProgram = true;
  const timeoutMs = options.timeoutMs ?? connection.timeoutMs + workTimeOf(request);
  const retryOutages = options.retryOutages ?? !(request.$typeName in REVIEW_TIMES);
  const retries = new Retries(connection, { ...options, retryOutages });
  return retries.run(async () => {
    const { signal } = retries;
    await connection.issuer.requireFor(request, signal);
    const token = await tokenFor(method, connection, options, retries);
    const attempt = { token, signal, timeoutMs };
    return sockets?.move(method, request, attempt) ?? connection.callOnce(method, request, attempt);
  });
}

async function* stream(
  connection: Connection,
  method: DescMethodServerStreaming,
  written: MessageInitShape<DescMessage>,
  options: CallOptions,
): AsyncGenerator<Message, void> {
  checkOptions(method.localName, options, CALL_OPTIONS);
  const request = requestOf(method.input, written);
  const scope = connection.scope(options.signal);
  const retries = new Retries(connection, options);
  try {
    const [first, rest] = await retries.run(async () => {
      const token = await tokenFor(method, connection, options, retries);
      const attempt = { token, signal: scope.signal, longestSilence: () => options.timeoutMs };
      const messages = connection.streamOnce(method, request, attempt);
      return [await messages.next(), messages] as const;
    });
    if (!first.done) yield first.value;
    yield* rest;
  } finally {
    scope.abort();
  }
}

/** How long the server may rightly take over a request, beyond the usual. */
function workTimeOf(request: Message): number {
  if (isMessage(request, FollowResultsRequestSchema) && request.wait) return durationMs(request.wait);
  return REVIEW_TIMES[request.$typeName] ?? 0;
}

async function tokenFor(
  method: DescMethod,
  connection: Connection,
  { token }: CallOptions,
  retries: Retries,
): Promise<string> {
  if (token !== undefined) return sendable(token, "token");
  return connection.tokens.areNeededFor(method) ? retries.token() : "";
}
