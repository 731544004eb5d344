import { create } from "@bufbuild/protobuf";
import type { Timestamp } from "@bufbuild/protobuf/wkt";
import { checkOptions, FLAG } from "../checks.ts";
import type { Connection } from "../connection/connection.ts";
import { type GameView, Mode } from "../generated/hearts/v1/game_pb.ts";
import { WatchRequestSchema, type WatchResponse } from "../generated/hearts/v1/table_service_pb.ts";
import { STREAM_OPTIONS, type StreamOptions } from "../options.ts";
import type { GameSockets } from "./game-sockets.ts";
import { lastingStream, type Opener } from "./lasting-stream.ts";

/** A shared game's watch has a heartbeat every 2 s, so that no clock runs on for long in an outage. */
const LONGEST_SHARED_SILENCE = 5000;

export interface WatchOptions extends StreamOptions {
  /** In place of the client's. */
  awayWhenClosed?: boolean | undefined;
}

export async function* watch(
  connection: Connection,
  sockets: GameSockets,
  game: string | GameView,
  options: WatchOptions,
): AsyncGenerator<WatchResponse, void> {
  checkOptions("watch", options, { ...STREAM_OPTIONS, awayWhenClosed: FLAG });
  const [gameId, view] = typeof game === "string" ? [game] : [game?.gameId, game];
  if (typeof gameId !== "string") throw new TypeError("watch takes a game's id, or a view of it.");
  if (view?.outcome) return;
  const awayWhenClosed = options.awayWhenClosed ?? sockets.awayWhenClosed;
  let place = placeAfter(view?.updateNumber, view?.updateTime);
  let isShared = view?.mode === Mode.ONLINE;
  const open: Opener<WatchResponse> = (token, signal) =>
    sockets.watchOnce({
      token,
      signal,
      request: () => create(WatchRequestSchema, { gameId, awayWhenClosed, ...place }),
      longestSilence: () => (isShared && awayWhenClosed ? LONGEST_SHARED_SILENCE : undefined),
    });
  for await (const response of lastingStream(connection, open, options)) {
    const updates = response.updates.filter(({ number }) => number > (place.afterUpdate ?? 0));
    const [{ snapshot }, last] = [response, updates.at(-1)];
    if (last) place = placeAfter(last.number, last.eventTime);
    else if (snapshot) place = placeAfter(snapshot.updateNumber, snapshot.updateTime);
    isShared ||= snapshot?.mode === Mode.ONLINE;
    yield { ...response, updates };
    if (snapshot?.outcome || updates.some(({ event }) => event.case === "gameEnded")) return;
  }
}

function placeAfter(afterUpdate: number | undefined, afterUpdateTime: Timestamp | undefined) {
  return { afterUpdate, afterUpdateTime };
}
