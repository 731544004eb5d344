import { call } from "../api/calls.js";
import { h } from "../browser/dom.js";
import { msg, say } from "../language/messages.js";

const YOUR_NAME = msg("Your name");

/**
 * The player's name, which `save` stores if it was changed. The server judges it.
 * @param {AbortSignal} signal
 */
export async function nameField(signal) {
  let saved = (await call("PlayerService/GetPlayer", {}, { signal })).player?.displayName ?? "";
  const input = h("input", { class: "field", value: saved, autocomplete: "nickname", spellcheck: "false" });
  input.addEventListener("focus", () => input.select());
  const save = async () => {
    const displayName = input.value.trim();
    if (displayName === "" || displayName === saved) return;
    await call("PlayerService/RenamePlayer", { displayName });
    saved = displayName;
  };
  return { element: h("label", {}, h("span", { class: "field-name" }, say(YOUR_NAME)), input), save };
}
