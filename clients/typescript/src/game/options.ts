import { type Checks, FLAG, FUNCTION } from "../checks.ts";
import type { GameView } from "../generated/hearts/v1/game_pb.ts";
import type { WatchResponse } from "../generated/hearts/v1/table_service_pb.ts";
import { STREAM_OPTIONS } from "../options.ts";
import type { WatchOptions } from "../streams/watch.ts";

/** How a game is followed. Its `signal` ends the game's watch and its calls. */
export interface GameOptions extends WatchOptions {
  /** Whether to check each deal once its hands are shown. By default the client's `fairDeals`. */
  checkDeals?: boolean | undefined;
  /** Asked once for each `nextSeedHash`, whether to add randomness to it. By default the client's `fairDeals`. */
  addsEntropy?: ((view: GameView) => boolean) | undefined;
  /** Told of each message of the watch, heartbeats too, before it is applied. */
  onMessage?: ((message: WatchResponse) => void) | undefined;
}

export const GAME_OPTIONS: Checks<GameOptions> = {
  ...STREAM_OPTIONS,
  awayWhenClosed: FLAG,
  checkDeals: FLAG,
  addsEntropy: FUNCTION,
  onMessage: FUNCTION,
};
