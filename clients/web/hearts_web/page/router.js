// Shows the screen that the address names after its "#".

import { byId, h } from "./browser/dom.js";
import { isReachable, untilReachable, wasOutOfReach, wasUpgraded } from "./browser/gateway.js";
import { errorScreen } from "./screens/error/error.js";
import { offlineScreen } from "./screens/error/offline.js";
import { UnavailableError } from "./sdk.js";

/**
 * @typedef {Record<string, string | undefined>} Params A route's ":name" parts, and those after its "?".
 * @typedef {{show(root: HTMLElement, params: Params, signal: AbortSignal): Promise<void>}} Screen
 * @typedef {Record<string, () => Promise<Screen>>} Routes
 */

/** @type {Routes} */
let routes = {};
let current = new AbortController();

/** @param {Routes} table */
export function route(table) {
  routes = table;
  addEventListener("hashchange", () => redraw());
  redraw();
}

/**
 * @param {string} hash Such as "#/stats".
 * @param {{replace?: boolean}} [options] With `replace`, Back skips the screen that is being left.
 */
export function go(hash, { replace = false } = {}) {
  if (hash === location.hash) redraw();
  else if (replace) location.replace(hash);
  else location.assign(hash);
}

/** @param {string} part As the address has it, where a stray "%" is no escape. */
export function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** The id of the game whose table or replay the address names, if any. */
export function addressedGame() {
  return match(location.hash.slice(1))?.params.id;
}

/**
 * Leaves the screen, and shows the one that the address names afresh.
 * @param {{keepsSettings?: boolean}} [options] The settings belong to no screen, so their dialog can stay open.
 */
export async function redraw({ keepsSettings = false } = {}) {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  const found = match(location.hash.slice(1) || "/");
  if (!found) return go("#/", { replace: true });
  // Modules of two versions must not meet, and between two screens a reload loses nothing.
  if (wasUpgraded() && (await isReachable())) return location.reload();
  const root = h("main", { class: "screen", tabindex: -1 });
  /** @type {Screen | undefined} */
  let screen;
  try {
    screen = await found.load();
    signal.throwIfAborted();
    document.title = "Hearts";
    display(root, keepsSettings);
    scrollTo(0, 0);
    root.focus({ preventScroll: true });
    await screen.show(root, found.params, signal);
  } catch (error) {
    if (!signal.aborted) await recover(error, screen !== undefined, signal);
  }
}

/**
 * A browser remembers that a module failed to load, so only a reload brings that screen back.
 * @param {unknown} error
 * @param {boolean} isLoaded Whether the screen's modules came.
 * @param {AbortSignal} signal
 */
async function recover(error, isLoaded, signal) {
  const isCutOff = (!isLoaded || error instanceof UnavailableError) && !(await isReachable());
  if (isCutOff && !signal.aborted) {
    display(offlineScreen());
    await untilReachable();
  }
  if (signal.aborted) return;
  if (!isLoaded && (wasOutOfReach() || wasUpgraded())) location.reload();
  else if (isCutOff) redraw();
  else display(errorScreen(error, redraw));
}

/** @param {HTMLElement} screen */
function display(screen, keepsSettings = false) {
  for (const dialog of document.querySelectorAll("dialog")) {
    if (!(keepsSettings && dialog.matches(".settings"))) dialog.close();
  }
  byId("app").replaceChildren(screen);
}

/** @param {unknown} error One that no screen can carry on after. */
export function stopAt(error) {
  current.abort();
  display(errorScreen(error, redraw));
}

/**
 * @param {string} address
 * @returns {{load: Routes[string], params: Params} | undefined}
 */
function match(address) {
  const [path = "", query] = address.split("?");
  for (const [pattern, load] of Object.entries(routes)) {
    const found = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`).exec(path);
    if (found)
      return { load, params: { ...Object.fromEntries(new URLSearchParams(query)), ...found.groups } };
  }
  return undefined;
}
