/** @import { GameView, OpenDeal } from "#api" */
/** @import { Playhead } from "./playhead.js" */
import { moon } from "../../art/scenery.js";
import { panel } from "../../components/panel.js";
import { h } from "../../dom.js";
import { say } from "../../language.js";
import { DEAL, seatNames } from "../../terms.js";
import { NONE } from "../stats/numbers.js";
import { SEATS } from "./moments.js";

const WORDS = {
  title: { en: "Score sheet", tr: "Puan tablosu" },
  deal: { en: "Deal", tr: "Dağıtım" },
  total: { en: "Total", tr: "Toplam" },
  moon: { en: "Shot the moon", tr: "Ayı vurdu" },
};

/**
 * The score sheet, whose lines lead to their deals.
 * @param {GameView} view
 * @param {Playhead} playhead
 */
export function scoreSheet(view, playhead) {
  const headings = [say(WORDS.deal), ...seatNames(view)].map((name) =>
    h("th", { scope: "col", title: name }, name),
  );
  const rows = playhead.deals.map((deal, index) => {
    const onclick = () => playhead.seek(index, 0);
    const link = h(
      "button",
      { type: "button", "aria-label": say(DEAL, { number: deal.number }), onclick },
      deal.number,
    );
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, link),
      SEATS.map((seat) => h("td", {}, cost(deal, seat))),
    );
  });
  const winner = view.daily ? undefined : view.outcome?.winner;
  const totals = view.totals.map((total, seat) =>
    h("td", {}, h("span", { class: "medal", "data-rank": seat === winner && 1 }, total)),
  );
  const table = h(
    "table",
    { class: "ledger replay-sheet" },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, say(WORDS.total)), totals)),
  );
  return {
    element: panel(say(WORDS.title), table),
    update() {
      for (const [index, row] of rows.entries())
        row.setAttribute("aria-current", String(index === playhead.dealIndex));
    },
  };
}

/**
 * @param {OpenDeal} deal
 * @param {number} seat
 */
function cost({ score }, seat) {
  if (score?.moonSeat !== seat) return score?.points[seat] ?? NONE;
  return h("span", { role: "img", "aria-label": say(WORDS.moon), title: say(WORDS.moon) }, moon());
}
