import { checkOptions } from "../checks.ts";
import type { ServiceClient } from "../connection/services.ts";
import { pause } from "../connection/timers.ts";
import { isRefusal } from "../errors.ts";
import type { Advice } from "../generated/hearts/v1/advice_pb.ts";
import { Reason } from "../generated/hearts/v1/errors_pb.ts";
import { type GameView, type MoonOption, Phase } from "../generated/hearts/v1/game_pb.ts";
import type { TableService } from "../generated/hearts/v1/table_service_pb.ts";
import { CALL_OPTIONS, type CallOptions } from "../options.ts";

/** The game is no longer where the move expected it, and updates that say so are on their way. */
const STALE_MOVE = [
  Reason.NOT_SEATED,
  Reason.TURN_OVER,
  Reason.ALREADY_PASSED,
  Reason.GAME_OVER,
  Reason.TURN_NOT_REACHED,
  Reason.SEAT_KEPT_BY_BOT,
];

/** What a turn needs of its game. */
export interface TurnContext {
  table: ServiceClient<typeof TableService>;
  options: CallOptions;
  /** Returns once the game's view shows the move. */
  send(move: () => Promise<{ updateNumber: number }>): Promise<void>;
  /** Offers the turn again, after a move that was not made. */
  reopen(): void;
}

/** A move that the game waits for. Cards are written as the API writes them: "QS", "TH". */
export class PlayerTurn {
  /** The game as the turn began. */
  readonly view: GameView;
  readonly number: number;
  /** Whether it asks for three cards to pass, rather than one to play. */
  readonly passing: boolean;
  /** The cards to choose from, sorted by suit and then from low to high. */
  readonly legal: readonly string[];
  /** Empty unless it asks how the player's moon is scored, and so for no card. */
  readonly moonOptions: readonly MoonOption[];
  /** Aborts once the turn is over, perhaps by another device or the clock: stop asking the person. */
  readonly signal: AbortSignal;
  readonly #context: TurnContext;
  readonly #request: { gameId: string; turn: number };

  constructor(view: GameView, signal: AbortSignal, context: TurnContext) {
    this.view = view;
    this.number = view.turn?.number ?? 0;
    this.passing = view.phase === Phase.PASSING;
    this.legal = view.hand?.legalCards ?? [];
    this.moonOptions = view.turn?.moonOptions ?? [];
    this.signal = signal;
    this.#context = context;
    this.#request = { gameId: view.gameId, turn: this.number };
  }

  /**
   * Gives true once the game's view shows the card, or false if the turn was already over. Throws a RefusedError for
   * a card that the rules forbid, and the turn is then offered again.
   */
  play(card: string, options: CallOptions = {}): Promise<boolean> {
    return this.#move(options, (table, call) => {
      if (typeof card !== "string") throw this.#misuse('play takes one card, such as "QS".');
      return table.playCard({ ...this.#request, card }, call);
    });
  }

  /** As `play`, for three cards. */
  passCards(cards: readonly string[], options: CallOptions = {}): Promise<boolean> {
    return this.#move(options, (table, call) => {
      if (!Array.isArray(cards)) throw this.#misuse('passCards takes an array, such as ["QS", "KS", "AS"].');
      return table.passCards({ ...this.#request, cards: [...cards] }, call);
    });
  }

  /** As `play`, for the `moon` of one of `moonOptions`: "adds" or "subtracts". */
  chooseMoon(moon: string, options: CallOptions = {}): Promise<boolean> {
    return this.#move(options, (table, call) => {
      if (typeof moon !== "string") throw new TypeError('chooseMoon takes "adds" or "subtracts".');
      return table.chooseMoon({ ...this.#request, moon }, call);
    });
  }

  /** The strongest bot's move and its reason, or nothing if the turn is over. The game is then assisted. */
  async hint(options: CallOptions = {}): Promise<Advice | undefined> {
    try {
      return (await this.#context.table.hint(this.#request, this.#callOptions(options))).advice;
    } catch (error) {
      if (isRefusal(error, ...STALE_MOVE, Reason.NOT_YOUR_TURN)) return undefined;
      throw error;
    }
  }

  async #move(
    options: CallOptions,
    move: (table: TurnContext["table"], call: CallOptions) => Promise<{ updateNumber: number }>,
  ): Promise<boolean> {
    try {
      await this.#context.send(() => move(this.#context.table, this.#callOptions(options)));
      return true;
    } catch (error) {
      if (isRefusal(error, ...STALE_MOVE)) return false;
      // A move can fail before it is sent. A loop that catches that must still let timers and updates run.
      await pause(0);
      this.#context.reopen();
      throw error;
    }
  }

  #callOptions(options: CallOptions): CallOptions {
    checkOptions("a turn's call", options, CALL_OPTIONS);
    return { ...options, signal: options.signal ?? this.#context.options.signal };
  }

  /** A turn about the moon has no legal cards, which is how a program comes to play `undefined`. */
  #misuse(message: string): TypeError {
    const moon =
      'This turn asks how the moon is scored, and for no card: call chooseMoon("adds" or "subtracts").';
    return new TypeError(this.moonOptions.length > 0 ? moon : message);
  }
}
