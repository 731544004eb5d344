// The table by keyboard. Tab, Enter and Space reach everything; these are shortcuts.

/** @import { Hand } from "../cards/hand.js" */
import { h } from "../../browser/dom.js";
import { say } from "../../language/messages.js";

const GUIDE = {
  "← →": { en: "choose", tr: "seç" },
  Enter: { en: "play", tr: "oyna" },
  P: { en: "pass", tr: "geç" },
  H: { en: "hint", tr: "ipucu" },
  L: { en: "last trick", tr: "son el" },
  S: { en: "scores", tr: "puanlar" },
  F: { en: "hurry", tr: "hızlan" },
};

/** Whether the player uses the keyboard, and the focus is in no dialog or button that they chose to go to. */
export function wantsFocusInHand() {
  const isTyping = document.documentElement.dataset.input === "keydown";
  return isTyping && !document.activeElement?.closest("dialog, .table-bar, .side-panels");
}

export function keyGuide() {
  const keys = Object.entries(GUIDE).map(([key, words]) => h("span", {}, h("kbd", {}, key), " ", say(words)));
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
