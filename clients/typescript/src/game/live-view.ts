// A view that a watch keeps current in the background.

import type { Client } from "../client.ts";
import { following } from "../connection/timers.ts";
import { isRefusal, UnavailableError } from "../errors.ts";
import { Reason } from "../generated/hearts/v1/errors_pb.ts";
import type { GameView } from "../generated/hearts/v1/game_pb.ts";
import type { WatchResponse } from "../generated/hearts/v1/table_service_pb.ts";
import type { Update } from "../generated/hearts/v1/update_pb.ts";
import type { GameOptions } from "./options.ts";
import { applied } from "./view.ts";

/** One step of a game. */
export interface Change {
  /** The game afterwards. */
  view: GameView;
  /** What happened. Without it the view has jumped, as after a restore from a backup: draw it afresh. */
  update?: Update | undefined;
}

/** Told of the changes that one message brought, and of the view before them. */
export type ChangeListener = (changes: Change[], before: GameView) => void;

type Messages = AsyncGenerator<WatchResponse, void>;

export class LiveView {
  view: GameView;
  /** If one throws, the others are still told, and then the watch stops with that error. */
  readonly listeners = new Set<ChangeListener>();
  readonly #messages: Messages;
  readonly #scope: AbortController;
  #stopped: { failure?: { error: unknown } } | undefined;
  readonly #sleepers: (() => void)[] = [];

  /** From an id it waits for the watch's snapshot. */
  static async open(client: Client, game: string | GameView, options: GameOptions): Promise<LiveView> {
    const scope = following(options.signal);
    const messages = watchAcrossRestores(client, game, { ...options, signal: scope.signal });
    try {
      const view = typeof game === "string" ? (await messages.next()).value?.snapshot : game;
      if (!view) throw new UnavailableError("The server did not show the game.");
      return new LiveView(view, messages, scope);
    } catch (error) {
      scope.abort();
      throw error;
    }
  }

  private constructor(view: GameView, messages: Messages, scope: AbortController) {
    this.view = view;
    this.#messages = messages;
    this.#scope = scope;
  }

  get hasStopped(): boolean {
    return this.#stopped !== undefined;
  }

  /** Runs until the watch stops, and never rejects: `throwIfFailed` reports a failure. */
  async follow(): Promise<void> {
    try {
      for await (const message of this.#messages) this.#receive(message);
      this.#stopped ??= {};
    } catch (error) {
      this.#stopped ??= { failure: { error } };
    }
    this.close();
  }

  close(): void {
    this.#stopped ??= {};
    this.#scope.abort();
    this.wake();
  }

  /** Also returns when nothing more will arrive. */
  async until(condition: () => boolean): Promise<void> {
    while (!condition() && !this.#stopped) await new Promise<void>((wake) => this.#sleepers.push(wake));
  }

  /** Has every `until` look at its condition again. */
  wake(): void {
    for (const wake of this.#sleepers.splice(0)) wake();
  }

  throwIfFailed(): void {
    if (this.#stopped?.failure) throw this.#stopped.failure.error;
  }

  #receive({ snapshot, updates }: WatchResponse): void {
    if (this.#stopped || (!snapshot && updates.length === 0)) return;
    const before = this.view;
    const changes: Change[] = snapshot ? [{ view: snapshot }] : [];
    this.view = snapshot ?? before;
    for (const update of updates) {
      this.view = applied(this.view, update);
      changes.push({ view: this.view, update });
    }
    for (const listener of [...this.listeners]) {
      try {
        listener(changes, before);
      } catch (error) {
        this.#stopped ??= { failure: { error } };
      }
    }
    if (this.#stopped) this.close();
    else this.wake();
  }
}

/** If the server no longer has what it has sent, the watch begins again with a snapshot. */
async function* watchAcrossRestores(client: Client, game: string | GameView, options: GameOptions): Messages {
  const { checkDeals, addsEntropy, onMessage, ...watchOptions } = options;
  for (let from = game; ; from = typeof game === "string" ? game : game.gameId) {
    try {
      for await (const message of client.watch(from, watchOptions)) {
        onMessage?.(message);
        yield message;
      }
      return;
    } catch (error) {
      if (!isRefusal(error, Reason.SNAPSHOT_NEEDED)) throw error;
    }
  }
}
