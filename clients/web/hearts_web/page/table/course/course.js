// A game's course: the chart, its key, and the same figures as a table.

/** @import { GameView, ReviewedDecision } from "../../sdk.js" */
import { fill, h } from "../../browser/dom.js";
import { msg, plural, say } from "../../language/messages.js";
import { seatNames } from "../../language/names.js";
import { SHOT_A_MOON } from "../scores/score-sheet.js";
import { plot, SAMPLES, shownTarget } from "./plot.js";

export const COURSE = msg("How the game went");
const TEXT = {
  chart: plural(
    "A chart with the totals after {count} deal. {totals}",
    "A chart with the totals after each of {count} deals. {totals}",
  ),
  total: plural("{name}: {count} point.", "{name}: {count} points."),
  target: msg("Ends at {points}"),
  mistakes: msg("Mistakes ({name})"),
  table: msg("The totals as a table"),
  deal: msg("Deal"),
};

export class Course {
  #view;
  #onPick;
  #chart = h("div", { role: "img" });
  #key = h("div", { class: "course-key" });
  #table = h("div", { class: "course-table", tabindex: 0 });
  #drawn = "";
  element = h(
    "div",
    { class: "course" },
    this.#chart,
    this.#key,
    h("details", {}, h("summary", {}, say(TEXT.table)), this.#table),
  );

  /**
   * @param {GameView} view With at least one finished deal.
   * @param {(deal: number) => void} [onPick] Told of a tap on a deal.
   */
  constructor(view, onPick) {
    this.#view = view;
    this.#onPick = onPick;
    const totals = seatNames(view).map((name, seat) => say(TEXT.total, { name, count: view.totals[seat] }));
    this.#chart.ariaLabel = say(TEXT.chart, { count: view.scores.length, totals: totals.join(" ") });
    this.element.classList.toggle("pickable", Boolean(onPick));
    this.draw();
  }

  /** @param {{seat?: number, mistakes?: ReviewedDecision[], deal?: number}} [state] The mistakes are the seat's. */
  draw({ seat = 0, mistakes = [], deal } = {}) {
    const state = [seat, mistakes.length, deal].join();
    if (this.#drawn === state) return;
    this.#drawn = state;
    const [view, names] = [this.#view, seatNames(this.#view)];
    /** @type {Map<number, number>} */
    const counts = new Map();
    for (const mistake of mistakes) counts.set(mistake.deal, (counts.get(mistake.deal) ?? 0) + 1);
    const whose = counts.size > 0 && say(TEXT.mistakes, { name: names[seat] });
    const target = shownTarget(view);
    fill(this.#chart, plot(view, { mistakes: counts, ...(deal && { deal }) }, this.#onPick));
    fill(
      this.#key,
      names.map((name, each) => keyEntry(SAMPLES.seat(view, each), name)),
      target !== undefined && keyEntry(SAMPLES.target(), say(TEXT.target, { points: target })),
      view.scores.some(({ moonSeat }) => moonSeat !== undefined) &&
        keyEntry(SAMPLES.moon(), say(SHOT_A_MOON)),
      whose && keyEntry(SAMPLES.mistake(), whose),
    );
    fill(this.#table, totalsTable(view, counts, whose));
  }
}

/**
 * @param {SVGElement} sample
 * @param {string} meaning
 */
function keyEntry(sample, meaning) {
  return h("span", {}, sample, h("bdi", {}, meaning));
}

/**
 * @param {GameView} view
 * @param {Map<number, number>} mistakes By deal.
 * @param {string | false} whose The heading of their column, if there are any.
 */
function totalsTable(view, mistakes, whose) {
  const heading = (/** @type {string} */ name, shown = name) =>
    h("th", { scope: "col", title: name, "aria-label": name }, h("bdi", {}, shown));
  const moon = () => h("span", { role: "img", "aria-label": say(SHOT_A_MOON) }, SAMPLES.moon());
  const rows = view.scores.map(({ number, totals, moonSeat }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, number),
      totals.map((total, seat) => h("td", {}, seat === moonSeat && moon(), total)),
      whose && h("td", {}, mistakes.get(number) ?? 0),
    ),
  );
  const head = [
    heading(say(TEXT.deal), "#"),
    ...seatNames(view).map((name) => heading(name)),
    whose && heading(whose, "!"),
  ];
  return h(
    "table",
    { class: "data-table", "aria-label": say(COURSE) },
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, rows),
  );
}
