// Tells the player when the device is offline or the server is away, and when that is over.

import { isCutOff, trouble } from "../api/client.js";
import { isReachable, servedVersion, untilReachable } from "../browser/gateway.js";
import { msg, say } from "../language/messages.js";
import { notice, persistentNotice } from "./notice.js";

const OFFLINE = msg("You are offline. Hearts will carry on when you are back.");
const RECONNECTING = msg("Reconnecting…");
const RECONNECTED = msg("Connected again.");

let isOffline = false;
let withdraw = () => {};

export function showConnection() {
  trouble.onOutage = (outage) => {
    // An outage may have been an upgrade.
    if (outage === "over") servedVersion();
    if (!isOffline) tell(outage === "over");
  };
  addEventListener("offline", followOffline);
  // On a home screen the page may stay open for weeks, and has no button that reloads it.
  document.addEventListener("visibilitychange", () => document.hidden || servedVersion());
}

async function followOffline() {
  if ((await isReachable()) || isOffline) return;
  isOffline = true;
  tell(false);
  await untilReachable();
  isOffline = false;
  tell(true);
}

/** @param {boolean} hasRecovered */
function tell(hasRecovered) {
  withdraw();
  if (isOffline || isCutOff()) withdraw = persistentNotice(say(isOffline ? OFFLINE : RECONNECTING));
  else if (hasRecovered) withdraw = notice(say(RECONNECTED));
}
