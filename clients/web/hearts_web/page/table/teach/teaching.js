// What Hops says about a turn: in the lesson its steps, one at a time, and then the advice with its cards marked.

/** @import { Advice } from "../../sdk.js" */
/** @import { Moves } from "../moves.js" */
import { button } from "../../components/button.js";
import { listed } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { cardName } from "../../language/names.js";

const NEXT = msg("Next", "step of the lesson");

export class Teaching {
  #moves;
  #next;
  /** @type {WeakMap<Advice, number>} */
  #stepsRead = new WeakMap();

  /**
   * @param {Moves} moves
   * @param {() => void} onChange
   */
  constructor(moves, onChange) {
    this.#moves = moves;
    const readOn = () => {
      const advice = this.#advice;
      if (advice) this.#stepsRead.set(advice, (this.#stepsRead.get(advice) ?? 0) + 1);
      onChange();
    };
    this.#next = button(say(NEXT), readOn, { kind: "primary" });
  }

  get #advice() {
    return this.#moves.isOpen ? this.#moves.choice.advice : undefined;
  }

  get #step() {
    const advice = this.#advice;
    return advice?.lessonSteps[this.#stepsRead.get(advice) ?? 0];
  }

  /** The button that leads on from a step. The player may also just play. */
  get next() {
    return this.#step ? this.#next : undefined;
  }

  get cards() {
    return (!this.#step && this.#advice?.cards) || [];
  }

  get text() {
    return this.#step ?? (this.#advice && inLines(this.#advice));
  }

  /** For a screen reader, which cannot see the marks on the cards. */
  get announcement() {
    return this.cards.length > 0 ? `${listed(this.cards.map(cardName))}. ${this.text}` : this.text;
  }

  get isWarning() {
    const warning = this.#advice?.warning;
    return !this.#step && Boolean(warning) && warning !== "MOON_SHOT_BY_YOU";
  }
}

/**
 * A line for each reason of a pass, or for a warning and then the reason.
 * @param {Advice} advice
 */
function inLines({ cards, warning, message }) {
  if (cards.length > 1) return message.replaceAll(". ", ".\n");
  return warning ? message.replace(/^(.*[.!]) /, "$1\n") : message;
}
