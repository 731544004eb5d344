// The player's side of a turn: choosing, asking for advice, and sending one answer.

/** @import { Advice, CallOptions, GameView } from "../sdk.js" */
/** @import { Feed } from "../api/feed.js" */
import { client } from "../api/client.js";
import { awaitsPlayer, isPractice } from "../api/view.js";
import { noticeError } from "../components/notice.js";
import { isRefusal, Reason } from "../sdk.js";
import { savedPicks, savePicks } from "./cards/saved-picks.js";
import { acceptsPractice, isTaught, setTaught } from "./controls/teach.js";

export const PASS_SIZE = 3;
/** A move that went into a dead connection is sent again while its turn still has time. */
const MOVE_TIMEOUT = 6000;
/** The game is no longer where the command expected it, and updates that say so are on their way. */
const STALE_TURN = [
  Reason.TURN_OVER,
  Reason.ALREADY_PASSED,
  Reason.GAME_OVER,
  Reason.SEAT_KEPT_BY_BOT,
  Reason.NOT_YOUR_TURN,
];

/**
 * @typedef {object} Choice What the player has done about one turn.
 * @property {number | undefined} turn
 * @property {string[]} picked For a pass.
 * @property {string[]} [sent] Shown as made before the server has answered.
 * @property {Promise<void>} [asking]
 * @property {Advice} [advice]
 * @property {boolean} [hasFailed] Whether a command has failed, after which only the player sends another.
 */

export class Moves {
  #feed;
  #signal;
  #onChange;
  #view;
  #isWarned = false;
  /** @type {Choice} */
  choice = { turn: undefined, picked: [] };

  /**
   * @param {Feed} feed
   * @param {AbortSignal} signal
   * @param {() => void} onChange
   */
  constructor(feed, signal, onChange) {
    this.#feed = feed;
    this.#view = feed.latest;
    this.#signal = signal;
    this.#onChange = onChange;
  }

  /** @param {GameView} view The one being shown. */
  follow(view) {
    this.#view = view;
    if (view.turn?.number !== this.choice.turn)
      this.choice = { turn: view.turn?.number, picked: savedPicks(view) };
  }

  /** Whether the turn on show is the player's, is still the server's, and has no answer yet. */
  get isOpen() {
    const { latest } = this.#feed;
    const isCurrent = latest.turn?.number === this.choice.turn && awaitsPlayer(latest);
    return isCurrent && awaitsPlayer(this.#view) && !this.choice.sent;
  }

  get isTaught() {
    return this.#view.lesson || (this.#view.hintsAllowed && isTaught(this.#view.gameId));
  }

  /**
   * Picks a card for the pass, or puts it back. False if the pass is full.
   * @param {string} card
   */
  pick(card) {
    const { picked } = this.choice;
    if (!picked.includes(card) && picked.length === PASS_SIZE) return false;
    this.choice.picked = picked.includes(card) ? picked.filter((other) => other !== card) : [...picked, card];
    savePicks(this.#view, this.choice.picked);
    this.#onChange();
    return true;
  }

  pass() {
    const cards = this.#view.hand?.cards.filter((card) => this.choice.picked.includes(card)) ?? [];
    if (cards.length === PASS_SIZE)
      this.#send(cards, (turn, options) => client.table.passCards({ ...turn, cards }, options));
  }

  /** @param {string} card */
  play(card) {
    this.#send([card], (turn, options) => client.table.playCard({ ...turn, card }, options));
  }

  /** @param {string} moon One of the turn's options. */
  chooseMoon(moon) {
    this.#send([], (turn, options) => client.table.chooseMoon({ ...turn, moon }, options));
  }

  async hint() {
    if (this.isOpen && this.#view.hintsAllowed && (await this.#acceptsPractice())) await this.askAdvice();
  }

  /** @param {boolean} isOn */
  async teach(isOn) {
    setTaught(this.#view.gameId, isOn && (await this.#acceptsPractice()));
    this.#onChange();
  }

  /** Once a turn, unless it fails. */
  async askAdvice() {
    const { choice } = this;
    if (!this.isOpen) return;
    const request = { gameId: this.#view.gameId, turn: choice.turn };
    choice.asking ??= client.table.hint(request, { signal: this.#signal, retryForMs: 3000 }).then(
      ({ advice }) => {
        choice.advice = advice;
        this.#onChange();
      },
      (error) => {
        choice.asking = undefined;
        choice.hasFailed = true;
        if (!isRefusal(error, ...STALE_TURN)) noticeError(error);
      },
    );
    await choice.asking;
  }

  async #acceptsPractice() {
    this.#isWarned ||= isPractice(this.#view) || (await acceptsPractice(this.#view));
    return this.#isWarned;
  }

  /**
   * @param {string[]} cards That leave the hand.
   * @param {(turn: {gameId: string, turn?: number}, options: CallOptions) => Promise<unknown>} move
   */
  async #send(cards, move) {
    const { choice } = this;
    if (!this.isOpen) return;
    choice.sent = cards;
    this.#onChange();
    try {
      // A move that overtook its turn's hint would have the hint refused.
      await choice.asking;
      const turn = { gameId: this.#view.gameId, turn: choice.turn };
      await move(turn, {
        signal: this.#signal,
        timeoutMs: MOVE_TIMEOUT,
        retryForMs: Number.POSITIVE_INFINITY,
      });
    } catch (error) {
      if (!isRefusal(error, ...STALE_TURN)) noticeError(error);
      choice.sent = undefined;
      choice.hasFailed = true;
      this.#onChange();
    }
  }
}
