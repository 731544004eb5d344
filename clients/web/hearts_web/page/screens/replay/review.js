// Hops's review of one seat. It is slow, so it comes in the background and is dropped once it is not wanted.

/** @import { GameView, ReviewedDecision, ReviewGameResponse } from "#api" */
/** @import { Mood } from "../../art/characters.js" */
/** @import { Child } from "../../browser/dom.js" */
import { call } from "../../api/calls.js";
import { portrait } from "../../art/characters.js";
import { fill, h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { tile } from "../../components/card-image.js";
import { choice } from "../../components/choice.js";
import { explain } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { tenths } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { seatNames, teacherName } from "../../language/names.js";

/** A review waits for the processor time that live games leave free. */
const TIMEOUT = 300_000;

const TEXT = {
  title: msg("Costliest mistakes"),
  whose: msg("Whose play"),
  thinking: msg("{teacher} is going over every card…"),
  flawless: msg("{teacher} finds no clear mistake. Well played!"),
  fair: msg("Each move is judged only on what the seat knew then."),
  again: msg("Try again"),
  atPass: msg("Deal {deal}, the pass"),
  atTrick: msg("Deal {deal}, trick {trick}"),
  cost: msg("About {points} points lost"),
  instead: msg("{teacher} prefers"),
};

export class Review {
  /** Every mistake of the chosen seat, once they are known. @type {ReviewedDecision[]} */
  mistakes = [];
  /** @type {Map<number, ReviewGameResponse>} */
  #known = new Map();
  #asking = new AbortController();
  #body = h("div", { class: "panel-stack", "aria-live": "polite" });
  #view;
  #listener;

  /**
   * @param {GameView} view
   * @param {{onChange(): void, onPick(mistake: ReviewedDecision): void}} listener
   */
  constructor(view, listener) {
    this.#view = view;
    this.#listener = listener;
  }

  /**
   * Gives the panel, and begins with the player's own seat.
   * @param {AbortSignal} signal
   */
  open(signal) {
    const own = this.#view.seat ?? 0;
    const seats = seatNames(this.#view).map(
      (name, seat) => /** @type {[string, string]} */ ([`${seat}`, name]),
    );
    signal.addEventListener("abort", () => this.#asking.abort());
    this.#load(own);
    const whose = choice(say(TEXT.whose), seats, `${own}`, (seat) => this.#load(Number(seat)));
    return panel(say(TEXT.title), whose, this.#body);
  }

  /** @param {number} seat */
  async #load(seat) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const teacher = teacherName(this.#view);
    this.#report([], remark("calm", say(TEXT.thinking, { teacher })));
    this.#body.classList.add("replay-thinking");
    try {
      const request = { gameId: this.#view.gameId, seat };
      // It is heavy work, so a failure is shown rather than retried.
      const review =
        this.#known.get(seat) ??
        (await call("TableService/ReviewGame", request, { signal, timeout: TIMEOUT, retryFor: 0 }));
      this.#known.set(seat, review);
      if (signal.aborted) return;
      const worst = review.mistakes.map((mistake) => h("li", {}, this.#entry(mistake)));
      this.#report(
        review.decisions.filter(({ mistake }) => mistake),
        worst.length > 0
          ? h("ol", { class: "replay-mistakes" }, worst)
          : remark("happy", say(TEXT.flawless, { teacher })),
        h("p", { class: "soft" }, say(TEXT.fair)),
      );
    } catch (error) {
      if (!signal.aborted)
        this.#report(
          [],
          remark("worried", explain(error)),
          button(say(TEXT.again), () => this.#load(seat)),
        );
    }
  }

  /**
   * @param {ReviewedDecision[]} mistakes
   * @param {...Child} findings
   */
  #report(mistakes, ...findings) {
    this.mistakes = mistakes;
    this.#body.classList.remove("replay-thinking");
    fill(this.#body, ...findings);
    this.#listener.onChange();
  }

  /** @param {ReviewedDecision} mistake */
  #entry(mistake) {
    return h(
      "button",
      { type: "button", onclick: () => this.#listener.onPick(mistake) },
      h("span", { class: "mistake-mark", "aria-hidden": true }, "!"),
      h("span", {}, h("b", {}, placeOf(mistake)), " ", h("small", {}, costOf(mistake))),
      h("span", { class: "replay-tiles" }, mistake.cards.map(tile)),
    );
  }
}

/** @param {ReviewedDecision} mistake */
export function placeOf({ deal, trick }) {
  return say(trick === 0 ? TEXT.atPass : TEXT.atTrick, { deal, trick });
}

/** @param {ReviewedDecision} mistake */
export function costOf({ pointsLost }) {
  return say(TEXT.cost, { points: tenths(pointsLost) });
}

/**
 * What Hops would have done, and why.
 * @param {GameView} view
 * @param {ReviewedDecision} mistake
 */
export function adviceNote(view, mistake) {
  const instead = say(TEXT.instead, { teacher: teacherName(view) });
  return h(
    "div",
    { class: "remark replay-advice", role: "note" },
    h("div", { class: "avatar" }, portrait("hops", "talking")),
    h(
      "div",
      {},
      h("p", { class: "replay-tiles" }, h("b", {}, instead), mistake.advice?.cards.map(tile)),
      h("p", {}, mistake.advice?.message),
      h("small", {}, costOf(mistake)),
    ),
  );
}

/**
 * @param {Mood} mood
 * @param {string} sentence
 */
function remark(mood, sentence) {
  return h(
    "div",
    { class: "remark" },
    h("div", { class: "avatar" }, portrait("hops", mood)),
    h("p", {}, sentence),
  );
}
