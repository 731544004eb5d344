/** @import { DealScore, GameView } from "#api" */
import { moon } from "../art/scenery.js";
import { h } from "../dom.js";
import { say } from "../language.js";
import { seatNames } from "../terms.js";

export const SCORE_SHEET = { en: "Score sheet", tr: "Puan tablosu" };
const WORDS = {
  deal: { en: "Deal", tr: "Dağıtım" },
  total: { en: "Total", tr: "Toplam" },
  moon: { en: "Shot the moon", tr: "Ayı vurdu" },
  target: {
    en: "At {target} points the lowest total wins.",
    tr: "Biri {target} puana ulaşınca en az puanı olan kazanır.",
  },
};

/**
 * A line for each finished deal, and a faint one for the deal under way, which is not yet added in.
 * @param {GameView} view
 */
export function scoreSheet(view) {
  const { deal, scores, totals } = view;
  const isUnderWay = deal && deal.number > scores.length && !view.outcome;
  const names = seatNames(view).map((name) => h("th", { scope: "col", title: name }, h("bdi", {}, name)));
  const lowest = scores.length > 0 ? Math.min(...totals) : undefined;
  const sums = totals.map((total) => h("td", {}, h("span", { class: total === lowest && "lowest" }, total)));
  const table = h(
    "table",
    { "aria-label": say(SCORE_SHEET) },
    h("thead", {}, h("tr", {}, h("th", { scope: "col", "aria-label": say(WORDS.deal) }, "#"), names)),
    h(
      "tbody",
      {},
      scores.map(line),
      isUnderWay &&
        h(
          "tr",
          { class: "under-way" },
          h("th", { scope: "row" }, deal.number),
          deal.points.map((taken) => h("td", {}, taken)),
        ),
    ),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row", "aria-label": say(WORDS.total) }, "="), sums)),
  );
  const sheet = h("div", { class: "score-sheet", tabindex: 0 }, table);
  requestAnimationFrame(() => sheet.scrollTo(0, sheet.scrollHeight));
  const target = view.rules?.targetScore ?? 0;
  return [sheet, !view.daily && !view.outcome && h("p", { class: "soft" }, say(WORDS.target, { target }))];
}

/** @param {DealScore} score */
function line({ number, points, moonSeat }) {
  const shot = () => h("span", { class: "shot", role: "img", "aria-label": say(WORDS.moon) }, moon());
  const cells = points.map((taken, seat) => h("td", {}, seat === moonSeat ? shot() : taken));
  return h("tr", {}, h("th", { scope: "row" }, number), cells);
}
