// Builds elements. Text only ever becomes a text node, so no name can be markup.

/**
 * @typedef {Node | string | number | false | null | undefined} Part
 * @typedef {Part | Part[]} Child
 * @typedef {Record<string, string | number | boolean | undefined | ((event: never) => unknown)>} Attributes
 */

/**
 * `h("a", {href: "#/", onclick: leave}, "Home")`. Attributes and children that are false or undefined are left
 * out, except that "aria-" attributes spell out "false". "--name" sets a CSS variable.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    if (typeof value === "function")
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (typeof value !== "boolean" || name.startsWith("aria-"))
      element.setAttribute(name, String(value));
    else element.toggleAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const parts = children.flat().filter((part) => part !== false && part !== null && part !== undefined);
  element.replaceChildren(...parts.map((part) => (part instanceof Node ? part : asText(part))));
}

/**
 * A number gets a real minus sign, since a screen reader may pass over a hyphen.
 * @param {string | number} value
 */
export function asText(value) {
  return typeof value === "number" ? String(value).replace("-", "−") : value;
}

/** @param {string} id One of those in index.html. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The open dialog that lies over any others. Everything outside it is inert. */
export function topDialog() {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}
