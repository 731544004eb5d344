// What stands in the middle of the table during a pass: its direction, its button, and whose cards lie there.

/** @import { GameView } from "../../sdk.js" */
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { icon } from "../../components/icons.js";
import { msg, say } from "../../language/messages.js";
import { directionName, seatNames } from "../../language/names.js";
import { PassDirection, Phase } from "../../sdk.js";
import { PASS_SIZE } from "../moves.js";

const TEXT = {
  to: msg("To {name}"),
  from: msg("From {name}"),
};

/** @typedef {{picked: number | undefined, hasGiven: boolean, isReceiving: boolean}} Progress */

export class Pass {
  #caption = h("p", { class: "pass-caption" });
  #arrow = h("div", { class: "pass-arrow" }, icon("arrow"));
  #slots = Array.from({ length: PASS_SIZE }, () => h("i"));
  #count = h("div", { class: "pass-count" }, this.#slots);

  /** @param {() => void} onPass */
  constructor(onPass) {
    this.button = button("", onPass, { kind: "primary" });
    this.element = h("div", { class: "pass" }, this.#arrow, this.#caption, this.#count, this.button);
  }

  /**
   * @param {GameView} view
   * @param {Progress} progress
   */
  draw(view, { picked, hasGiven, isReceiving }) {
    const { deal } = view;
    this.element.hidden = !deal || !(view.phase === Phase.PASSING || isReceiving);
    if (!deal || this.element.hidden) return;
    const direction = directionName(deal.direction);
    const name = seatNames(view)[(isReceiving ? deal.passFromSeat : deal.passToSeat) ?? -1];
    this.element.dataset.direction = PassDirection[deal.direction];
    this.element.classList.toggle("laid-out", hasGiven || isReceiving);
    this.#caption.textContent = name ? say(isReceiving ? TEXT.from : TEXT.to, { name }) : direction;
    this.#arrow.hidden = hasGiven || isReceiving;
    this.#count.hidden = this.button.hidden = picked === undefined;
    for (const [index, slot] of this.#slots.entries()) slot.classList.toggle("filled", index < (picked ?? 0));
    this.button.textContent = direction;
    this.button.toggleAttribute("disabled", picked !== PASS_SIZE);
  }
}
