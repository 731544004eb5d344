// The player's notifications. A browser has six connections to a host, so its tabs share one stream, which
// one of the visible tabs holds and passes on.

/** @import { Notification, WatchNotificationsResponse } from "../sdk.js" */
import { isRefusal, Reason } from "../sdk.js";
import { client } from "./client.js";
import { onPlayerChange, playerTag, savedCredential } from "./saved-players.js";
import { StreamPermit } from "./stream-permit.js";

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
  const [tag, permit] = [playerTag(), new StreamPermit()];
  const beforeConnecting = (/** @type {AbortController} */ connection) => {
    // Another tab may just have signed out, and a stream is no reason to make a guest.
    if (savedCredential() === "") following.abort();
    return permit.beforeConnecting(connection);
  };
  const options = { signal, beforeConnecting, quiet: true, retryForMs: Number.POSITIVE_INFINITY };
  try {
    for await (const message of client.notifications({ cursor, skipTurnsOfGameId: shownGame, ...options })) {
      permit.noteLife();
      if (isSecureContext) otherTabs.postMessage({ tag, message });
      receive(message);
    }
  } catch (error) {
    if (cursor === "" || !isRefusal(error, Reason.SNAPSHOT_NEEDED)) throw error;
    cursor = "";
    reopenNotifications();
  } finally {
    permit.close();
  }
}

/** @param {WatchNotificationsResponse} message */
function receive(message) {
  cursor = message.cursor || cursor;
  for (const listener of listeners) listener(message.notifications);
}
