import { durationMs, timestampMs } from "@bufbuild/protobuf/wkt";
import { checkOptions } from "../checks.ts";
import type { Client } from "../client.ts";
import { following } from "../connection/timers.ts";
import { isRefusal, UnavailableError } from "../errors.ts";
import { Reason } from "../generated/hearts/v1/errors_pb.ts";
import {
  type GameView,
  type OpenDeal,
  type Outcome,
  Phase,
  type Phrase,
} from "../generated/hearts/v1/game_pb.ts";
import { NotificationKind } from "../generated/hearts/v1/notification_pb.ts";
import { codeIn } from "../links.ts";
import { type CallOptions, RETRY_OPTIONS, type RetryOptions } from "../options.ts";
import { EntropySender } from "./entropy.ts";
import { FairnessCheck } from "./fairness.ts";
import { type Change, type ChangeListener, LiveView } from "./live-view.ts";
import type { GameOptions } from "./options.ts";
import { PlayerTurn } from "./turn.ts";
import { awaitsPlayer } from "./view.ts";

/** A turn that the server waits for. It is answered from when a move is sent until that is refused. */
interface OpenTurn {
  turn: PlayerTurn;
  over: AbortController;
  isAnswered: boolean;
}

/** What a call that seats the player answers. */
export interface Seated {
  game?: GameView | undefined;
}

/**
 * A game that is being followed. Its view is kept current in the background until it ends or is closed. If the watch
 * fails, or a deal proves unfair, its loops and waits throw the error, and `client.openGame` returns to the game.
 */
export class Game {
  readonly id: string;
  readonly #client: Client;
  readonly #options: GameOptions;
  readonly #callOptions: CallOptions;
  readonly #live: LiveView;
  readonly #entropy: EntropySender;
  readonly #fairness: FairnessCheck | undefined;
  /** For what outlasts the watch, which stops by itself when the game ends. */
  readonly #closed = new AbortController();
  #open: OpenTurn | undefined;
  #jumps = 0;
  /** The table of a rematch that someone else has asked for. */
  #offered: Game | undefined;

  /** For `Client`. In a waiting room it first sends the player's randomness, since the host may start at once. */
  static async follow(client: Client, game: string | Seated, options: GameOptions): Promise<Game> {
    const from = typeof game === "string" ? game : game.game;
    if (from === undefined) throw new UnavailableError("The server did not show the game.");
    const followed = new Game(client, await LiveView.open(client, from, options), options);
    if (typeof from !== "string" && from.lobby) await followed.entropySent();
    return followed;
  }

