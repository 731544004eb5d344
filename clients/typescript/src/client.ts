import { checkOptions } from "./checks.ts";
import { Connection } from "./connection/connection.ts";
import { type ServiceClient, serviceClient } from "./connection/services.ts";
import { BotService } from "./generated/hearts/v1/bot_service_pb.ts";
import type { GameView } from "./generated/hearts/v1/game_pb.ts";
import { LeagueService } from "./generated/hearts/v1/league_service_pb.ts";
import { PlayerService, type WatchNotificationsResponse } from "./generated/hearts/v1/player_service_pb.ts";
import { ScoringService } from "./generated/hearts/v1/scoring_service_pb.ts";
import { TableService, type WatchResponse } from "./generated/hearts/v1/table_service_pb.ts";
import { TournamentService } from "./generated/hearts/v1/tournament_service_pb.ts";
import { CLIENT_OPTIONS, type ClientOptions, type RetryOptions } from "./options.ts";
import { downloadData } from "./streams/download.ts";
import { GameSockets } from "./streams/game-sockets.ts";
import { type NotificationOptions, notifications } from "./streams/notifications.ts";
import { type WatchOptions, watch } from "./streams/watch.ts";
import { type Grant, PlayerTokens } from "./tokens/player-tokens.ts";

/**
 * One player at one server. Without a credential or a token, it signs in as a guest at the first call that needs a
 * player. It renews its token, and rides out outages and limits.
 *
 * ```ts
 * const client = new Client({ address: "http://127.0.0.1:8080", name: "Ada" });
 * const { games } = await client.table.listGames({});
 * ```
 */
export class Client {
  readonly player: ServiceClient<typeof PlayerService>;
  readonly table: ServiceClient<typeof TableService>;
  readonly scoring: ServiceClient<typeof ScoringService>;
  readonly tournament: ServiceClient<typeof TournamentService>;
  readonly league: ServiceClient<typeof LeagueService>;
  readonly bot: ServiceClient<typeof BotService>;
  readonly #connection: Connection<PlayerTokens>;
  readonly #sockets: GameSockets;

  constructor(options: ClientOptions) {
    checkOptions("Client", options, CLIENT_OPTIONS);
    const connection = new Connection(options, (made) => new PlayerTokens(made, options));
    this.#connection = connection;
    this.#sockets = new GameSockets(connection, options);
    this.player = serviceClient(PlayerService, connection);
    this.table = serviceClient(TableService, connection, {
      byProgram: options.byProgram,
      sockets: this.#sockets,
    });
    this.scoring = serviceClient(ScoringService, connection);
    this.tournament = serviceClient(TournamentService, connection);
    this.league = serviceClient(LeagueService, connection);
    this.bot = serviceClient(BotService, connection);
  }

  /** The secret that makes a later client this player. Keep it, or the guest is lost. Empty before signing in. */
  get credential(): string {
    return this.#connection.tokens.credential;
  }

  /** Makes this client the player of a sign-in's answer, such as that of `player.signInWithLinkCode`. */
  become(signedIn: Grant): void {
    this.#connection.tokens.become(signedIn);
  }

  /** Like `Date.now()`, by the server's clock, to count a deadline down by. */
  now(): number {
    return this.#connection.clock.now();
  }

  /**
   * A game's news until it ends: from its id a snapshot, or from a view what came after it, and then every update
   * once and in order. A message with neither is a heartbeat. It resumes after a break, and throws `SNAPSHOT_NEEDED`
   * if the server no longer has what it has sent, as after a restore from a backup.
   */
  watch(game: string | GameView, options: WatchOptions = {}): AsyncGenerator<WatchResponse, void> {
    return watch(this.#connection, this.#sockets, game, options);
  }

  /**
   * What happens to the player in all their games, without end. A message without notifications is a heartbeat. It
   * resumes after a break, and throws `SNAPSHOT_NEEDED` if the server no longer has what follows the cursor.
   */
  notifications(options: NotificationOptions = {}): AsyncGenerator<WatchNotificationsResponse, void> {
    return notifications(this.#connection, options);
  }

  /** All that the server stores about the player, as one JSON document. */
  downloadData(options: RetryOptions = {}): Promise<string> {
    return downloadData(this.#connection, options);
  }

  /** Aborts every call and stream, now and later. A client with none under way needs no closing. */
  close(): void {
    this.#connection.close();
  }
}
