/** @import { Child } from "../browser/dom.js" */
import { portrait } from "../art/characters.js";
import { h } from "../browser/dom.js";
import { panel } from "./panel.js";

/**
 * Stands in for a screen's content, when there is none to show.
 * @param {string} sentence Why not.
 * @param {...Child} waysOn
 */
export function hopsSays(sentence, ...waysOn) {
  const hops = h("div", { class: "avatar" }, portrait("hops", "talking"));
  const said = h("div", { class: "remark" }, hops, h("p", { role: "alert" }, sentence));
  return h("div", { class: "column" }, panel("", said, ...waysOn));
}
