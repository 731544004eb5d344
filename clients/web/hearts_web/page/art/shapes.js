/** SVG built node by node, since the page's content security policy forbids parsing markup. */

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...SVGElement} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * A drawing that screen readers skip: whoever shows it names it.
 * @param {string} className
 * @param {string} viewBox
 * @param {...SVGElement} children
 */
export function picture(className, viewBox, ...children) {
  return shape("svg", { class: className, viewBox, "aria-hidden": "true" }, ...children);
}

/**
 * @param {string} transform
 * @param {...SVGElement} children
 */
export function moved(transform, ...children) {
  return shape("g", { transform }, ...children);
}

/**
 * @param {string} d
 * @param {string} fill
 */
export function patch(d, fill) {
  return shape("path", { d, fill });
}

/**
 * @param {string} d
 * @param {string} stroke
 * @param {number} width
 */
export function line(d, stroke, width) {
  const round = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return shape("path", { d, fill: "none", stroke, "stroke-width": width, ...round });
}

/**
 * @param {number} cx
 * @param {number} cy
 * @param {number} rx
 * @param {number} ry
 * @param {string} fill
 */
export function oval(cx, cy, rx, ry, fill) {
  return shape("ellipse", { cx, cy, rx, ry, fill });
}

/**
 * @param {number} cx
 * @param {number} cy
 * @param {number} r
 * @param {string} fill
 */
export function dot(cx, cy, r, fill) {
  return shape("circle", { cx, cy, r, fill });
}
