// The player's side of a turn: choosing, asking for advice, and sending one answer.

/** @import { Advice, CallOptions, GameView, PlayerTurn } from "../sdk.js" */
/** @import { Feed } from "../api/feed.js" */
import { awaitsPlayer, isPractice } from "../api/view.js";
import { noticeError } from "../components/notice.js";
import { savedPicks, savePicks } from "./cards/saved-picks.js";
import { acceptsPractice, isTaught, setTaught } from "./controls/teach.js";

export const PASS_SIZE = 3;
/** A move that went into a dead connection is sent again while its turn still has time. */
const MOVE_TIMEOUT = 6000;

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
    return this.#openTurn !== undefined;
  }

  get #openTurn() {
    const { turn } = this.#feed;
    const isShown = turn?.number === this.choice.turn && awaitsPlayer(this.#view);
    return isShown && !this.choice.sent ? turn : undefined;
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
    if (cards.length === PASS_SIZE) this.#send(cards, (turn, options) => turn.passCards(cards, options));
  }

  /** @param {string} card */
  play(card) {
    this.#send([card], (turn, options) => turn.play(card, options));
  }

  /** @param {string} moon One of the turn's options. */
  chooseMoon(moon) {
    this.#send([], (turn, options) => turn.chooseMoon(moon, options));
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
    const [choice, turn] = [this.choice, this.#openTurn];
    if (!turn) return;
    const ask = async () => {
      choice.advice = await turn.hint({ signal: this.#signal, retryForMs: 3000 }).catch(failed);
      if (choice.advice) return this.#onChange();
      choice.asking = undefined;
      choice.hasFailed = true;
    };
    choice.asking ??= ask();
    await choice.asking;
  }

  async #acceptsPractice() {
    this.#isWarned ||= isPractice(this.#view) || (await acceptsPractice(this.#view));
    return this.#isWarned;
  }

  /**
   * @param {string[]} cards That leave the hand.
   * @param {(turn: PlayerTurn, options: CallOptions) => Promise<boolean>} move
   */
  async #send(cards, move) {
    const [choice, turn] = [this.choice, this.#openTurn];
    if (!turn) return;
    choice.sent = cards;
    this.#onChange();
    // A move that overtook its turn's hint would have the hint refused.
    await choice.asking;
    const options = { signal: this.#signal, timeoutMs: MOVE_TIMEOUT, retryForMs: Number.POSITIVE_INFINITY };
    if (await move(turn, options).catch(failed)) return;
    choice.sent = undefined;
    choice.hasFailed = true;
    this.#onChange();
  }
}

/** @param {unknown} error */
function failed(error) {
  noticeError(error);
  return undefined;
}
