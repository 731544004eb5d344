// Keeps a replay's place in the address, so that a link, a reload and Back all come to the same card.

import { copyButton } from "../../components/button.js";
import { msg, say } from "../../language/messages.js";

const COPY = msg("Copy the link to this moment");

/** Safari throws if the address changes as often as a dragged slider does. */
const SHORTEST_GAP = 350;

/**
 * @param {() => string} place The address as it should be now.
 * @param {AbortSignal} signal
 * @returns {() => void} To call when the place has changed.
 */
export function addressKeeper(place, signal) {
  const [path] = location.hash.split("?");
  let [timer, writtenAt] = [0, -SHORTEST_GAP];
  const write = () => {
    if (signal.aborted || location.hash.split("?")[0] !== path || location.hash === place()) return;
    history.replaceState(null, "", place());
    writtenAt = performance.now();
  };
  // Once a link has been followed, it is too late.
  addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && write(), {
    signal,
  });
  return () => {
    clearTimeout(timer);
    timer = setTimeout(write, writtenAt + SHORTEST_GAP - performance.now());
  };
}

/**
 * @param {string} site Fetched beforehand, since a browser lets a page copy only in the instant of a click.
 * @param {() => string} place
 */
export function copyPlaceButton(site, place) {
  return copyButton(say(COPY), () => site + place(), { kind: "round" });
}
