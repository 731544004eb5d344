// Where a player types a code, or pastes a link that ends in one.

import { h } from "../browser/dom.js";
import { msg, say } from "../language/messages.js";
import { go } from "../router.js";
import { codeIn } from "../sdk.js";
import { oneAtATime } from "./button.js";

const GO = msg("Go");
/** The links that players share. */
const INVITE = /#\/(join|game|tournament|league)\/[^/?\s]+/;

/**
 * A link to another kind of thing is followed, since to a player each is just an invite.
 * @param {"join" | "tournament" | "league"} kind As in the address of what the form asks for.
 * @param {string} label
 * @param {(code: string) => unknown} onSubmit Given the code of a link, and anything else as it was typed.
 */
export function codeForm(kind, label, onSubmit) {
  const input = h("input", { class: "field", required: true, autocomplete: "off", spellcheck: "false" });
  const submit = () => {
    const invite = INVITE.exec(input.value);
    return invite && invite[1] !== kind ? go(invite[0]) : onSubmit(codeIn(input.value.trim(), kind));
  };
  return h(
    "form",
    { class: "field-row", onsubmit: oneAtATime(submit) },
    h("label", {}, h("span", { class: "field-name" }, label), input),
    h("button", { class: "button" }, say(GO)),
  );
}
