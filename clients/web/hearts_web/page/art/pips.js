/** The four suits and the thirteen ranks as paths, so that no card depends on a font. */

import { line, moved, patch } from "./shapes.js";

/** Each fills a 20-unit square about the origin. @type {Record<string, string>} */
const SUITS = {
  C: "M0-10a4.7 4.7 0 0 1 3.7 7.6A4.7 4.7 0 1 1 1.1 4.4Q1.5 8 4 10H-4Q-1.5 8-1.1 4.4A4.7 4.7 0 1 1-3.7-2.4 4.7 4.7 0 0 1 0-10Z",
  D: "M0-10.5Q3.6-4.6 8.4 0 3.6 4.6 0 10.5-3.6 4.6-8.4 0-3.6-4.6 0-10.5Z",
  S: "M0-10.5C2.5-6 9.2-3 9.2 2.2 9.2 7 3.6 8 1.1 4.6Q1.5 8 4 10H-4Q-1.5 8-1.1 4.6C-3.6 8-9.2 7-9.2 2.2-9.2-3-2.5-6 0-10.5Z",
  H: "M0 10C-2.5 5.5-9.6 1.5-9.6-4-9.6-10-2-11.2 0-5.2 2-11.2 9.6-10 9.6-4 9.6 1.5 2.5 5.5 0 10Z",
};

/** Pen strokes in a box 14 wide and 22 high. @type {Record<string, string>} */
const RANKS = {
  2: "M.5 5.5C1-2 13.5-2 13.5 6 13.5 12 3 15 .5 22H14",
  3: "M1 0H13L6 8.5C17 8 16 22 6.5 22Q2 22 .3 18.5",
  4: "M10.5 22V0L-.5 15.5H15",
  5: "M12.5 0H2.5L1.2 10C7 6 14 8.5 14 15 14 23 3 24 .3 18.5",
  6: "M11.5.3C4-1 0 6 0 15A7 7 0 1 0 0 14.9",
  7: "M0 0H14Q6.5 10 5 22",
  8: "M7 10a5.7 5 0 1 1 .01 0ZM7 10a7 6 0 1 0 .01 0Z",
  9: "M2.5 21.7C10 23 14 16 14 7A7 7 0 1 0 14 7.1",
  T: "M-2.5 2.5 .3 0V22M7 6.5C7-2.2 16.5-2.2 16.5 6.5V15.5C16.5 24.2 7 24.2 7 15.5Z",
  J: "M6 0H12.5V15.5C12.5 24 1 24 .8 16.5",
  Q: "M-.5 9C-.5-3 14.5-3 14.5 9V12.5C14.5 24.5-.5 24.5-.5 12.5ZM8 15.5 15.5 23.5",
  K: "M1 0V22M13.5 0 1 13.5M5.5 9 14.5 22",
  A: "M-.5 22 7 0 14.5 22M2 15.5H12",
};

/**
 * One suit mark, centred on a point.
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} [fill]
 */
export function pip(suit, x, y, size, fill = "currentColor") {
  return moved(`translate(${x} ${y}) scale(${size / 20})`, patch(SUITS[suit] ?? "", fill));
}

/**
 * A card's top-left corner.
 * @param {string} rank
 * @param {string} suit
 */
export function cornerIndex(rank, suit) {
  return [
    moved("translate(8.5 10)", line(RANKS[rank] ?? "", "currentColor", 4.3)),
    pip(suit, 15.5, 47.5, 17.5),
  ];
}
