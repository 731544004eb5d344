/** @import { OpenDeal } from "../../sdk.js" */
/** @import { Moment } from "./moments.js" */
import { preferences } from "../../preferences.js";
import { momentsOf } from "./moments.js";

/** Milliseconds a card, by the speed setting. */
const PACE = { relaxed: 1200, normal: 800, fast: 400, blitz: 150 };

/** Where in a game the replay stands, and whether it is moving on by itself. */
export class Playhead {
  /** An index into `deals`. */
  dealIndex = 0;
  /** An index into `moments`. */
  step = 0;
  /** @type {number | undefined} */
  #timer;
  #onMove;

  /**
   * @param {OpenDeal[]} deals At least one.
   * @param {() => void} onMove
   */
  constructor(deals, onMove) {
    this.deals = deals;
    this.momentsByDeal = deals.map(momentsOf);
    this.#onMove = onMove;
  }

  get deal() {
    return this.deals[this.dealIndex];
  }

  get moments() {
    return this.momentsByDeal[this.dealIndex];
  }

  get moment() {
    return this.moments[this.step];
  }

  get isPlaying() {
    return this.#timer !== undefined;
  }

  get isAtEnd() {
    return this.dealIndex === this.deals.length - 1 && this.step === this.moments.length - 1;
  }

  /**
   * Goes as near as there is to a place, and stops there.
   * @param {number} dealIndex
   * @param {number} step
   */
  seek(dealIndex, step) {
    this.stop();
    this.dealIndex = within(dealIndex, this.deals);
    this.step = within(step, this.moments);
    this.#onMove();
  }

  back() {
    if (this.step === 0 && this.dealIndex > 0) this.seek(this.dealIndex - 1, Infinity);
    else this.seek(this.dealIndex, this.step - 1);
  }

  forward() {
    this.stop();
    this.#advance();
    this.#onMove();
  }

  /** To the start of this deal, or from there to the start of the one before. */
  dealBack() {
    this.seek(this.step === 0 ? this.dealIndex - 1 : this.dealIndex, 0);
  }

  /** To the start of the next deal, or in the last to its end. */
  dealForward() {
    this.seek(this.dealIndex + 1, this.dealIndex === this.deals.length - 1 ? Infinity : 0);
  }

  /** To the last card of the trick before, or to the deal's start. */
  trickBack() {
    this.seek(
      this.dealIndex,
      this.moments.findLastIndex((moment, step) => step < this.step && isRest(moment)),
    );
  }

  /** To the last card of this trick, or from there to that of the next. */
  trickForward() {
    const next = this.moments.findIndex((moment, step) => step > this.step && isRest(moment));
    this.seek(this.dealIndex, next < 0 ? Infinity : next);
  }

  /** @param {number} number Goes to that trick's last card, or for 0 to the pass. */
  toTrick(number) {
    this.seek(
      this.dealIndex,
      this.moments.findLastIndex(({ trick, trickNumber }) => trick && trickNumber === number),
    );
  }

  playOrPause() {
    if (this.isPlaying) this.seek(this.dealIndex, this.step);
    else this.#play();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #play() {
    if (this.isAtEnd) [this.dealIndex, this.step] = [0, 0];
    else this.#advance();
    const beats = isRest(this.moment) ? 2 : 1;
    this.#timer = this.isAtEnd ? undefined : setTimeout(() => this.#play(), beats * PACE[preferences.speed]);
    this.#onMove();
  }

  #advance() {
    if (this.step < this.moments.length - 1) this.step += 1;
    else if (!this.isAtEnd) [this.dealIndex, this.step] = [this.dealIndex + 1, 0];
  }
}

/** @param {Moment} moment Play rests wherever no trick is half played. */
function isRest({ trick }) {
  return !trick || trick.winner !== undefined;
}

/**
 * The nearest index that a list has. The address may ask for anything.
 * @param {number} index
 * @param {unknown[]} list
 */
function within(index, list) {
  return Math.max(0, Math.min(Math.trunc(index) || 0, list.length - 1));
}
