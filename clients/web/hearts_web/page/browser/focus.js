// A browser drops the focus when its element is removed, hidden or disabled, and a screen reader loses its place.

const UNUSABLE = "[hidden], :disabled, dialog:not([open])";

/** From now on, such a focus stays on its element if it can, and otherwise goes to the nearest one around it. */
export function keepFocus() {
  /** @type {HTMLElement[]} The focused element, and those around it from the inside out. */
  let trail = [];
  addEventListener("focusin", (event) => {
    const path = event.composedPath().filter((each) => each instanceof HTMLElement);
    trail = path.slice(0, path.indexOf(document.body));
  });
  new MutationObserver((changes) => {
    const changed = changes.flatMap((change) =>
      change.type === "attributes" ? [change.target] : [...change.removedNodes],
    );
    if (!trail.some((element) => changed.includes(element)) || isFocusUsable()) return;
    // A dialog has nothing around it.
    [...trail, ...document.querySelectorAll("main")].some(takesFocus);
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "disabled"] });
}

/**
 * If `redraw` replaces the focused element, the focus goes to its like.
 * @param {() => void} redraw
 */
export function withSameFocus(redraw) {
  const focused = document.activeElement;
  redraw();
  if (!focused || focused.isConnected) return;
  [...document.querySelectorAll(focused.tagName)].some(
    (other) => other instanceof HTMLElement && identity(other) === identity(focused) && takesFocus(other),
  );
}

/** @param {Element} element One with a "data-key" is known by that, and so are the controls in it. */
function identity(element) {
  const keyed = element.closest("[data-key]");
  const name = element === keyed ? "" : (element.ariaLabel ?? element.textContent);
  return `${keyed?.getAttribute("data-key")} ${name}`;
}

function isFocusUsable() {
  return document.activeElement !== document.body && !document.activeElement?.closest(UNUSABLE);
}

/** @param {HTMLElement} element */
function takesFocus(element) {
  if (!element.isConnected || element.closest(UNUSABLE)) return false;
  // Tab passes over it, and goes on from it.
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  return element === document.activeElement;
}
