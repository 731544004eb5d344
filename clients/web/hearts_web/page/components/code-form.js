// Where a player types a code, or pastes a link that ends in one.

import { h } from "../browser/dom.js";
import { msg, say } from "../language/messages.js";
import { oneAtATime } from "./button.js";

const GO = msg("Go");

/**
 * @param {string} label
 * @param {(typed: string) => unknown} onSubmit
 */
export function codeForm(label, onSubmit) {
  const input = h("input", { class: "field", required: true, autocomplete: "off", spellcheck: "false" });
  return h(
    "form",
    { class: "field-row", onsubmit: oneAtATime(() => onSubmit(input.value.trim())) },
    h("label", {}, h("span", { class: "field-name" }, label), input),
    h("button", { class: "button" }, say(GO)),
  );
}

/** @param {string} typed A code, or a link to any screen of what the code names. */
export function codeIn(typed) {
  return /#\/\w+\/([^/?\s]+)/.exec(typed)?.[1] ?? typed.split("/").findLast(Boolean) ?? typed;
}
