// The player's cards, in the server's order. hand.css lays them out in one row or two.

/** @import { GameView } from "../../sdk.js" */
import { cardFace } from "../../art/cards.js";
import { h } from "../../browser/dom.js";
import { markBonus } from "../../components/card-image.js";
import { msg, say } from "../../language/messages.js";
import { cardName } from "../../language/names.js";
import { flyIn } from "./flight.js";

const TEXT = {
  hand: msg("Your hand"),
  advised: msg("Suggested"),
  received: msg("Passed to you"),
};
const LONGEST_ROW = 7;

/**
 * @typedef {object} HandState
 * @property {string[]} cards
 * @property {string[] | undefined} legal Undefined while it is not the player's turn.
 * @property {string[] | undefined} picked Undefined unless a pass is being chosen.
 * @property {string[]} advised
 * @property {string[]} received
 */

export class Hand {
  element = h("div", { class: "hand", role: "group", "aria-label": say(TEXT.hand) });
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** Whether the player has moved the focus along the hand on this turn. */
  wasSteered = false;
  #view;
  #onTry;

  /**
   * @param {GameView} view For what its cards are worth.
   * @param {(card: string, event: MouseEvent) => void} onTry
   */
  constructor(view, onTry) {
    this.#view = view;
    this.#onTry = onTry;
  }

  /** @param {HandState} state */
  draw(state) {
    const { cards } = state;
    if (!state.legal) this.wasSteered = false;
    for (const [card, button] of this.#buttons) {
      if (cards.includes(card)) continue;
      const neighbour = button.nextElementSibling ?? button.previousElementSibling;
      if (button === document.activeElement && neighbour instanceof HTMLElement) neighbour.focus();
      button.remove();
      this.#buttons.delete(card);
    }
    this.element.style.setProperty("--count", String(cards.length));
    cards.forEach((card, index) => {
      const button = this.#buttons.get(card) ?? this.#add(card, index);
      arrange(button, index, cards.length);
      mark(button, card, state);
    });
  }

  /** @param {string} card */
  rectOf(card) {
    return this.#buttons.get(card)?.getBoundingClientRect();
  }

  /**
   * @param {string} card
   * @param {DOMRect} from
   * @param {number} flight
   * @param {number} [delay]
   */
  flyFrom(card, from, flight, delay) {
    const button = this.#buttons.get(card);
    if (button) flyIn(button, from, flight, delay);
  }

  /**
   * @param {string} card
   * @param {number} duration
   */
  shake(card, duration) {
    this.#buttons.get(card)?.animate({ rotate: ["0deg", "-3deg", "3deg", "-2deg", "0deg"] }, duration);
  }

  /** Puts the focus on the suggested card, or else on the first that can be played. */
  focus() {
    const buttons = [...this.element.querySelectorAll("button")];
    const first = (/** @type {string} */ selector) => buttons.find((button) => button.matches(selector));
    (first(".advised") ?? first('[aria-disabled="false"]') ?? buttons[0])?.focus();
  }

  /** @param {number} step Along the hand, and round its ends. */
  moveFocus(step) {
    this.wasSteered = true;
    const buttons = [...this.element.querySelectorAll("button")];
    const index = buttons.findIndex((button) => button.matches(":focus"));
    if (index < 0) this.focus();
    else buttons.at((index + step) % buttons.length)?.focus();
  }

  /**
   * @param {string} card
   * @param {number} index
   */
  #add(card, index) {
    const button = h(
      "button",
      { type: "button", class: "hand-card", "aria-label": cardName(card) },
      cardFace(card),
    );
    markBonus(button, this.#view, card);
    button.addEventListener("click", (event) => this.#onTry(card, event));
    // A key that is held down must not play card after card.
    button.addEventListener(
      "keydown",
      (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    );
    this.element.insertBefore(button, this.element.children[index] ?? null);
    this.#buttons.set(card, button);
    return button;
  }
}

/**
 * @param {HTMLElement} button
 * @param {number} index
 * @param {number} count
 */
function arrange(button, index, count) {
  const upper = count > LONGEST_ROW ? Math.ceil(count / 2) : 0;
  const isUpper = index < upper;
  const inRow = isUpper ? index - (upper - 1) / 2 : index - upper - (count - upper - 1) / 2;
  button.style.setProperty("--from-centre", String(index - (count - 1) / 2));
  button.style.setProperty("--from-row-centre", String(inRow));
  button.style.setProperty("--upper", isUpper ? "1" : "0");
}

/**
 * @param {HTMLElement} button
 * @param {string} card
 * @param {HandState} state
 */
function mark(button, card, { legal, picked, advised, received }) {
  const [isAdvised, isReceived] = [advised.includes(card), received.includes(card)];
  button.setAttribute("aria-disabled", String(!legal?.includes(card)));
  if (picked) button.setAttribute("aria-pressed", String(picked.includes(card)));
  else button.removeAttribute("aria-pressed");
  button.classList.toggle("dimmed", legal?.includes(card) === false);
  button.classList.toggle("advised", isAdvised);
  button.classList.toggle("received", isReceived);
  button.title = isAdvised ? say(TEXT.advised) : isReceived ? say(TEXT.received) : "";
}
