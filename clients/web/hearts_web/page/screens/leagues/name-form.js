/** @import { Part } from "../../browser/dom.js" */
import { h } from "../../browser/dom.js";
import { oneAtATime } from "../../components/button.js";
import { msg, say } from "../../language/messages.js";

const NAME = msg("The league's name");

/**
 * Asks for a league's name, which the server judges.
 * @param {string} name So far.
 * @param {string} action The button's label.
 * @param {(name: string) => unknown} onSubmit
 * @param {...Part} fields Any others.
 */
export function nameForm(name, action, onSubmit, ...fields) {
  const input = h("input", { class: "field", value: name, required: true, autocomplete: "off" });
  return h(
    "form",
    { class: "panel-stack", onsubmit: oneAtATime(() => onSubmit(input.value.trim())) },
    h("label", {}, h("span", { class: "field-name" }, say(NAME)), input),
    fields,
    h("button", { class: "button primary" }, action),
  );
}
