// The table by keyboard. Tab, Enter and Space reach everything; these are shortcuts.

/** @import { Hand } from "../cards/hand.js" */
import { h } from "../../browser/dom.js";
import { msg, say } from "../../language/messages.js";

const GUIDE = {
  "← →": msg("choose", "what a key does"),
  Enter: msg("play", "what a key does"),
  P: msg("pass", "what a key does"),
  H: msg("hint", "what a key does"),
  L: msg("last trick", "what a key does"),
  S: msg("scores", "what a key does"),
  F: msg("hurry", "what a key does"),
  T: msg("talk", "what a key does"),
};

/** Whether the player uses the keyboard, and the focus is in no dialog or button that they chose to go to. */
export function wantsFocusInHand() {
  const isTyping = document.documentElement.dataset.input === "keydown";
  return isTyping && !document.activeElement?.closest("dialog, .table-bar, .side-panels");
}

/** @param {Record<string, boolean>} offered Whether this table has a use for a key. One that is not named has. */
export function keyGuide(offered) {
  const keys = Object.entries(GUIDE)
    .filter(([key]) => offered[key] ?? true)
    .map(([key, action]) => h("span", {}, h("kbd", {}, key), " ", say(action)));
  return h("p", { class: "key-guide soft" }, keys);
}

/**
 * @param {Hand} hand
 * @param {Record<string, HTMLElement>} buttons By letter. One that is not on offer does nothing.
 * @param {AbortSignal} signal
 */
export function listenForKeys(hand, buttons, signal) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const button = buttons[event.key.toUpperCase()];
    if (event.key === "ArrowLeft") hand.moveFocus(-1);
    else if (event.key === "ArrowRight") hand.moveFocus(1);
    else if (button?.isConnected && !button.hidden) button.click();
    else return;
    event.preventDefault();
  };
  document.addEventListener("keydown", onKey, { signal });
}
