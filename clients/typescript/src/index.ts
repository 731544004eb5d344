export { Code, type Interceptor } from "@connectrpc/connect";
export * from "./api.ts";
export { Client } from "./client.ts";
export type { ServiceClient } from "./connection/services.ts";
export { HeartsError, isRefusal, RefusedError, UnavailableError } from "./errors.ts";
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
export type { NotificationOptions } from "./streams/notifications.ts";
export type { WatchOptions } from "./streams/watch.ts";
export { SHUT_OUT } from "./tokens/player-tokens.ts";
