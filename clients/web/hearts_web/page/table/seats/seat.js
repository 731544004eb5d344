// One seat: who is in it, their points, their cards' backs, and their clock.

import { isCutOff } from "../../api/client.js";
/** @import { GameView } from "../../sdk.js" */
/** @import { Mood } from "../../art/characters.js" */
import { timeUntil } from "../../api/clock.js";
import { isPerson, turnTime } from "../../api/view.js";
import { cardBack } from "../../art/cards.js";
import { portrait } from "../../art/characters.js";
import { fill, h } from "../../browser/dom.js";
import { icon } from "../../components/icons.js";
import { announce } from "../../components/notice.js";
import { signed } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { characterAt, seatNames } from "../../language/names.js";
import { Phase } from "../../sdk.js";
import { flyIn } from "../cards/flight.js";
import { playsIn } from "./places.js";
import { PRESENCE, PROGRAM, presenceAt } from "./presence.js";

export const SECONDS_LEFT = msg("Seconds left: {count}.");
const TEXT = {
  total: msg("Total"),
  thisDeal: msg("This deal"),
  secondsLeft: msg("Seconds left"),
  hours: msg("{count} h"),
  minutes: msg("{count} min"),
};
export const HAND_SIZE = 13;
const SHORT_OF_TIME = 10_000;

export class Seat {
  #avatar = h("div", { class: "avatar" });
  #clock = h("span", { class: "seat-clock", role: "timer", title: say(TEXT.secondsLeft), hidden: true });
  #ready = h("span", { class: "seat-ready", hidden: true }, icon("check"));
  #dot = h("span", { class: "seat-dot" });
  #presence = h("span", { class: "seat-presence" });
  #program = h("span", { class: "seat-program" });
  #name = h("bdi", { class: "seat-name" });
  #score = h("span", { class: "seat-score" });
  #fan = h("div", { class: "fan" });
  #drawn = { face: "", score: "" };

  /**
   * @param {number} number
   * @param {string} place
   * @param {HTMLElement} bubble For what is said there.
   */
  constructor(number, place, bubble) {
    this.number = number;
    const face = h("div", { class: "seat-face" }, this.#avatar, this.#dot, this.#clock, this.#ready, bubble);
    const label = h("div", { class: "seat-label" }, this.#name, this.#score, this.#program, this.#presence);
    this.element = h(
      "div",
      { class: `seat ${place}`, role: "group", "data-seat": number },
      face,
      label,
      this.#fan,
    );
  }

  get rect() {
    return this.#avatar.getBoundingClientRect();
  }

  /**
   * @param {GameView} view
   * @param {Mood} mood
   */
  draw(view, mood) {
    const name = seatNames(view)[this.number] ?? "";
    const isAwaited = Boolean(view.turn?.seats.includes(this.number));
    // The player's own seat has no room for it, and they know.
    const isProgram = view.occupants[this.number].byProgram && this.number !== view.seat;
    this.#name.textContent = name;
    this.#program.textContent = isProgram ? say(PROGRAM) : "";
    this.element.setAttribute("aria-label", name);
    this.element.setAttribute("aria-current", String(isAwaited));
    this.#ready.hidden = view.phase !== Phase.PASSING || isAwaited;
    this.#drawFace(characterAt(view, this.number), mood);
    this.#drawScore(view);
    this.#drawPresence(view);
    this.#drawFan(view);
    this.tick(view);
  }

  /** @param {GameView} view */
  tick(view) {
    const { deadlineTime, seats = [] } = view.turn ?? {};
    const isTimed = deadlineTime && seats.includes(this.number) && isPerson(view, this.number);
    // The clock stands still, and full, while a deal's scores are read.
    const left = isTimed ? Math.min(timeUntil(deadlineTime), turnTime(view)) : 0;
    // A deadline that passes with no move is one that the server is about to put off.
    const isKnown = left > 0 && !isCutOff();
    this.#clock.hidden = !isTimed;
    this.#clock.textContent = isKnown ? shortTime(left) : "…";
    const isShort = isKnown && left < SHORT_OF_TIME;
    const hasJustTurned = isShort && !this.element.classList.contains("short-of-time");
    if (hasJustTurned && this.number === view.seat) announce(say(SECONDS_LEFT, { count: shortTime(left) }));
    this.element.classList.toggle("short-of-time", isShort);
    this.element.style.setProperty("--time-left", String(isKnown ? left / turnTime(view) : 1));
  }

  /**
   * @param {DOMRect} deck
   * @param {number} flight
   * @param {number} interval Between one card and the next.
   */
  deal(deck, flight, interval) {
    for (const [index, back] of [...this.#fan.children].entries())
      flyIn(back, deck, flight, 1 + index * interval);
  }

  /**
   * @param {ReturnType<typeof characterAt>} who
   * @param {Mood} mood
   */
  #drawFace(who, mood) {
    if (this.#drawn.face === who + mood) return;
    this.#drawn.face = who + mood;
    fill(this.#avatar, portrait(who, mood));
  }

  /** @param {GameView} view */
  #drawScore(view) {
    const isScored = view.scores.length === view.deal?.number;
    const [total, taken] = [
      view.totals[this.number] ?? 0,
      isScored ? 0 : (view.deal?.points[this.number] ?? 0),
    ];
    const score = [total, taken].join();
    if (this.#drawn.score === score) return;
    this.#drawn.score = score;
    fill(
      this.#score,
      h("span", { title: say(TEXT.total) }, total),
      taken !== 0 &&
        h("span", { class: taken < 0 ? "taken gain" : "taken", title: say(TEXT.thisDeal) }, signed(taken)),
    );
  }

  /** @param {GameView} view */
  #drawPresence(view) {
    const presence = presenceAt(view, this.number);
    this.element.dataset.presence = presence ?? "";
    this.#presence.textContent = presence ? say(PRESENCE[presence]) : "";
    // The dot says it to the eye.
    this.#presence.classList.toggle("visually-hidden", presence === "present");
  }

  /** @param {GameView} view */
  #drawFan({ deal, seat, outcome }) {
    const hasPlayed = playsIn(deal?.currentTrick).some((play) => play.seat === this.number);
    const count =
      deal && !outcome && seat !== this.number ? HAND_SIZE - deal.tricks.length - Number(hasPlayed) : 0;
    this.#fan.style.setProperty("--count", String(count));
    while (this.#fan.childElementCount > count) this.#fan.lastElementChild?.remove();
    for (let index = this.#fan.childElementCount; index < count; index++) {
      this.#fan.append(h("div", { "--index": index }, cardBack()));
    }
  }
}

/** @param {number} milliseconds */
function shortTime(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 100) return String(seconds);
  const minutes = Math.round(seconds / 60);
  return minutes < 100
    ? say(TEXT.minutes, { count: minutes })
    : say(TEXT.hours, { count: Math.round(minutes / 60) });
}
