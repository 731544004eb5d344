/** Jacks, queens and kings. One end is drawn, and the card turns it about to make the other. */

import { pip } from "./pips.js";
import { dot, line, moved, oval, patch } from "./shapes.js";

const INK = "var(--court-ink)";
const GOLD = "var(--court-gold)";
const SKIN = "var(--court-skin)";
const HAIR = "var(--court-hair)";
const ROBE = "var(--court-robe)";
const TRIM = "var(--court-trim)";
const LIPS = "var(--court-lips)";
const LINEN = "var(--court-linen)";

/** The panel behind both ends, cut away for the two corner indices. */
const PANEL =
  "M36 6H89q5 0 5 5V72q0 5-5 5H74q-5 0-5 5v47q0 5-5 5H11q-5 0-5-5V68q0-5 5-5H26q5 0 5-5V11q0-5 5-5Z";

const robe = () => [
  patch("M-52 76.5Q-50 66-27 65C-25 55-16 52-7 51H7C20 52 32 54 35 64.5Z", ROBE),
  patch("M-13 52.5 0 69 13 52.5 7 50H-7Z", TRIM),
  patch("M-5 44H5V52L0 59-5 52Z", SKIN),
];

const face = () => [
  oval(0, 37, 11, 12.5, SKIN),
  oval(-6.8, 40.5, 2.4, 1.6, "var(--court-blush)"),
  oval(6.8, 40.5, 2.4, 1.6, "var(--court-blush)"),
];

const eyes = () => [oval(-4.4, 36, 1.4, 1.8, INK), oval(4.4, 36, 1.4, 1.8, INK)];

const tresses = () =>
  patch("M0 20C-17 20-16 36-18 44-21 53-13 58-6 55H6C13 58 21 53 18 44 16 36 17 20 0 20Z", HAIR);

const parting = () => patch("M-12.5 37C-14 18 14 18 12.5 37Q4 34 0 27.5-4 34-12.5 37Z", HAIR);

const jack = () => [
  line("M25 60V22", GOLD, 2),
  patch("M25 10Q31 20 25 26 19 20 25 10Z", TRIM),
  patch("M-13 28H13L15 44Q13 49 7 47H-7Q-13 49-15 44Z", HAIR),
  ...robe(),
  patch("M-6 49 0 54-6 59-12 52ZM6 49 0 54 6 59 12 52Z", LINEN),
  ...face(),
  ...eyes(),
  line("M-3 43Q1 45.5 4 42.2", INK, 1.2),
  patch("M-12 35V27H12V34Q8 32 6 29-2 34-12 35Z", HAIR),
  patch("M-6 22C-18 22-24 16-23 9-14 9-7 13-6 22Z", GOLD),
  patch("M-14 28C-19 17 0 12 12 17 20 20 18 26 13 27Z", ROBE),
  line("M-13 27.5 13 26", TRIM, 3.4),
  dot(-8, 26.5, 2.4, GOLD),
];

const queen = () => [
  line("M26 60Q24 50 26 40", "var(--court-stem)", 1.6),
  ...[0, 72, 144, 216, 288].map((turn) => moved(`rotate(${turn} 26 36)`, dot(26, 32.5, 2.8, TRIM))),
  dot(26, 36, 2.1, GOLD),
  tresses(),
  ...robe(),
  ...face(),
  ...eyes(),
  line("M-5.4 35-7.2 34M5.4 35 7.2 34", INK, 0.9),
  patch("M-3.2 43Q0 42 3.2 43 0 47.5-3.2 43Z", LIPS),
  parting(),
  patch("M-10 25-13.5 15-6 19 0 11.5 6 19 13.5 15 10 25Q0 22-10 25Z", GOLD),
  ...[dot(-13.5, 14.5, 1.8, TRIM), dot(0, 11, 1.8, TRIM), dot(13.5, 14.5, 1.8, TRIM)],
  dot(0, 60, 2.2, GOLD),
];

const king = () => [
  patch("M23.5 50V18L26 12 28.5 18V50Z", "var(--court-steel)"),
  patch("M-13 26H13L16 44Q15 49 8 48H-8Q-15 49-16 44Z", HAIR),
  ...robe(),
  line("M21 49H31M26 49V58", GOLD, 2.6),
  line("M-16 55Q-10 63 0 64 10 63 16 55", LINEN, 6),
  ...[dot(-13, 58, 0.9, INK), dot(13, 58, 0.9, INK), dot(-6, 63, 0.9, INK), dot(6, 63, 0.9, INK)],
  ...face(),
  patch("M-11.5 38Q-8 44 0 41 8 44 11.5 38C14 50 6 57 0 60-6 57-14 50-11.5 38Z", HAIR),
  patch("M-3.2 45.2H3.2Q0 50-3.2 45.2Z", LIPS),
  ...eyes(),
  line("M-7 32.5-2.5 32M7 32.5 2.5 32", HAIR, 1.6),
  patch("M-12.5 28-15.5 12-7.5 19 0 9.5 7.5 19 15.5 12 12.5 28Z", GOLD),
  line("M-12 27H12", TRIM, 3),
  dot(0, 20, 2, ROBE),
];

/** She has a drawing of her own, so that she is known from across the table. */
const queenOfSpades = () => [
  patch("M-4 56C-16 56-24 46-25 33L-17 38 0 44 17 38 25 33C24 46 16 56 4 56Z", TRIM),
  tresses(),
  ...robe(),
  oval(0, 37, 10.5, 12.5, SKIN),
  patch("M-8.2 35Q-4 34.2-2 37.5-7 39.5-8.2 35ZM8.2 35Q4 34.2 2 37.5 7 39.5 8.2 35Z", INK),
  patch("M-3.8 43.5Q-1.5 42 0 43 2 41.7 4.4 42.5 0 48.5-3.8 43.5Z", LIPS),
  dot(6.2, 41, 0.6, INK),
  patch("M-12.5 39C-15 18 15 18 12.5 39Q10 28 5 27.5L0 31.5-5 27.5Q-10 28-12.5 39Z", HAIR),
  line("M-7.8 31.8-2.2 34.2M7.8 31.8 2.2 34.2", INK, 1),
  patch("M-10.5 26-16 12-8 18.5-5 16 0 20 5 16 8 18.5 16 12 10.5 26Q0 22.5-10.5 26Z", GOLD),
  pip("S", 0, 14.5, 12, GOLD),
  dot(0, 60, 2.2, GOLD),
  patch("M26 11l1 3 3 1-3 1-1 3-1-3-3-1 3-1Z", GOLD),
  dot(29, 25, 0.9, GOLD),
  dot(-22, 23, 0.9, GOLD),
];

/** @type {Record<string, () => SVGElement[]>} */
const FIGURES = { J: jack, Q: queen, K: king, QS: queenOfSpades };

/**
 * @param {string} rank "J", "Q" or "K"
 * @param {string} suit
 */
export function court(rank, suit) {
  const figure = FIGURES[rank + suit] ?? FIGURES[rank] ?? jack;
  const end = () => moved("translate(59 0)", ...figure());
  return [
    patch(PANEL, "var(--court-panel)"),
    end(),
    moved("rotate(180 50 70)", end()),
    line("M8 76 92 64", GOLD, 3),
    dot(50, 70, 7.5, GOLD),
    dot(50, 70, 6, LINEN),
    pip(suit, 50, 70, 8),
  ];
}
