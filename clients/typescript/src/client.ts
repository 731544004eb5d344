import type { MessageInitShape } from "@bufbuild/protobuf";
import { checkOptions, isObject } from "./checks.ts";
import { Connection } from "./connection/connection.ts";
import { type ServiceClient, serviceClient } from "./connection/services.ts";
import { isRefusal } from "./errors.ts";
import { Game, type Seated } from "./game/game.ts";
import { GAME_OPTIONS, type GameOptions } from "./game/options.ts";
import { Reason } from "./generated/hearts/v1/errors_pb.ts";
import type { GameView, TableOptionsSchema } from "./generated/hearts/v1/game_pb.ts";
import { LeagueService } from "./generated/hearts/v1/league_service_pb.ts";
import { PlayerService, type WatchNotificationsResponse } from "./generated/hearts/v1/player_service_pb.ts";
import {
  type GetDailyResponse,
  type ListDealResultsResponse,
  type ListStandingsResponse,
  ScoringService,
} from "./generated/hearts/v1/scoring_service_pb.ts";
import {
  type CreateGameRequestSchema,
  type ListMistakesResponse,
  type ReviewGameResponse,
  type StartDailyRequestSchema,
  TableService,
  type TryAgainRequest,
  type WatchResponse,
} from "./generated/hearts/v1/table_service_pb.ts";
import {
  type StartTournamentDealRequestSchema,
  TournamentService,
} from "./generated/hearts/v1/tournament_service_pb.ts";
import { codeIn } from "./links.ts";
import { CLIENT_OPTIONS, type ClientOptions, type RetryOptions } from "./options.ts";
import { type PlayedGame, withGameChoice } from "./results/played-game.ts";
import {
  type MistakesOptions,
  type MistakesRequest,
  mistakes,
  type ReviewPart,
  type ReviewRequest,
  review,
  reviewParts,
} from "./results/reviews.ts";
import { daily, tournamentResults, type WaitOptions } from "./results/waiting.ts";
import { downloadData } from "./streams/download.ts";
import { GameSockets } from "./streams/game-sockets.ts";
import { type NotificationOptions, notifications } from "./streams/notifications.ts";
import { type WatchOptions, watch } from "./streams/watch.ts";
import { type Grant, PlayerTokens } from "./tokens/player-tokens.ts";

export type Paging = { pageSize?: number; pageToken?: string };
export type SecondTry = PlayedGame &
  Pick<Partial<TryAgainRequest>, "requestId" | "seat" | "deal" | "trick" | "level">;

/**
 * One player at one server. Without a credential or a token, it signs in as a guest at the first call that needs a
 * player. It renews its token, and rides out outages and limits.
 *
 * ```ts
 * const client = new Client({ address: "http://127.0.0.1:8080", name: "Ada" });
 * const game = await client.createGame({ level: Level.EASY });
 * ```
 */
export class Client {
  readonly player: ServiceClient<typeof PlayerService>;
  readonly table: ServiceClient<typeof TableService>;
  readonly scoring: ServiceClient<typeof ScoringService>;
  readonly tournament: ServiceClient<typeof TournamentService>;
  readonly league: ServiceClient<typeof LeagueService>;
  readonly #connection: Connection<PlayerTokens>;
  readonly #sockets: GameSockets;
  readonly #fairDeals: boolean;

  constructor(options: ClientOptions) {
    checkOptions("Client", options, CLIENT_OPTIONS);
    const connection = new Connection(options, (made) => new PlayerTokens(made, options));
    this.#connection = connection;
    this.#fairDeals = options.fairDeals ?? true;
    this.#sockets = new GameSockets(connection, options);
    this.player = serviceClient(PlayerService, connection);
    this.table = serviceClient(TableService, connection, {
      byProgram: options.byProgram,
      sockets: this.#sockets,
    });
    this.scoring = serviceClient(ScoringService, connection);
    this.tournament = serviceClient(TournamentService, connection);
    this.league = serviceClient(LeagueService, connection);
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

  /** Sits down against three bots. With `lesson`, it is the one deal that teaches the rules. */
  createGame(
    request: MessageInitShape<typeof CreateGameRequestSchema> = {},
    options: GameOptions = {},
  ): Promise<Game> {
    return this.#follow("createGame", options, (call) => this.table.createGame(request, call));
  }

  /** Opens a shared table. Friends need `view.hosting.inviteCode`, and `game.start` deals. */
  hostGame(
    table: MessageInitShape<typeof TableOptionsSchema> = {},
    options: GameOptions = {},
  ): Promise<Game> {
    return this.#follow("hostGame", options, (call) => this.table.hostGame({ options: table }, call));
  }

  /** By an invite code or link, takes the player's own seat, a free one or, if the table allows, a bot's. */
  joinGame(invite: string, options: GameOptions = {}): Promise<Game> {
    return this.#follow("joinGame", options, (call) =>
      this.table.joinGame({ table: { case: "inviteCode", value: codeIn(invite) } }, call),
    );
  }

  /** Takes a seat among strangers, at a table that soon starts by itself. `game.leave` cancels. */
  quickMatch(options: GameOptions = {}): Promise<Game> {
    return this.#follow("quickMatch", options, (call) => this.table.quickMatch({}, call));
  }

