import { checkOptions, TEXT } from "./checks.ts";
import { Connection } from "./connection/connection.ts";
import { type ServiceClient, serviceClient } from "./connection/services.ts";
import { AdminService } from "./generated/hearts/v1/admin_service_pb.ts";
import { BotService } from "./generated/hearts/v1/bot_service_pb.ts";
import { LeagueService } from "./generated/hearts/v1/league_service_pb.ts";
import { PlayerService, type WatchNotificationsResponse } from "./generated/hearts/v1/player_service_pb.ts";
import { type GameResult, ScoringService } from "./generated/hearts/v1/scoring_service_pb.ts";
import { TableService } from "./generated/hearts/v1/table_service_pb.ts";
import { TournamentService } from "./generated/hearts/v1/tournament_service_pb.ts";
import { CONNECTION_OPTIONS, type ConnectionOptions, type RetryOptions } from "./options.ts";
import { downloadData } from "./streams/download.ts";
import { type NotificationOptions, notifications } from "./streams/notifications.ts";
import { fixedToken } from "./tokens/tokens.ts";

const LONG_POLL = { pageSize: 100, wait: { seconds: 20n } };

export interface OperatorOptions extends ConnectionOptions {
  /** The operator's, the backend's or the support key. Never put one in a page that players load. */
  key: string;
}

/** The holder of one of the server's keys. `admin.describeKey` lists the calls that it may make. */
export class Operator {
  readonly admin: ServiceClient<typeof AdminService>;
  readonly bot: ServiceClient<typeof BotService>;
  readonly player: ServiceClient<typeof PlayerService>;
  readonly table: ServiceClient<typeof TableService>;
  readonly scoring: ServiceClient<typeof ScoringService>;
  readonly tournament: ServiceClient<typeof TournamentService>;
  readonly league: ServiceClient<typeof LeagueService>;
  readonly #connection: Connection;

  constructor(options: OperatorOptions) {
    checkOptions("Operator", options, { ...CONNECTION_OPTIONS, key: TEXT });
    const connection = new Connection(options, () => fixedToken(options.key, "key"));
    this.#connection = connection;
    this.admin = serviceClient(AdminService, connection);
    this.bot = serviceClient(BotService, connection);
    this.player = serviceClient(PlayerService, connection);
    this.table = serviceClient(TableService, connection);
    this.scoring = serviceClient(ScoringService, connection);
    this.tournament = serviceClient(TournamentService, connection);
    this.league = serviceClient(LeagueService, connection);
  }

  /** Every result in the order of finishing, without end, each with the cursor to go on from after it. */
  async *followResults(
    cursor = "",
    options: RetryOptions = {},
  ): AsyncGenerator<{ result: GameResult; cursor: string }, void> {
    for (let from = cursor; ; ) {
      const page = await this.admin.followResults({ ...LONG_POLL, cursor: from }, options);
      from = page.cursor;
      yield* page.results.map((result, index) => ({ result, cursor: page.resultCursors[index] ?? from }));
    }
  }

  /** As `Client.notifications`, for any player. */
  notifications(
    playerId: string,
    options: NotificationOptions = {},
  ): AsyncGenerator<WatchNotificationsResponse, void> {
    return notifications(this.#connection, options, playerId);
  }

  /** All that the server stores about a player, as one JSON document. */
  downloadData(playerId: string, options: RetryOptions = {}): Promise<string> {
    return downloadData(this.#connection, options, playerId);
  }

  /** Aborts every call and stream, now and later. */
  close(): void {
    this.#connection.close();
  }
}
