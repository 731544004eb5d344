/** The pond where the three friends play, and the moon that they shoot. */

import { bowTie, head } from "./characters.js";
import { pip } from "./pips.js";
import { dot, line, moved, oval, patch, picture, shape } from "./shapes.js";

/**
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function lilyPad(x, y, size) {
  const leaf = "M0 0 31 9.4A50 12 0 1 0 14 11.5Z";
  return moved(
    `translate(${x} ${y}) scale(${size})`,
    moved("translate(0 2.5)", patch(leaf, "#2c7d57")),
    patch(leaf, "#48a566"),
  );
}

/**
 * @param {number} x
 * @param {number} y
 */
function waterLily(x, y) {
  /** @type {(fill: string) => (turn: number) => SVGElement} */
  const petal = (fill) => (turn) => moved(`rotate(${turn})`, patch("M0 0Q-9-11 0-22 9-11 0 0Z", fill));
  return moved(
    `translate(${x} ${y})`,
    ...[-72, 72, -24, 24].map(petal("#f29bb0")),
    ...[-48, 48, 0].map(petal("#fdd3dc")),
    oval(0, -2, 4.5, 3, "#f8c12f"),
  );
}

/**
 * @param {number} x
 * @param {number} lean 1 to the right, -1 to the left
 */
function bulrushes(x, lean) {
  return moved(
    `translate(${x} 176) scale(${lean} 1)`,
    oval(2, 0, 28, 4, "#ffffff30"),
    patch("M-8 0Q-12-44-32-70-16-36-14 0ZM8 0Q14-40 36-58 20-30 14 0ZM-2 0Q-2-40 12-72 4-36 4 0Z", "#3c9460"),
    line("M-4 0Q-4-60-10-116M6 0Q10-50 22-94", "#2c7d57", 2.4),
    line("M-7.2-86-9.2-108M16.2-71 20.4-88", "#96592f", 8),
  );
}

/**
 * A small fan of cards, held at a point.
 * @param {number} x
 * @param {number} y
 * @param {string} suits
 */
function fan(x, y, suits) {
  const cards = [...suits].map((suit, place) =>
    moved(
      `rotate(${(place - 1) * 26})`,
      shape("rect", { x: -9, y: -30, width: 18, height: 26, rx: 2.5, fill: "#fffdf6", stroke: "#d5c9ae" }),
      pip(suit, 0, -19, 10, "HD".includes(suit) ? "#d23a3a" : "#25332f"),
    ),
  );
  return moved(`translate(${x} ${y})`, ...cards);
}

const hops = () => [
  ...[oval(17, 112, 15, 17, "#4da043"), oval(83, 112, 15, 17, "#4da043"), oval(50, 100, 30, 31, "#58ad49")],
  oval(50, 105, 19, 23, "#f4f7cf"),
  line("M24 128H4M24 128 8 133M76 128H96M76 128 92 133", "#62b84f", 6),
  ...head("hops", "happy"),
  ...bowTie(85),
  line("M26 90Q26 106 40 110M74 90Q92 94 100 82", "#62b84f", 8),
  moved("rotate(18 102 82)", fan(102, 84, "CHS")),
  dot(101, 81, 5.5, "#62b84f"),
];

const duckling = () => [
  patch("M-4 74Q10 86 30 76H70C92 86 88 112 68 114H22C2 110-6 92-4 74Z", "#f8c12f"),
  patch("M32 75H68L52 92Z", "#3f7fb0"),
  ...head("pip", "calm"),
  moved("rotate(24 80 104)", fan(80, 104, "DSH")),
  patch("M16 90Q40 88 52 98 40 112 24 104Z", "#ffd64a"),
  oval(78, 102, 8, 5.5, "#ffd64a"),
];

const turtle = () => [
  ...[oval(112, 108, 12, 8, "#5fbba3"), oval(62, 110, 12, 8, "#5fbba3")],
  patch("M42 102C40 36 130 36 128 102Z", "#a9693c"),
  line("M78 68 96 66 106 80 98 94H80L72 81ZM96 66 100 57M106 80 121 77M98 94 102 101", "#d89c5f", 2.6),
  line("M42 102H128", "#f5d98b", 8),
  moved("translate(-8 14)", ...head("shelly", "calm")),
  moved("rotate(-24 16 112)", fan(16, 112, "HCD")),
  oval(20, 109, 9, 6, "#5fbba3"),
];

/** A scene 640 by 220 on a clear ground. The friends keep to its middle 400, so its sides may be cropped. */
export function pondScene() {
  return picture(
    "scene-art",
    "0 0 640 220",
    dot(320, 108, 98, "#fff3c81f"),
    dot(320, 108, 82, "#ffe3a0"),
    oval(320, 180, 312, 38, "#62bdc0"),
    oval(320, 180, 270, 29, "#7fd0cd"),
    bulrushes(78, 1),
    bulrushes(566, -1),
    line("M132 181q48 12 104 0M250 204h26M388 203h40M440 203h10M60 190h26", "#ffffffa0", 2.2),
    lilyPad(320, 182, 1.5),
    oval(462, 177, 66, 11, "#9aa7a2"),
    oval(462, 173, 62, 9, "#bcc6bf"),
    moved("translate(146 80) scale(.88)", ...duckling()),
    moved("translate(406 74) scale(.88)", ...turtle()),
    moved("translate(266 40) scale(1.08)", ...hops()),
    lilyPad(128, 198, 0.55),
    waterLily(124, 198),
    lilyPad(524, 198, 0.42),
    moved("rotate(-16 226 56)", pip("H", 226, 56, 18, "#ee7d78")),
    moved("rotate(14 424 46)", pip("H", 424, 46, 13, "#ee7d78")),
  );
}

/** A full moon, pleased to have been shot. */
export function moon() {
  const sparkle = "l1.5 4.5 4.5 1.5-4.5 1.5-1.5 4.5-1.5-4.5-4.5-1.5 4.5-1.5Z";
  return picture(
    "moon-art",
    "0 0 100 100",
    dot(50, 50, 48, "#ffe9a326"),
    dot(50, 50, 42, "#ffe9a344"),
    dot(50, 50, 35, "#f3cf6b"),
    dot(48, 48, 32, "#ffeaa6"),
    ...[dot(38, 28, 5, "#f6d97f"), dot(63, 31, 3.4, "#f6d97f"), dot(60, 71, 4, "#f6d97f")],
    line("M32 48q5-7 10 0M56 48q5-7 10 0M41 58q8 8 16 0", "#6b4a1d", 2.6),
    ...[oval(30, 56, 5, 3.2, "#f8b39a"), oval(68, 56, 5, 3.2, "#f8b39a")],
    patch(`M88 6${sparkle}M9 76${sparkle}`, "#ffdf80"),
  );
}
