import { h } from "../browser/dom.js";
import { msg, say } from "../language/messages.js";
import { check, choice } from "./choice.js";
import { fieldFault } from "./field-fault.js";

const TEXT = {
  other: msg("Any number from 1 to {most}"),
  badNumber: msg("Type a whole number from 1 to {most}."),
};

/**
 * The usual numbers, and a field for any other. While that holds no good number, its form cannot be sent.
 * @param {string} legend
 * @param {number[]} usual
 * @param {number} most
 * @param {(number: number) => void} onChoose
 */
export function numberChoice(legend, usual, most, onChoose) {
  const field = h("input", { class: "field", inputmode: "numeric", autocomplete: "off" });
  const { fault, complain } = fieldFault(field);
  const show = (/** @type {number} */ number) => {
    field.value = `${number}`;
    check(numbers, field.value);
    complain("");
  };
  const choose = (/** @type {number} */ number) => {
    show(number);
    onChoose(number);
  };
  const numbers = choice(
    legend,
    usual.map((number) => [`${number}`, `${number}`]),
    "",
    (number) => choose(Number(number)),
  );
  field.addEventListener("change", (event) => {
    const number = /^\s*\d+\s*$/.test(field.value) ? Number(field.value) : 0;
    if (number >= 1 && number <= most) return choose(number);
    // What was typed stays, to be put right.
    event.stopPropagation();
    // A number that stayed checked could not be chosen again.
    check(numbers, undefined);
    complain(say(TEXT.badNumber, { most }));
  });
  const other = h("label", { class: "other-number" }, say(TEXT.other, { most }), field);
  return { element: h("div", {}, numbers, other, fault), show };
}
