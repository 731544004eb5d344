// Whether the page is running, and whether anyone can see it.

const changes = new EventTarget();
let isStopped = false;

/** @param {boolean} hasStopped */
function note(hasStopped) {
  isStopped = hasStopped;
  changes.dispatchEvent(new Event("change"));
}

addEventListener("pagehide", () => note(true));
addEventListener("pageshow", () => note(false));
document.addEventListener("freeze", () => note(true));
document.addEventListener("resume", () => note(false));
document.addEventListener("visibilitychange", () => note(isStopped && document.hidden));

/** A page is stopped once it has been left or frozen. The browser may keep its connections, but runs nothing. */
export function pageState() {
  if (isStopped) return "stopped";
  return document.hidden ? "hidden" : "visible";
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onPageState(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

/**
 * Waits until the page's state is one of these, or the signal aborts.
 * @param {ReturnType<typeof pageState>[]} states
 * @param {AbortSignal} signal
 */
export async function untilPageIs(states, signal) {
  while (!states.includes(pageState()) && !signal.aborted) {
    const waiting = new AbortController();
    await new Promise((resolve) => {
      onPageState(() => resolve(undefined), waiting.signal);
      signal.addEventListener("abort", resolve, { signal: waiting.signal });
    });
    waiting.abort();
  }
}
