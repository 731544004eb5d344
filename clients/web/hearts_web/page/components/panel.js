/** @import { Child } from "../browser/dom.js" */
import { h } from "../browser/dom.js";

/**
 * A sheet of paper on the pond; in the classic look, a grey window.
 * @param {string} title Empty for none.
 * @param {...Child} children
 */
export function panel(title, ...children) {
  return h(
    "section",
    { class: "panel" },
    title !== "" && h("h2", { class: "panel-title" }, title),
    h("div", { class: "panel-body" }, ...children),
  );
}
