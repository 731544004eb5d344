// The player's side of a turn: choosing, asking for advice, and sending one answer.

/** @import { Advice, GameView } from "../sdk.js" */
/** @import { Feed } from "../api/feed.js" */
import { command } from "../api/calls.js";
import { isRefusal } from "../api/errors.js";
import { awaitsPlayer, isPractice } from "../api/view.js";
import { noticeError } from "../components/notice.js";
import { savedPicks, savePicks } from "./cards/saved-picks.js";
import { acceptsPractice, isTaught, setTaught } from "./controls/teach.js";

export const PASS_SIZE = 3;
/** A move that went into a dead connection is sent again while its turn still has time. */
const MOVE_TIMEOUT = 6000;
/** The game is no longer where the command expected it, and updates that say so are on their way. */
const STALE_TURN = ["TURN_OVER", "ALREADY_PASSED", "GAME_OVER", "SEAT_KEPT_BY_BOT", "NOT_YOUR_TURN"];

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
    if (cards.length === PASS_SIZE) this.#send("TableService/PassCards", cards, { cards });
  }

  /** @param {string} card */
  play(card) {
    this.#send("TableService/PlayCard", [card], { card });
  }

  /** @param {string} moon One of the turn's options. */
  chooseMoon(moon) {
    this.#send("TableService/ChooseMoon", [], { moon });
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
    choice.asking ??= command("TableService/Hint", request, { signal: this.#signal, retryFor: 3000 }).then(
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
   * @param {"TableService/PassCards" | "TableService/PlayCard" | "TableService/ChooseMoon"} method
   * @param {string[]} cards
   * @param {{card: string} | {cards: string[]} | {moon: string}} move
   */
  async #send(method, cards, move) {
    const { choice } = this;
    if (!this.isOpen) return;
    choice.sent = cards;
    this.#onChange();
    try {
      // A move that overtook its turn's hint would have the hint refused.
      await choice.asking;
      const request = { gameId: this.#view.gameId, turn: choice.turn, ...move };
      await command(method, request, {
        signal: this.#signal,
        timeout: MOVE_TIMEOUT,
        retryFor: Number.POSITIVE_INFINITY,
      });
    } catch (error) {
      if (!isRefusal(error, ...STALE_TURN)) noticeError(error);
      choice.sent = undefined;
      choice.hasFailed = true;
      this.#onChange();
    }
  }
}
