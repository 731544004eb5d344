/** Hops the frog, Pip the duckling, Shelly the turtle, and a person. Each is drawn in a 100-unit square. */

import { dot, line, moved, oval, patch, picture } from "./shapes.js";

/** @typedef {"hops" | "pip" | "shelly" | "person"} Who */
/** @typedef {"calm" | "happy" | "worried" | "talking"} Mood */

const INK = "#25332f";
const MOUTH = "#7c2d3a";
const BLUSH = "#f59b8c";

/**
 * @param {Mood} mood
 * @param {number} apart from the middle of the face
 * @param {number} y
 */
function eyes(mood, apart, y) {
  return [-1, 1].flatMap((side) => {
    const x = 50 + side * apart;
    if (mood === "happy") return [line(`M${x - 5} ${y + 2}q5-8 10 0`, INK, 3.2)];
    const eye = [oval(x, y, 4.6, 5.4, INK), dot(x + 1.5, y - 2, 1.7, "#fff")];
    if (mood !== "worried") return eye;
    return [...eye, line(`M${x + side * 6} ${y - 7}l${-side * 9} -4`, INK, 2.2)];
  });
}

/**
 * @param {Mood} mood
 * @param {number} half its width
 * @param {number} y
 */
function mouth(mood, half, y) {
  const across = `M${50 - half} ${y}`;
  switch (mood) {
    case "calm":
      return [line(`${across}q${half} ${4 + half / 2} ${2 * half} 0`, INK, 2.8)];
    case "worried":
      return [line(`M${50 - half * 0.7} ${y + 5}q${half * 0.7} -6 ${half * 1.4} 0`, INK, 2.8)];
    case "talking":
      return [
        patch(
          `M${50 - half * 0.8} ${y}q${half * 0.8} 4 ${half * 1.6} 0a${half * 0.8} 10 0 0 1 ${-half * 1.6} 0`,
          MOUTH,
        ),
        oval(50, y + 7.4, half * 0.35, 2.2, BLUSH),
      ];
    case "happy":
      return [
        patch(`M${50 - half} ${y - 1}h${2 * half}a${half} 12 0 0 1 ${-2 * half} 0`, MOUTH),
        oval(50, y + 7.8, half * 0.45, 3, BLUSH),
      ];
  }
}

/**
 * @param {number} apart
 * @param {number} y
 */
const cheeks = (apart, y) => [oval(50 - apart, y, 5.5, 3.6, BLUSH), oval(50 + apart, y, 5.5, 3.6, BLUSH)];

/** @param {Mood} mood */
function beak(mood) {
  const gape = { calm: 0, worried: 0, talking: 6, happy: 5 }[mood];
  const upper = mood === "worried" ? "M37 63Q50 47 63 63 50 59 37 63Z" : "M36 59Q50 48 64 59 50 67 36 59Z";
  return [
    patch(`M39 60a11 ${8 + gape} 0 0 0 22 0Z`, "#dd6f1e"),
    patch(`M42 60a8 ${gape * 1.8} 0 0 0 16 0Z`, MOUTH),
    patch(upper, "#f7902f"),
  ];
}

/** @type {Record<Who, (mood: Mood) => SVGElement[]>} */
const HEADS = {
  hops: (mood) => [
    ...[dot(31, 32, 15, "#62b84f"), dot(69, 32, 15, "#62b84f"), oval(50, 56, 38, 25, "#62b84f")],
    ...[dot(31, 32, 10.5, "#fff"), dot(69, 32, 10.5, "#fff")],
    ...eyes(mood, 18.5, 33),
    ...[dot(46, 49, 1.2, "#2f7a3a"), dot(54, 49, 1.2, "#2f7a3a")],
    ...cheeks(27, 58),
    ...mouth(mood, 17, 58),
  ],
  pip: (mood) => [
    patch("M46 25Q36 18 39 12 46 14 49 20 48 9 55 7 58 14 55 21 60 15 65 17 63 24 55 26Z", "#f8c12f"),
    oval(50, 51, 31, 29, "#ffd64a"),
    ...eyes(mood, 14, 46),
    ...cheeks(22, 58),
    ...beak(mood),
  ],
  shelly: (mood) => [
    oval(50, 53, 28, 26, "#74cbb4"),
    ...[oval(44, 33, 3.4, 2.2, "#4fb09a"), oval(53, 31.5, 2.4, 1.7, "#4fb09a")],
    ...eyes(mood, 12.5, 51),
    ...cheeks(19.5, 62),
    ...mouth(mood, 8, 63),
    ...[0, 72, 144, 216, 288].map((turn) => moved(`rotate(${turn} 70 33)`, dot(70, 27.5, 4.4, "#fff"))),
    dot(70, 33, 3.4, "#f8c12f"),
  ],
  person: (mood) => [
    ...[dot(23, 55, 5.5, "#dba377"), dot(77, 55, 5.5, "#dba377"), oval(50, 52, 27, 27, "#e9b68c")],
    ...eyes(mood, 11.5, 53),
    ...cheeks(18.5, 63),
    ...mouth(mood, 8, 65),
    patch("M25 34C25 6 75 6 75 34L85 42Q50 35 15 42Z", "#3f7fb0"),
    line("M27 31Q50 26 73 31", "#fdf3dc", 3.4),
  ],
};

/** @param {string} fill */
const shoulders = (fill) => patch("M22 91.4C26 66 74 66 78 91.4A50 50 0 0 1 22 91.4Z", fill);

/** @param {number} y */
export const bowTie = (y) => [
  patch(`M50 ${y}l-13-6q-3 6 0 12ZM50 ${y}l13-6q3 6 0 12Z`, "#d8433f"),
  dot(50, y, 3.4, "#b22f30"),
];

/** @type {Record<Who, () => SVGElement[]>} */
const BUSTS = {
  hops: () => [
    dot(50, 50, 50, "#e3f3c8"),
    shoulders("#4da043"),
    oval(50, 88, 15, 11.5, "#f4f7cf"),
    ...bowTie(86),
  ],
  pip: () => [dot(50, 50, 50, "#c5e6f5"), shoulders("#f8c12f"), patch("M30 75H70L50 94Z", "#3f7fb0")],
  shelly: () => [
    dot(50, 50, 50, "#fde0cf"),
    patch("M10 80C2 22 98 22 90 80A50 50 0 0 1 10 80Z", "#a9693c"),
    line("M12 62 24 66M88 62 76 66M16 84 28 75M84 84 72 75", "#d89c5f", 2.6),
    shoulders("#f5d98b"),
    line("M33 88H67M50 80V98", "#d9b35c", 2),
  ],
  person: () => [dot(50, 50, 50, "#e8def7"), shoulders("#e2695a")],
};

/**
 * A head alone, for scenes that give it a body of their own.
 * @param {Who} who
 * @param {Mood} mood
 */
export function head(who, mood) {
  return HEADS[who](mood);
}

/**
 * A round portrait that fills its parent's width.
 * @param {Who} who
 * @param {Mood} [mood]
 */
export function portrait(who, mood = "calm") {
  return picture("portrait-art", "0 0 100 100", ...BUSTS[who](), ...head(who, mood));
}

/**
 * @param {number} points In a trick.
 * @returns {Mood}
 */
export function moodOnTaking(points) {
  if (points === 0) return "calm";
  return points > 0 ? "worried" : "happy";
}
