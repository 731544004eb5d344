/** @import { GameView } from "../../sdk.js" */
/** @import { Child } from "../../browser/dom.js" */
import { dealNumber, isDuplicate } from "../../api/view.js";
import { moon } from "../../art/scenery.js";
import { h } from "../../browser/dom.js";
import { msg, plural, say } from "../../language/messages.js";
import { seatNames } from "../../language/names.js";

export const SCORE_SHEET = msg("Score sheet");
export const SHOT_A_MOON = msg("Shot the moon");
const TEXT = {
  deal: msg("Deal"),
  total: msg("Total"),
  before: msg("Before this deal"),
  target: plural("At {count} point the lowest total wins.", "At {count} points the lowest total wins."),
  deals: plural("After {count} deal the lowest total wins.", "After {count} deals the lowest total wins."),
};

/**
 * A line for each finished deal, and a faint one for the deal under way, which is not yet added in.
 * @param {GameView} view
 */
export function scoreSheet(view) {
  const { deal, scores } = view;
  const lines = scores.map((score) => scoreLine(dealNumber(view, score.number), score));
  if (deal && deal.number > scores.length && !view.outcome) {
    lines.push(scoreLine(dealNumber(view, deal.number), deal));
    lines.at(-1)?.classList.add("under-way");
  }
  const sheet = scoreTable(view, lines);
  sheet.tabIndex = 0;
  requestAnimationFrame(() => sheet.scrollTo(0, sheet.scrollHeight));
  const { targetScore = 0, deals } = view.rules ?? {};
  const end = say(deals ? TEXT.deals : TEXT.target, { count: deals ?? targetScore });
  return [sheet, !isDuplicate(view) && !view.outcome && h("p", { class: "soft" }, end)];
}

/**
 * The lines, between the seats' names and their totals.
 * @param {GameView} view
 * @param {HTMLElement[]} lines
 * @returns {HTMLElement}
 */
export function scoreTable(view, lines) {
  const { scores, totals, origin } = view;
  const earlier = h("span", { role: "img", "aria-label": say(TEXT.before), title: say(TEXT.before) }, "…");
  const before = origin && origin.dealsPlayed > 0 && scoreLine(earlier, { points: origin.totals });
  const names = seatNames(view).map((name) => h("th", { scope: "col", title: name }, h("bdi", {}, name)));
  const lowest = scores.length > 0 && !isDuplicate(view) ? Math.min(...totals) : undefined;
  const sums = totals.map((total) => h("td", {}, h("span", { class: total === lowest && "lowest" }, total)));
  const table = h(
    "table",
    { "aria-label": say(SCORE_SHEET) },
    h("thead", {}, h("tr", {}, h("th", { scope: "col", "aria-label": say(TEXT.deal) }, "#"), names)),
    h("tbody", {}, before, lines),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row", "aria-label": say(TEXT.total) }, "="), sums)),
  );
  return h("div", { class: "score-sheet" }, table);
}

/**
 * @param {Child} heading
 * @param {{points: (number | string)[], moonSeat?: number}} score
 * @returns {HTMLElement}
 */
export function scoreLine(heading, { points, moonSeat }) {
  const label = say(SHOT_A_MOON);
  const shot = () => h("span", { class: "shot", role: "img", "aria-label": label, title: label }, moon());
  const cells = points.map((taken, seat) =>
    h("td", {}, seat === moonSeat ? h("div", { class: "moon-cell" }, shot(), taken !== 0 && taken) : taken),
  );
  return h("tr", {}, h("th", { scope: "row" }, heading), cells);
}
