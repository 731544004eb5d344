// The player's notifications. A browser has six connections to a host, so its tabs share one stream, which
// one of the visible tabs holds and passes on.

/** @import { Notification, WatchNotificationsResponse } from "../sdk.js" */
import { stream } from "./connect.js";
import { isRefusal } from "./errors.js";
import { lastingStream } from "./lasting-stream.js";
import { Retries } from "./retries.js";
import { onPlayerChange, savedCredential } from "./saved-players.js";
import { playerTag, token } from "./token.js";

const otherTabs = new BroadcastChannel("hearts.notifications");
/** @type {Set<(notifications: Notification[]) => void>} */
const listeners = new Set();
let cursor = "";
/** The game on the screen, whose watch tells of its turns. */
let shownGame = "";
let following = new AbortController();

/**
 * @param {(notifications: Notification[]) => void} listener Told of each message. A heartbeat has none.
 * @param {AbortSignal} [signal]
 */
export function onNotifications(listener, signal) {
  if (signal?.aborted) return;
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

export function startNotifications() {
  otherTabs.addEventListener("message", ({ data }) => data.tag === playerTag() && receive(data.message));
  document.addEventListener("visibilitychange", reopenNotifications);
  onPlayerChange(() => {
    cursor = "";
    // Later, so that a new guest's first token is in hand.
    following.abort();
    queueMicrotask(reopenNotifications);
  });
  reopenNotifications();
}

/**
 * @param {string} gameId
 * @param {AbortSignal} signal
 */
export function skipTurnsOf(gameId, signal) {
  if (signal.aborted) return;
  shownGame = gameId;
  reopenNotifications();
  signal.addEventListener("abort", () => {
    // From its cursor, the stream would bring every turn that it has skipped.
    shownGame = cursor = "";
    reopenNotifications();
  });
}

export function reopenNotifications() {
  following.abort();
  following = new AbortController();
  if (document.hidden || savedCredential() === "") return;
  const { signal } = following;
  const hold = () => follow(signal);
  // A plain-HTTP origin has no locks, so there each visible tab has a stream of its own.
  const held = isSecureContext ? navigator.locks.request(otherTabs.name, { signal }, hold) : hold();
  // Every screen works without notifications, and a player who is shut out has been told.
  held.catch(() => {});
}

/** @param {AbortSignal} signal */
async function follow(signal) {
  const tag = playerTag();
  for (;;) {
    const retries = new Retries(Number.POSITIVE_INFINITY, { isQuiet: true });
    try {
      for await (const message of lastingStream(open, retries, signal)) {
        if (isSecureContext) otherTabs.postMessage({ tag, message });
        receive(message);
      }
      return;
    } catch (error) {
      if (cursor === "" || !isRefusal(error, "SNAPSHOT_NEEDED")) throw error;
      cursor = "";
    }
  }
}

/** @param {AbortSignal} signal */
async function* open(signal) {
  // Another tab may just have signed out, and a stream is no reason to make a guest.
  if (savedCredential() === "") following.abort();
  signal.throwIfAborted();
  const request = { cursor, skipTurnsOfGameId: shownGame };
  yield* stream("PlayerService/WatchNotifications", request, { token: await token(), signal });
}

/** @param {WatchNotificationsResponse} message */
function receive(message) {
  cursor = message.cursor || cursor;
  for (const listener of listeners) listener(message.notifications);
}