  /** The unfinished first attempt at a day's deal, or else a new attempt. By default today's. */
  startDaily(
    request: MessageInitShape<typeof StartDailyRequestSchema> = {},
    options: GameOptions = {},
  ): Promise<Game> {
    return this.#follow("startDaily", options, (call) => this.table.startDaily(request, call));
  }

  /** One practice deal from a decision in a game's or a record's finished deal. Trick 0 is the pass. */
  tryAgain(request: SecondTry, options: GameOptions = {}): Promise<Game> {
    return this.#follow("tryAgain", options, (call) =>
      this.table.tryAgain(withGameChoice("tryAgain", request), call),
    );
  }

  /** The player's unfinished deal, or else their next. After the last, the reason is `ALREADY_PLAYED`. */
  startTournamentDeal(
    tournament: string | MessageInitShape<typeof StartTournamentDealRequestSchema>,
    options: GameOptions = {},
  ): Promise<Game> {
    return this.#follow("startTournamentDeal", options, (call) => {
      const request = aboutTournament("startTournamentDeal", tournament);
      const code = codeIn(request.tournament ?? "", "tournament");
      return this.tournament.startTournamentDeal({ ...request, tournament: code }, call);
    });
  }

  /** Each deal of a tournament that the player has still to play, if any. End each before taking the next. */
  async *tournamentDeals(
    tournament: string | MessageInitShape<typeof StartTournamentDealRequestSchema>,
    options: GameOptions = {},
  ): AsyncGenerator<Game, void> {
    const request = aboutTournament("tournamentDeals", tournament);
    for (let next = request; ; ) {
      const game = await this.startTournamentDeal(next, options).catch((error) => {
        if (!isRefusal(error, Reason.ALREADY_PLAYED)) throw error;
      });
      if (!game) return;
      yield game;
      const played = game.view.tournament;
      if (!played || played.deal === played.dealCount) return;
      // By its id, since "weekly" changes on Monday.
      next = { ...request, requestId: "", tournament: played.tournamentId };
    }
  }

  /** Follows a game from where it stands: in the player's seat, or else as a spectator. */
  openGame(gameId: string, options: GameOptions = {}): Promise<Game> {
    return this.#follow("openGame", options, async () => {
      if (typeof gameId !== "string") throw new TypeError("openGame takes a game's id.");
      return gameId;
    });
  }

  /** As `openGame`, by an invite code or link. It takes no seat. */
  openInvite(invite: string, options: GameOptions = {}): Promise<Game> {
    return this.#follow("openInvite", options, (call) =>
      this.table.getGame({ inviteCode: codeIn(invite) }, call),
    );
  }

  /** A day's par and spread, and the player's result and streak. By default today's. */
  daily(date = "", options: WaitOptions = {}): Promise<GetDailyResponse> {
    return daily(this, date, options);
  }

  /** A page of a tournament's standings, with the player's own line. It takes a code, a link, an id or "weekly". */
  async standings(
    request: string | (Paging & { tournament: string }),
    options: WaitOptions = {},
  ): Promise<ListStandingsResponse> {
    const { tournament, ...rest } = aboutTournament("standings", request);
    const list = (tournamentId: string, call: RetryOptions) =>
      this.scoring.listStandings({ ...rest, tournamentId }, call);
    return tournamentResults(this, tournament, list, options);
  }

  /** As `standings`, for one deal. Until the player has ended it, the reason is `DEAL_NOT_PLAYED`. */
  async dealResults(
    request: Paging & { tournament: string; deal: number },
    options: WaitOptions = {},
  ): Promise<ListDealResultsResponse> {
    if (!isObject(request)) throw new TypeError("dealResults takes { tournament, deal }.");
    const { tournament, ...rest } = request;
    const list = (tournamentId: string, call: RetryOptions) =>
      this.scoring.listDealResults({ ...rest, tournamentId }, call);
    return tournamentResults(this, tournament, list, options);
  }

  /** Judges a seat's decisions in a game's or a record's finished deals, however many there are. */
  review(request: ReviewRequest, options: RetryOptions = {}): Promise<ReviewGameResponse> {
    return review(this, request, options);
  }

  /** As `review`, twenty deals at a time, to show progress. It is quickest when told the `lastDeal`. */
  reviewParts(request: ReviewRequest, options: RetryOptions = {}): AsyncGenerator<ReviewPart, void> {
    return reviewParts(this, request, options);
  }

  /** The kinds of mistake in the player's last games. The first time, that can take a minute. */
  mistakes(request: MistakesRequest = {}, options: MistakesOptions = {}): Promise<ListMistakesResponse> {
    return mistakes(this, request, options);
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

  async #follow(
    name: string,
    options: GameOptions,
    find: (options: RetryOptions) => Promise<Seated | string>,
  ): Promise<Game> {
    checkOptions(name, options, GAME_OPTIONS);
    const { signal, retryForMs, retryOutages, quiet } = options;
    const { checkDeals = this.#fairDeals, addsEntropy = () => this.#fairDeals } = options;
    const found = await find({ signal, retryForMs, retryOutages, quiet });
    return Game.follow(this, found, { ...options, checkDeals, addsEntropy });
  }
}

/** A tournament's code, link or id will do in place of a request. */
function aboutTournament<Request>(
  owner: string,
  request: string | Request,
): Request | { tournament: string } {
  if (typeof request === "string") return { tournament: request };
  if (!isObject(request)) throw new TypeError(`${owner} takes a tournament's code, or { tournament }.`);
  return request;
}
