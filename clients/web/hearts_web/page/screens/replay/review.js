// Hops's review of one seat. It is slow, so it comes in the background and is dropped once it is not wanted.

/** @import { GameView, ReviewedDecision } from "../../sdk.js" */
/** @import { Mood } from "../../art/characters.js" */
/** @import { Child } from "../../browser/dom.js" */
import { portrait } from "../../art/characters.js";
import { fill, h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { tile } from "../../components/card-image.js";
import { choice } from "../../components/choice.js";
import { explain } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { msg, plural, say } from "../../language/messages.js";
import { seatNames, teacherName } from "../../language/names.js";
import { byCost } from "../../sdk.js";
import { againButton } from "../error/again.js";
import { costOf, placeIn } from "./mistake.js";
import { REVIEW, ReviewParts } from "./review-parts.js";

const WORST_SHOWN = 3;

const TEXT = {
  title: msg("Costliest mistakes"),
  whose: msg("Whose play"),
  all: plural("Show {count} more mistake", "Show {count} more mistakes"),
  fair: msg("Each move is judged only on what the seat knew then."),
  instead: msg("{teacher} prefers"),
};

export class Review {
  /** The chosen seat's mistakes, as far as they are known. @type {ReviewedDecision[]} */
  mistakes = [];
  #parts;
  #asking = new AbortController();
  #body = h("div", { class: "panel-stack", "aria-live": "polite" });
  #view;
  #listener;

  /**
   * @param {GameView} view
   * @param {number} seat Whose play to begin with.
   * @param {{onChange(): void, onPick(mistake: ReviewedDecision): void}} listener
   */
  constructor(view, seat, listener) {
    /** Whose play is being reviewed. */
    this.seat = seat;
    this.#parts = new ReviewParts(view);
    this.#view = view;
    this.#listener = listener;
  }

  /**
   * Gives the panel, and begins the review.
   * @param {AbortSignal} signal
   */
  open(signal) {
    const seats = seatNames(this.#view).map(
      (name, seat) => /** @type {[string, string]} */ ([`${seat}`, name]),
    );
    signal.addEventListener("abort", () => this.#asking.abort());
    this.#load(this.seat);
    const whose = choice(say(TEXT.whose), seats, `${this.seat}`, (seat) => this.#load(Number(seat)));
    return panel(say(TEXT.title), whose, this.#body);
  }

  /** @param {number} seat */
  async #load(seat) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    this.seat = seat;
    const [teacher, deals] = [teacherName(this.#view), this.#view.scores.length];
    try {
      const mistakes = await this.#parts.mistakes(seat, signal, (done, found) => {
        const progress = done > 0 && h("p", { class: "soft" }, say(REVIEW.progress, { done, deals }));
        this.#report(found, remark("calm", say(REVIEW.thinking, { teacher })), progress);
        this.#body.classList.add("replay-thinking");
      });
      this.#report(
        mistakes,
        mistakes.length > 0 ? this.#list(mistakes) : remark("happy", say(REVIEW.flawless, { teacher })),
        h("p", { class: "soft" }, say(TEXT.fair)),
      );
    } catch (error) {
      if (signal.aborted) return;
      const again = againButton(error, () => this.#load(seat));
      this.#report(this.mistakes, remark("worried", explain(error)), again);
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

  /** @param {ReviewedDecision[]} mistakes */
  #list(mistakes) {
    const entries = mistakes.toSorted(byCost).map((mistake) => h("li", {}, this.#entry(mistake)));
    const list = h("ol", { class: "replay-mistakes" }, entries.slice(0, WORST_SHOWN));
    const others = entries.slice(WORST_SHOWN);
    const more = button(say(TEXT.all, { count: others.length }), () => {
      list.append(...others);
      others[0].querySelector("button")?.focus();
      more.remove();
    });
    return [list, others.length > 0 && more];
  }

  /** @param {ReviewedDecision} mistake */
  #entry(mistake) {
    return h(
      "button",
      { type: "button", onclick: () => this.#listener.onPick(mistake) },
      h("span", { class: "mistake-mark", "aria-hidden": true }, "!"),
      h(
        "span",
        {},
        h("b", {}, placeIn(this.#view, mistake)),
        " ",
        h("small", {}, mistake.kindTitle),
        " ",
        h("small", {}, costOf(mistake)),
      ),
      h("span", { class: "replay-tiles" }, mistake.cards.map(tile)),
    );
  }
}

/**
 * What Hops would have done, and how the two moves compare.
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
export function remark(mood, sentence) {
  return h(
    "div",
    { class: "remark" },
    h("div", { class: "avatar" }, portrait("hops", mood)),
    h("p", {}, sentence),
  );
}
