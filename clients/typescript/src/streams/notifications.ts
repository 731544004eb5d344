import { checkOptions, TEXT } from "../checks.ts";
import type { Connection } from "../connection/connection.ts";
import { UnavailableError } from "../errors.ts";
import { PlayerService, type WatchNotificationsResponse } from "../generated/hearts/v1/player_service_pb.ts";
import { STREAM_OPTIONS, type StreamOptions } from "../options.ts";
import { lastingStream } from "./lasting-stream.ts";

export interface NotificationOptions extends StreamOptions {
  /** The last one received. Without it the stream begins with how things stand. */
  cursor?: string | undefined;
  /** Leaves out the turns of the game that is on the screen, whose watch tells of them. */
  skipTurnsOfGameId?: string | undefined;
}

/** Only a key may name a player. */
export async function* notifications(
  connection: Connection,
  options: NotificationOptions,
  playerId = "",
): AsyncGenerator<WatchNotificationsResponse, void> {
  checkOptions("notifications", options, { ...STREAM_OPTIONS, cursor: TEXT, skipTurnsOfGameId: TEXT });
  const request = {
    playerId,
    cursor: options.cursor ?? "",
    skipTurnsOfGameId: options.skipTurnsOfGameId ?? "",
  };
  async function* open(token: () => Promise<string>, signal: AbortSignal) {
    const attempt = { token: await token(), signal };
    yield* connection.streamOnce(PlayerService.method.watchNotifications, request, attempt);
    throw new UnavailableError(`The server at ${connection.address} ended the notifications.`);
  }
  for await (const message of lastingStream(connection, open, options)) {
    request.cursor = message.cursor || request.cursor;
    yield message;
  }
}
