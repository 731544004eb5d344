export {
  create,
  fromJson,
  fromJsonString,
  type MessageInitShape,
  toJson,
  toJsonString,
} from "@bufbuild/protobuf";
export {
  type Duration,
  durationFromMs,
  durationMs,
  type Timestamp,
  timestampDate,
  timestampFromDate,
  timestampMs,
} from "@bufbuild/protobuf/wkt";
export { Code, type Interceptor, type Transport } from "@connectrpc/connect";
export * from "./api.ts";
export { cardLabel, DECK, pointsOf, rankOf, type Suit, sortedByRank, suitOf } from "./cards.ts";
export { Client, type Paging, type SecondTry } from "./client.ts";
export type { ServiceClient } from "./connection/services.ts";
export { type ErrorDetails, HeartsError, isRefusal, RefusedError, UnavailableError } from "./errors.ts";
export { UnfairDealError, type Violation } from "./game/fairness.ts";
export type { Game } from "./game/game.ts";
export type { Change, ChangeListener } from "./game/live-view.ts";
export type { GameOptions } from "./game/options.ts";
export { shuffledHands } from "./game/shuffle.ts";
export type { PlayerTurn } from "./game/turn.ts";
export { applied, awaitsPlayer, hasFixedCards, isBot, isHost, isKeptByBot, isPerson } from "./game/view.ts";
export { codeIn } from "./links.ts";
export { Operator, type OperatorOptions } from "./operator.ts";
export type {
  CallOptions,
  ClientOptions,
  ConnectionOptions,
  CredentialStore,
  Outage,
  RetryOptions,
  StreamOptions,
  WebSocketLike,
} from "./options.ts";
export { pages } from "./results/pages.ts";
export type { PlayedGame } from "./results/played-game.ts";
export {
  byCost,
  type MistakesOptions,
  type MistakesRequest,
  type ReviewPart,
  type ReviewRequest,
} from "./results/reviews.ts";
export { askUntil, type WaitOptions } from "./results/waiting.ts";
export * from "./sign-in.ts";
export type { NotificationOptions } from "./streams/notifications.ts";
export type { WatchOptions } from "./streams/watch.ts";
export { type Grant, SHUT_OUT } from "./tokens/player-tokens.ts";
