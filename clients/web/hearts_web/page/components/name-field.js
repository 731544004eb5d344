/** @import { Player } from "../sdk.js" */
import { client } from "../api/client.js";
import { saveDetails, savedCredential, toSave } from "../api/saved-players.js";
import { h } from "../browser/dom.js";
import { msg, say } from "../language/messages.js";

export const PROFILE = msg("Profile");
const YOUR_NAME = msg("Your name");
const LOCKED = msg("The server's operator has locked your name, so you cannot change it.");

/**
 * The player's name, which `save` stores if it was changed. The server judges it.
 * @param {Player | undefined} player
 */
export function nameField(player) {
  let saved = player?.displayName ?? "";
  const isLocked = player?.nameLocked ?? false;
  const input = h("input", {
    class: isLocked ? "field locked" : "field",
    value: saved,
    readonly: isLocked,
    required: true,
    autocomplete: "nickname",
    spellcheck: "false",
    "aria-description": isLocked ? say(LOCKED) : undefined,
  });
  input.addEventListener("focus", () => input.select());
  const save = async () => {
    const displayName = input.value.trim();
    if (displayName === saved) return;
    const { player } = await client.player.renamePlayer({ displayName });
    saveDetails(toSave({ credential: savedCredential(), player }));
    saved = player?.displayName ?? "";
    input.value = saved;
  };
  return {
    element: h("label", {}, h("span", { class: "field-name" }, say(YOUR_NAME)), input),
    note: isLocked && h("p", { class: "soft" }, say(LOCKED)),
    save,
  };
}
