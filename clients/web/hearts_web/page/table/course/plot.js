// The drawing of a game's course: a line for each seat, through its total after each deal.

/** @import { GameView } from "../../sdk.js" */
import { moved, picture, shape } from "../../art/shapes.js";
import { asText } from "../../browser/dom.js";

const [WIDTH, HEIGHT] = [320, 196];
const [RIGHT, TOP, BOTTOM] = [308, 12, 155];
const DIGIT_WIDTH = 7.5;
const [DEAL_ROW, MISTAKE_ROW] = [172, 186];
/** With more deals than this, a mark at every deal would hide the lines. */
const MOST_MARKED_DEALS = 16;
const ROUND_STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000];
/** A circle, a square, a triangle and a diamond, so that no seat is told by its colour alone. */
const SEAT_MARKS = [
  "M-3.4 0a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0-6.8 0",
  "M-3-3h6v6h-6z",
  "M0-4.2l4 7h-8z",
  "M0-4.2l4.2 4.2-4.2 4.2-4.2-4.2z",
];

/**
 * @typedef {object} Marks
 * @property {Map<number, number>} mistakes How many there were, by deal.
 * @property {number} [deal] One to set off from the rest.
 */

/**
 * @param {GameView} view With at least one finished deal.
 * @param {Marks} marks
 * @param {(deal: number) => void} [onPick]
 */
export function plot(view, { mistakes, deal }, onPick) {
  const deals = view.scores.length;
  const rows = [view.totals.map(() => 0), ...view.scores.map(({ totals }) => totals)];
  const target = shownTarget(view);
  const [low, high] = [Math.min(...rows.flat()), Math.max(1, target ?? 0, ...rows.flat())];
  const totalTicks = ticks(low, high, 5);
  const left = 8 + DIGIT_WIDTH * Math.max(...totalTicks.map((total) => `${total}`.length));
  const x = (/** @type {number} */ number) => left + (number / deals) * (RIGHT - left);
  const y = (/** @type {number} */ total) => BOTTOM - ((total - low) / (high - low)) * (BOTTOM - TOP);
  const across = (/** @type {number} */ total, /** @type {string} */ kind) =>
    shape("path", { class: kind, d: `M${left} ${y(total)}H${RIGHT}` });
  const column = (/** @type {number} */ number, /** @type {string} */ kind) =>
    shape("rect", { class: kind, x: x(number - 1), y: 0, width: x(1) - left, height: HEIGHT });
  const isSparse = deals <= MOST_MARKED_DEALS;
  // The player's own line lies on top.
  const seats = [1, 2, 3, 0].map((step) => ((view.seat ?? 0) + step) % 4);

  const drawing = picture(
    "course-plot",
    `0 0 ${WIDTH} ${HEIGHT}`,
    ...(deal !== undefined && deal <= deals ? [column(deal, "course-deal")] : []),
    ...totalTicks.flatMap((total) => [
      across(total, total === 0 ? "course-zero" : "course-grid"),
      label(total, left - 5, y(total), "end"),
    ]),
    ...ticks(1, deals, 12).map((number) => label(number, x(number), DEAL_ROW, "middle")),
    ...(target === undefined ? [] : [across(target, "course-target")]),
    ...seats.map((seat) => {
      const spots = rows.map((totals, number) => `${x(number)} ${y(totals[seat])}`);
      return seatLine(view, seat, spots, spots.slice(isSparse ? 1 : -1));
    }),
    ...view.scores.flatMap(({ moonSeat, totals }, index) =>
      moonSeat === undefined ? [] : [moved(`translate(${x(index + 1)} ${y(totals[moonSeat])})`, moonMark())],
    ),
    ...[...mistakes].map(([number, count]) =>
      moved(`translate(${x(number)} ${MISTAKE_ROW})`, isSparse ? mistakeMark(count) : thinMistakeMark()),
    ),
  );
  drawing.addEventListener("click", ({ clientX }) => {
    const box = drawing.getBoundingClientRect();
    // A deal's stretch ends at its mark, all of which must lead to it.
    const place = ((clientX - box.left) / box.width) * WIDTH - left - (isSparse ? 7 : 0);
    onPick?.(Math.max(1, Math.min(deals, Math.ceil(place / (x(1) - left)))));
  });
  return drawing;
}

/**
 * The total that ends the game. One that nobody came near would flatten the lines.
 * @param {GameView} view
 */
export function shownTarget({ rules, daily, scores }) {
  const highest = Math.max(...scores.flatMap(({ totals }) => totals));
  const target = daily || rules?.deals ? undefined : rules?.targetScore;
  return target !== undefined && target <= Math.max(100, 2 * highest) ? target : undefined;
}

/** What stands for each line and mark in the chart's key. */
export const SAMPLES = {
  seat: (/** @type {GameView} */ view, /** @type {number} */ seat) =>
    sample(seatLine(view, seat, ["-15 0", "15 0"], ["0 0"])),
  target: () => sample(shape("path", { class: "course-target", d: "M-15 0H15" })),
  moon: () => sample(moonMark()),
  mistake: () => sample(mistakeMark(1)),
};

/** @param {SVGElement} content */
function sample(content) {
  return picture("course-sample", "-16 -8 32 16", content);
}

/**
 * Round numbers from one to the other.
 * @param {number} low
 * @param {number} high
 * @param {number} most How many steps there is room for.
 */
function ticks(low, high, most) {
  const step = ROUND_STEPS.find((each) => (high - low) / each <= most) ?? high - low;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/**
 * @param {string | number} value
 * @param {number} x
 * @param {number} y
 * @param {"middle" | "end"} anchor
 */
function label(value, x, y, anchor) {
  const text = shape("text", { x, y, dy: "0.35em", "text-anchor": anchor });
  text.textContent = asText(value);
  return text;
}

/**
 * @param {GameView} view
 * @param {number} seat
 * @param {string[]} spots Each as "x y".
 * @param {string[]} marked
 */
function seatLine(view, seat, spots, marked) {
  const place = (seat - (view.seat ?? 0) + 4) % 4;
  return shape(
    "g",
    { class: "course-seat", "data-place": place },
    shape("polyline", { points: spots.join(" ") }),
    ...marked.map((spot) => shape("path", { d: SEAT_MARKS[place], transform: `translate(${spot})` })),
  );
}

function moonMark() {
  return shape(
    "g",
    { class: "course-moon" },
    shape("circle", { r: 7 }),
    shape("path", { d: "M.5-4.8a4.8 4.8 0 1 0 4.3 6A4.2 4.2 0 0 1 .5-4.8z" }),
  );
}

/** @param {number} count */
function mistakeMark(count) {
  const sign = label(count === 1 ? "!" : count, 0, 0, "middle");
  return shape("g", { class: "course-mistake" }, shape("circle", { r: 7 }), sign);
}

function thinMistakeMark() {
  return shape("path", { class: "course-mistake", d: "M-1-6h2v8h-2zM-1 4h2v2h-2z" });
}
