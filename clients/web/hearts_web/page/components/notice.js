// Notices at the top of the screen, and announcements that only screen readers hear.

import { isShutOut } from "../api/client.js";
import { byId, h, topDialog } from "../browser/dom.js";
import { msg, say } from "../language/messages.js";
import { HeartsError, Reason, UnavailableError } from "../sdk.js";

const UNREACHABLE = msg("The server cannot be reached. Try again in a moment.");
const OFFLINE = msg("That could not be done, because you are offline.");
const UNEXPECTED = msg("Something went wrong.");

/**
 * @param {string} text
 * @returns {() => void} Takes it down.
 */
export function persistentNotice(text) {
  return putUp(h("p", { class: "notice persistent" }, text));
}

/** @param {HTMLElement} element */
function putUp(element) {
  const shown = [...document.querySelectorAll(".notice")];
  shown.find((other) => other.textContent === element.textContent)?.remove();
  // An open dialog covers the page, and hides it from screen readers too.
  const dialog = topDialog();
  if (dialog) dialog.append(h("div", { class: "notices", role: "status" }, element));
  else byId("notices").append(element);
  dialog?.addEventListener("close", () => element.parentNode && byId("notices").append(element));
  return () => element.remove();
}

/**
 * Goes by itself, once there has been time to read it.
 * @param {string} text
 */
export function notice(text) {
  const withdraw = putUp(h("p", { class: "notice" }, text));
  setTimeout(withdraw, 1800 + 45 * text.length);
  return withdraw;
}

/**
 * @param {unknown} error
 * @param {AbortSignal} [signal] Takes the notice down early.
 */
export function noticeError(error, signal) {
  const wasCancelled = error instanceof DOMException && error.name === "AbortError";
  // A player who is shut out has a whole screen.
  if (wasCancelled || isShutOut(error)) return;
  const withdraw = notice(explain(error));
  signal?.addEventListener("abort", withdraw);
}

/**
 * A sentence for the player. An error that is not the API's is a fault in the page, and goes to the console too.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof HeartsError)) {
    reportError(error);
    return say(UNEXPECTED);
  }
  if (error.reason !== Reason.UNSPECIFIED) return error.message;
  const outage = navigator.onLine ? UNREACHABLE : OFFLINE;
  return say(error instanceof UnavailableError ? outage : UNEXPECTED);
}

/** @param {string} text Read out after whatever was announced before it. */
export function announce(text) {
  // An open dialog silences the page's own log.
  const log = topDialog()?.querySelector(":scope > [aria-live]") ?? byId("announcements");
  log.append(h("p", {}, text));
  if (log.childElementCount > 12) log.firstElementChild?.remove();
}