  private constructor(client: Client, live: LiveView, options: GameOptions) {
    const { view } = live;
    this.id = view.gameId;
    this.#client = client;
    this.#options = options;
    this.#callOptions = { signal: options.signal };
    this.#live = live;
    this.#entropy = new EntropySender(
      (seedHash, entropy) =>
        client.table.addEntropy({ gameId: this.id, seedHash, entropy }, this.#callOptions),
      (latest) => options.addsEntropy?.(latest) ?? false,
    );
    // A deal that is tried again is not shuffled.
    if (options.checkDeals && !view.origin) {
      this.#fairness = new FairnessCheck(view, (seedHash) => this.#entropy.accepted(seedHash));
    }
    live.listeners.add((changes, before) => this.#receive(changes, before));
    this.#noteTurn(view);
    this.#entropy.answer(view);
    live.follow().then(() => this.#open?.over.abort());
  }

  /** The game as the server last told it. Each change makes a new object, and leaves the old one as it was. */
  get view(): GameView {
    return this.#live.view;
  }

  /** The turn that waits for the player, if any. */
  get turn(): PlayerTurn | undefined {
    return this.#open?.isAnswered || this.#live.hasStopped ? undefined : this.#open?.turn;
  }

  /** For the turn, whoever's it is, by the server's clock. Full while scores are read. Nothing without a clock. */
  timeLeftMs(): number | undefined {
    const { turn, turnTime } = this.view;
    if (!turn?.deadlineTime) return undefined;
    const left = Math.max(0, timestampMs(turn.deadlineTime) - this.#client.now());
    return turnTime ? Math.min(left, durationMs(turnTime)) : left;
  }

  /** Each turn that waits for the player, until the game ends. One comes again if its move was refused. */
  async *turns(): AsyncGenerator<PlayerTurn, void> {
    for (let last: PlayerTurn | undefined; ; ) {
      await this.#live.until(() => this.turn !== undefined && this.turn !== last);
      this.#live.throwIfFailed();
      if (this.#live.hasStopped) return;
      if (this.turn === undefined || this.turn === last) continue;
      last = this.turn;
      yield last;
    }
  }

  /** The view now, and the newest whenever it has changed, until the game ends. A slow reader skips some. */
  async *views(): AsyncGenerator<GameView, void> {
    for (let last: GameView | undefined; this.view !== last; ) {
      last = this.view;
      yield last;
      await this.#live.until(() => this.view !== last);
    }
    this.#live.throwIfFailed();
  }

  /** Every change after the view as it is now, once and in order, at the reader's own pace. */
  changes(): AsyncGenerator<Change, void> {
    const [live, backlog] = [this.#live, [] as Change[]];
    const stop = this.onChange((changes) => backlog.push(...changes));
    async function* read() {
      try {
        do {
          await live.until(() => backlog.length > 0);
          yield* backlog.splice(0);
        } while (backlog.length > 0 || !live.hasStopped);
        live.throwIfFailed();
      } finally {
        stop();
      }
    }
    return read();
  }

  /** Tells the listener of changes as they arrive, once `view` and `turn` have them. Gives a function that stops it. */
  onChange(listener: ChangeListener): () => void {
    if (typeof listener !== "function") throw new TypeError("onChange takes a function.");
    this.#live.listeners.add(listener);
    return () => void this.#live.listeners.delete(listener);
  }

  /** True once cards are dealt. False if the table closes, or the player loses their seat, first. */
  async waitForStart(): Promise<boolean> {
    const wasSeated = this.view.seat !== undefined;
    const hasLostSeat = () => wasSeated && this.view.seat === undefined;
    await this.#live.until(() => hasLostSeat() || ![Phase.LOBBY, Phase.DEALING].includes(this.view.phase));
    this.#live.throwIfFailed();
    return this.view.deal !== undefined && !hasLostSeat();
  }

  /** Throws an AbortError if the game is closed first. */
  async waitForEnd(): Promise<Outcome> {
    await this.#live.until(() => this.view.outcome !== undefined);
    this.#live.throwIfFailed();
    if (!this.view.outcome) throw new DOMException("The game is closed.", "AbortError");
    return this.view.outcome;
  }

  /** Settles once the server has answered the player's share of the next shuffle. */
  entropySent(): Promise<void> {
    return this.#entropy.sent;
  }

  /** Whether a deal was shuffled with randomness from this client. Without it, its check proves less. */
  hasOwnShare({ shuffle }: OpenDeal): boolean {
    return shuffle !== undefined && this.#entropy.accepted(shuffle.seedHash) !== undefined;
  }

  /** As the host, has the cards dealt, with bots in the free seats. It is no error if they have been. */
  async start(): Promise<void> {
    await this.entropySent();
    try {
      await this.#seat(() => this.#client.table.startGame({ gameId: this.id }, this.#callOptions));
    } catch (error) {
      if (!isRefusal(error, Reason.GAME_ALREADY_STARTED)) throw error;
    }
  }

  /** As the host of a waiting room, seats a person elsewhere. Whoever sat there takes their old seat. */
  movePlayer(playerId: string, seat: number): Promise<void> {
    return this.#send(() =>
      this.#client.table.movePlayer({ gameId: this.id, playerId, seat }, this.#callOptions),
    );
  }

  /** As the host, removes a person, who can never sit at this table again. */
  removePlayer(playerId: string): Promise<void> {
    return this.#send(() =>
      this.#client.table.removePlayer({ gameId: this.id, playerId }, this.#callOptions),
    );
  }

  /** As the host of a game with no clock, has a bot keep the seat of a person who is away or stalls. */
  giveSeatToBot(playerId: string): Promise<void> {
    return this.#send(() =>
      this.#client.table.giveSeatToBot({ gameId: this.id, playerId }, this.#callOptions),
    );
  }

  /** Too many phrases at once are refused with `TOO_MANY_PHRASES`. */
  say(phrase: Phrase): Promise<void> {
    return this.#send(() => this.#client.table.say({ gameId: this.id, phrase }, this.#callOptions));
  }

  /** Takes the seat back from a bot, or a seat as a spectator. `view.hosting.admission` says if that needs the code. */
  async takeSeat(inviteCode?: string): Promise<void> {
    const table =
      inviteCode === undefined
        ? ({ case: "gameId", value: this.id } as const)
        : ({ case: "inviteCode", value: codeIn(inviteCode) } as const);
    await this.#seat(() => this.#client.table.joinGame({ table }, this.#callOptions));
    await this.entropySent();
  }

  /**
   * Frees the seat in a waiting room, and later hands it to a bot, and then closes. The last person to leave ends the
   * game. At a table from `waitForRematch`, it declines.
   */
  async leave(): Promise<void> {
    await this.#send(() => this.#client.table.leaveGame({ gameId: this.id }, this.#callOptions));
    this.close();
  }

  /** Once this game has ended, a seat at the next. All its people who ask come to the same table. */
  async rematch(): Promise<Game> {
    const seated = await this.#client.table.rematch({ gameId: this.id }, this.#callOptions);
    const offered = this.#offered;
    this.#offered = undefined;
    if (!offered || offered.id !== seated.game?.gameId || offered.#live.hasStopped) {
      offered?.close();
      return Game.follow(this.#client, seated, this.#options);
    }
    // A second Game at that table would compete with this one to send the seat's randomness.
    await offered.#seat(async () => seated);
    await offered.entropySent();
    return offered;
  }

  /**
   * Waits until someone else asks for a rematch, and follows the new table without a seat there. Its
   * `view.lobby.invitees` says who has asked. Its `leave` declines, and this game's `rematch` accepts. Throws an
   * AbortError if this game is closed first.
   */
  async waitForRematch(options: RetryOptions = {}): Promise<Game> {
    checkOptions("waitForRematch", options, RETRY_OPTIONS);
    const scope = following(this.#closed.signal, this.#options.signal, options.signal);
    try {
      const gameId = await this.#rematchOffered({ ...options, signal: scope.signal });
      const offered = await Game.follow(this.#client, gameId, this.#options);
      if (scope.signal.aborted) offered.close();
      scope.signal.throwIfAborted();
      this.#offered?.close();
      this.#offered = offered;
      return offered;
    } finally {
      scope.abort();
    }
  }

  /** Stops following, and ends the game's loops and waits. The seat is kept, and `client.openGame` returns to it. */
  close(): void {
    this.#live.close();
    this.#closed.abort(new DOMException("The game is closed.", "AbortError"));
  }

  /** Gives the id of the new table. */
  async #rematchOffered(options: RetryOptions): Promise<string> {
    for await (const { notifications } of this.#client.notifications(options)) {
      const offer = notifications.find(
        ({ kind, outdated, rematchOfGameId }) =>
          kind === NotificationKind.REMATCH_OFFERED && !outdated && rematchOfGameId === this.id,
      );
      if (offer?.game) return offer.game.gameId;
    }
    throw new UnavailableError("The server ended the notifications.");
  }

  #receive(changes: Change[], first: GameView): void {
    let before = first;
    for (const change of changes) {
      if (!change.update) this.#jumps += 1;
      this.#fairness?.check(change, before);
      this.#entropy.forgetIfLost(change);
      if (!change.update || !awaitsPlayer(change.view)) this.#closeTurn();
      before = change.view;
    }
    this.#noteTurn(this.view);
    this.#entropy.answer(this.view);
  }

  #noteTurn(view: GameView): void {
    if (this.#open?.turn.number !== view.turn?.number) this.#closeTurn();
    if (this.#open || !awaitsPlayer(view)) return;
    const over = new AbortController();
    const offer = (): PlayerTurn =>
      new PlayerTurn(view, over.signal, {
        table: this.#client.table,
        options: this.#callOptions,
        send: (move) => {
          open.isAnswered = true;
          return this.#send(move);
        },
        reopen: () => {
          Object.assign(open, { turn: offer(), isAnswered: false });
          this.#live.wake();
        },
      });
    const open: OpenTurn = { turn: offer(), over, isAnswered: false };
    this.#open = open;
  }

  #closeTurn(): void {
    this.#open?.over.abort();
    this.#open = undefined;
  }

  /** Returns once the view shows the command, or never will. */
  async #send(command: () => Promise<{ updateNumber: number }>): Promise<void> {
    const jumps = this.#jumps;
    const { updateNumber } = await command();
    await this.#live.until(() => this.view.updateNumber >= updateNumber || this.#jumps !== jumps);
  }

  #seat(command: () => Promise<Seated>): Promise<void> {
    return this.#send(async () => ({ updateNumber: (await command()).game?.updateNumber ?? 0 }));
  }
}
