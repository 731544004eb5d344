/** Card faces and backs, 100 by 140 units. Their colours are in art.css. */

import { court } from "./courts.js";
import { cornerIndex, pip } from "./pips.js";
import { dot, line, moved, picture, shape } from "./shapes.js";

const [LEFT, MIDDLE, RIGHT] = [39, 50, 61];

/** @typedef {[x: number, y: number]} Spot */

/**
 * @param {...number} heights
 * @returns {Spot[]}
 */
const pairs = (...heights) => heights.flatMap((y) => [LEFT, RIGHT].map((x) => /** @type {Spot} */ ([x, y])));

/**
 * @param {...number} heights
 * @returns {Spot[]}
 */
const singles = (...heights) => heights.map((y) => [MIDDLE, y]);

/** @type {Record<string, {size: number, spots: Spot[]}>} */
const LAYOUTS = {
  A: { size: 46, spots: singles(70) },
  2: { size: 27, spots: singles(38, 102) },
  3: { size: 27, spots: singles(33, 70, 107) },
  4: { size: 21, spots: pairs(27, 113) },
  5: { size: 21, spots: [...pairs(27, 113), ...singles(70)] },
  6: { size: 21, spots: pairs(27, 70, 113) },
  7: { size: 19, spots: [...pairs(25, 70, 115), ...singles(47.5)] },
  8: { size: 19, spots: [...pairs(25, 70, 115), ...singles(47.5, 92.5)] },
  9: { size: 17, spots: [...pairs(21, 52, 88, 119), ...singles(70)] },
  T: { size: 16.5, spots: [...pairs(20, 55, 85, 120), ...singles(37.5, 102.5)] },
};

const paper = () => shape("rect", { class: "card-paper", x: 0.5, y: 0.5, width: 99, height: 139, rx: 9 });

/**
 * @param {string} rank
 * @param {string} suit
 */
function middle(rank, suit) {
  const layout = LAYOUTS[rank];
  if (!layout) return court(rank, suit);
  return layout.spots.map(([x, y]) =>
    y > 70 ? moved(`rotate(180 ${x} ${y})`, pip(suit, x, y, layout.size)) : pip(suit, x, y, layout.size),
  );
}

/**
 * A card that fills its parent's width.
 * @param {string} code as the API writes it: "QS", "TH"
 */
export function cardFace(code) {
  const [rank = "", suit = ""] = code;
  return picture(
    `card-art suit-${suit} face-${code}`,
    "0 0 100 140",
    paper(),
    ...middle(rank, suit),
    ...cornerIndex(rank, suit),
    moved("rotate(180 50 70)", ...cornerIndex(rank, suit)),
  );
}

/**
 * A card cut down to its index, 5:8, for where a whole face would be too small to read.
 * @param {string} code
 */
export function cardTile(code) {
  const [rank = "", suit = ""] = code;
  return picture(
    `card-art card-tile suit-${suit} face-${code}`,
    "-3.5 2 38 60.8",
    shape("rect", { class: "card-paper", x: -3, y: 2.5, width: 37, height: 59.8, rx: 6 }),
    ...cornerIndex(rank, suit),
  );
}

export function cardBack() {
  const ripples = [];
  for (let row = 0; row < 11; row++) {
    const [x, count] = row % 2 ? [20, 5] : [14, 6];
    ripples.push(`M${x} ${17 + row * 10.2}${"q6 8 12 0".repeat(count)}`);
  }
  return picture(
    "card-art",
    "0 0 100 140",
    paper(),
    shape("rect", { x: 6, y: 6, width: 88, height: 128, rx: 5, fill: "var(--back-ground)" }),
    line(ripples.join(""), "var(--back-pattern)", 1.6),
    dot(50, 70, 24, "var(--back-ground)"),
    dot(50, 70, 20, "var(--card-paper)"),
    pip("H", 50, 71, 23, "var(--card-red)"),
  );
}

/**
 * A suit mark the size of the text around it.
 * @param {string} suit "C", "D", "S" or "H"
 */
export function suitIcon(suit) {
  return picture(`suit-icon suit-${suit}`, "-11 -11 22 22", pip(suit, 0, 0, 20));
}
