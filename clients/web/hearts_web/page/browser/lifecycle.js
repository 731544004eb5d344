// Whether the page is running, and whether anyone can see it.

/** A page that has been hidden for this long counts as forgotten. */
const LONGEST_HIDDEN = 30_000;

const changes = new EventTarget();
/** @type {"visible" | "hidden" | "forgotten" | "stopped"} */
let state;
let forgetting = 0;

/** @param {typeof state} next */
function become(next) {
  if (next === state) return;
  state = next;
  clearTimeout(forgetting);
  if (state === "hidden") forgetting = setTimeout(() => become("forgotten"), LONGEST_HIDDEN);
  changes.dispatchEvent(new Event("change"));
}

const run = () => become(document.hidden ? "hidden" : "visible");
run();
addEventListener("pagehide", () => become("stopped"));
addEventListener("pageshow", run);
document.addEventListener("freeze", () => become("stopped"));
document.addEventListener("resume", run);
// A page that is being left is hidden after its `pagehide`.
document.addEventListener("visibilitychange", () => (state !== "stopped" || !document.hidden) && run());

/** A page is stopped once it has been left or frozen. The browser may keep its connections, but runs nothing. */
export function pageState() {
  return state;
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onPageState(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}
