// The page's one client of the API: the SDK's, joined to the browser's storage and to the page's notices.

/** @import { HeartsError, Outage } from "../sdk.js" */
import { loadItem, saveItem } from "../browser/storage.js";
import { language } from "../language/catalogue.js";
import { Client } from "../sdk.js";
import { recallFormerGuests } from "./former-guests.js";
import { playingCredential, savePlayer } from "./saved-players.js";
import { noteGamesSeen } from "./seen-days.js";

/** Saved while the latest socket has had no answer, so that no later game or visit waits for one. */
const UNANSWERED = "socket-unanswered";

/**
 * Set by whatever tells the player.
 * @type {{
 *   onOutage?: (outage: Outage) => void,
 *   onSlowedDown?: (limit: HeartsError) => void,
 *   onShutOut?: (refusal: HeartsError) => void,
 * }}
 */
export const trouble = {};
/** @type {Outage} */
let latestOutage = "over";
/** @type {unknown} */
let latestShutOut;

/** @type {Client} */
export const client = new Client({
  address: location.origin,
  language,
  retryForMs: 20_000,
  awayWhenClosed: true,
  credential: { get: playingCredential, set: savePlayer, recover: () => recallFormerGuests(client) },
  socketsBlocked: {
    get: () => loadItem(UNANSWERED) !== "",
    set: (areBlocked) => saveItem(UNANSWERED, areBlocked ? "yes" : ""),
  },
  interceptors: [noteGamesSeen],
  onOutage(outage) {
    latestOutage = outage;
    trouble.onOutage?.(outage);
  },
  onSlowedDown: (limit) => trouble.onSlowedDown?.(limit),
  onShutOut(refusal) {
    latestShutOut = refusal;
    trouble.onShutOut?.(refusal);
  },
});

/** Whether anything that the player waits for has been unable to reach the server for a noticeable time. */
export function isCutOff() {
  return latestOutage === "begun";
}

/** @param {unknown} error Whether it is the one that `trouble.onShutOut` was told of. */
export function isShutOut(error) {
  return error === latestShutOut;
}
