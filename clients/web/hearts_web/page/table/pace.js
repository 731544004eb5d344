// How fast the table moves. The server's bots answer at once, so every pause is the page's own.

/** @import { Feed } from "../api/feed.js" */
import { timeUntil } from "../api/clock.js";
import { awaitsPlayer, turnTime } from "../api/view.js";
import { pause } from "../browser/timers.js";
import { preferences } from "../preferences.js";

const SCALES = { relaxed: 1.6, normal: 1, fast: 0.5, blitz: 0.1 };
/** How much of the player's time for a move may go to showing what led up to it: a share, and at most. */
const [CLOCK_SHARE, CLOCK_MOST] = [0.05, 2500];

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Pace {
  #feed;
  #signal;
  isHurrying = false;

  /**
   * @param {Feed} feed
   * @param {AbortSignal} signal
   */
  constructor(feed, signal) {
    this.#feed = feed;
    this.#signal = signal;
  }

  /** @param {number} milliseconds At normal speed. */
  async pause(milliseconds) {
    const scaled = this.#scaled(milliseconds);
    if (scaled > 0) await pause(scaled, this.#signal);
  }

  /**
   * How long a movement takes. Reduced motion keeps the pauses, since they are what makes play readable.
   * @param {number} milliseconds At normal speed.
   */
  motion(milliseconds) {
    return reducedMotion.matches ? 0 : this.#scaled(milliseconds);
  }

  /**
   * How long a deal's scores may lie on the table: until the clock runs again.
   * @param {number} longest
   */
  timeForScores(longest) {
    const { latest } = this.#feed;
    const deadline = latest.turn?.deadlineTime;
    return deadline ? Math.min(longest, timeUntil(deadline) - turnTime(latest)) : longest;
  }

  /** @param {number} milliseconds */
  #scaled(milliseconds) {
    if (document.hidden) return 0;
    const scale = this.isHurrying ? SCALES.blitz : SCALES[preferences.speed];
    const { latest } = this.#feed;
    const deadline = latest.turn?.deadlineTime;
    if (!deadline || !awaitsPlayer(latest)) return milliseconds * scale;
    const spent = turnTime(latest) - timeUntil(deadline);
    // Until the clock runs, as it does not for a while after a deal, there is no hurry.
    if (-spent > milliseconds * scale) return milliseconds * scale;
    const spare = Math.min(CLOCK_SHARE * turnTime(latest), CLOCK_MOST) - spent;
    return Math.max(0, Math.min(milliseconds * Math.min(scale, SCALES.fast), spare));
  }
}
