// Shows the screen that the address names after its "#".

import { byId, h } from "./browser/dom.js";
import { errorScreen } from "./screens/error/error.js";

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
  addEventListener("hashchange", redraw);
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

/** Leaves the screen, and shows the one that the address names afresh. */
export async function redraw() {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  const found = match(location.hash.slice(1) || "/");
  if (!found) return go("#/", { replace: true });
  const root = h("main", { class: "screen", tabindex: -1 });
  try {
    const screen = await found.load();
    signal.throwIfAborted();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    document.title = "Hearts";
    byId("app").replaceChildren(root);
    scrollTo(0, 0);
    root.focus({ preventScroll: true });
    await screen.show(root, found.params, signal);
  } catch (error) {
    if (!signal.aborted) byId("app").replaceChildren(errorScreen(error, redraw));
  }
}

/** @param {unknown} error One that no screen can carry on after. */
export function stopAt(error) {
  current.abort();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("app").replaceChildren(errorScreen(error, redraw));
}

/** @param {string} address */
function match(address) {
  const [path = "", query] = address.split("?");
  for (const [pattern, load] of Object.entries(routes)) {
    const found = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`).exec(path);
    if (found)
      return { load, params: { ...Object.fromEntries(new URLSearchParams(query)), ...found.groups } };
  }
  return undefined;
}
