import { h } from "../../browser/dom.js";

/** @typedef {[name: string, value: string | number, remark?: string]} Figure */

/**
 * A few big numbers, side by side.
 * @param {...Figure} shown
 */
export function figures(...shown) {
  const tiles = shown.map(([name, value, remark]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, h("b", {}, value), " ", remark && h("small", {}, remark))),
  );
  return h("dl", { class: "figures" }, tiles);
}
