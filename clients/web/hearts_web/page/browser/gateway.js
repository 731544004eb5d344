// Whether the gateway can be reached, and which version of the page it serves. `navigator.onLine` cannot tell:
// a server on the player's own machine needs no network.

const TIMEOUT = 5000;
const PAUSE = 2000;

/** @type {string | undefined} */
let loaded;
let isOutdated = false;
let wasLost = false;

/** @returns {Promise<string | undefined>} Nothing if the gateway cannot be reached. */
export async function servedVersion() {
  try {
    const response = await fetch("/version.json", { signal: AbortSignal.timeout(TIMEOUT) });
    const { version } = await response.json();
    loaded ??= version;
    isOutdated = version !== loaded;
    return version;
  } catch {
    wasLost = true;
    return undefined;
  }
}

export async function isReachable() {
  return (await servedVersion()) !== undefined;
}

/** Asks every few seconds, and at once when the device finds a network. */
export async function untilReachable() {
  do {
    const waiting = new AbortController();
    await new Promise((resolve) => {
      setTimeout(resolve, PAUSE);
      addEventListener("online", resolve, { signal: waiting.signal });
    });
    waiting.abort();
  } while (!(await isReachable()));
}

/** Whether the gateway has been seen to serve another version than the one that is running. */
export function wasUpgraded() {
  return isOutdated;
}

/** Whether the gateway has been out of reach since the page was loaded. */
export function wasOutOfReach() {
  return wasLost;
}
