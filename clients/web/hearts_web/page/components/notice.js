// Notices at the top of the screen, and announcements that only screen readers hear.

import { ApiError, isRefusal } from "../api/errors.js";
import { byId, h } from "../browser/dom.js";
import { msg, say } from "../language/messages.js";

const GUESTS_OFF = msg(
  "This server takes no guests. Play through the app or site that gave you your account.",
);
const SIGN_IN_REFUSED = msg(
  "This server does not know the sign-in that this browser has saved. It is damaged, its player was erased, or the server's data has changed. A new guest replaces it, and starts without your games and statistics.",
);
const UNREACHABLE = msg("The server cannot be reached. Try again in a moment.");
const UNEXPECTED = msg("Something went wrong.");

/**
 * @param {string} text
 * @returns {() => void} Takes it down.
 */
export function persistentNotice(text) {
  const element = h("p", { class: "notice" }, text);
  const shown = [...document.querySelectorAll(".notice")];
  shown.find((other) => other.textContent === text)?.remove();
  // An open dialog covers the page, and hides it from screen readers too.
  const dialog = document.querySelector("dialog[open]");
  if (dialog) dialog.append(h("div", { class: "notices", role: "status" }, element));
  else byId("notices").append(element);
  return () => element.remove();
}

/**
 * Goes by itself, once there has been time to read it.
 * @param {string} text
 */
export function notice(text) {
  const withdraw = persistentNotice(text);
  setTimeout(withdraw, 1800 + 45 * text.length);
  return withdraw;
}

/** @param {unknown} error */
export function noticeError(error) {
  const wasCancelled = error instanceof DOMException && error.name === "AbortError";
  // A refused sign-in has a whole screen.
  if (!wasCancelled && !isRefusal(error, "CREDENTIAL_INVALID")) notice(explain(error));
}

/**
 * A sentence for the player. An error that is not the API's is a fault in the page, and goes to the console too.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof ApiError)) {
    reportError(error);
    return say(UNEXPECTED);
  }
  if (error.reason === "GUESTS_OFF") return say(GUESTS_OFF);
  if (error.reason === "CREDENTIAL_INVALID") return say(SIGN_IN_REFUSED);
  return error.sentence || say(error.isOutage ? UNREACHABLE : UNEXPECTED);
}

/** @param {string} text Read out after whatever was announced before it. */
export function announce(text) {
  // An open dialog silences the page's own log.
  const log = document.querySelector("dialog[open] > [aria-live]") ?? byId("announcements");
  log.append(h("p", {}, text));
  if (log.childElementCount > 12) log.firstElementChild?.remove();
}
