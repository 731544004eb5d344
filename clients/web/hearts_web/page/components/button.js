/** @import { IconName } from "./icons.js" */
import { h } from "../browser/dom.js";
import { copy } from "../browser/links.js";
import { msg, say } from "../language/messages.js";
import { icon } from "./icons.js";
import { notice, noticeError } from "./notice.js";

const COPIED = msg("Copied.");
const COPY_BY_HAND = msg("Copy this:");

/**
 * @typedef {object} Style
 * @property {"primary" | "danger" | "plain" | "quiet" | "round"} [kind] A round one shows only its icon.
 * @property {IconName} [icon]
 */

/**
 * @param {string} label
 * @param {string | (() => unknown)} action An address makes a link. A function runs one click at a time.
 * @param {Style} [style]
 * @returns {HTMLElement}
 */
export function button(label, action, { kind = "plain", icon: name } = {}) {
  const isRound = kind === "round";
  const attributes = { class: `button ${kind}`, ...(isRound && { "aria-label": label, title: label }) };
  const content = [name && icon(name), !isRound && h("span", {}, label)];
  if (typeof action === "string") return h("a", { ...attributes, href: action }, content);
  return h("button", { ...attributes, type: "button", onclick: oneAtATime(action) }, content);
}

/**
 * @param {string} label
 * @param {string | (() => string)} source The text, or what gives it at the click.
 * @param {Style} [style]
 */
export function copyButton(label, source, style) {
  const action = async () => {
    const text = typeof source === "string" ? source : source();
    return (await copy(text)) ? notice(say(COPIED)) : prompt(say(COPY_BY_HAND), text);
  };
  return button(label, action, { icon: "copy", ...style });
}

/**
 * A listener that ignores a second tap while the first is under way, and tells the player if it fails.
 * @param {() => unknown} action
 */
export function oneAtATime(action) {
  let attempt = new AbortController();
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    const control = /** @type {HTMLElement} */ (event.currentTarget);
    if (control.hasAttribute("aria-busy")) return;
    control.setAttribute("aria-busy", "true");
    // The last attempt's refusal must not stand over this one's success.
    attempt.abort();
    attempt = new AbortController();
    try {
      await action();
    } catch (error) {
      noticeError(error, attempt.signal);
    } finally {
      control.removeAttribute("aria-busy");
    }
  };
}
