/** @import { GameView } from "../../sdk.js" */
/** @import { Playhead } from "./playhead.js" */
import { dealNumber } from "../../api/view.js";
import { h } from "../../browser/dom.js";
import { panel } from "../../components/panel.js";
import { NONE } from "../../language/format.js";
import { say } from "../../language/messages.js";
import { dealName } from "../../language/names.js";
import { SCORE_SHEET, scoreLine, scoreTable } from "../../table/scores/score-sheet.js";
import { SEATS } from "./moments.js";

const UNFINISHED = { points: SEATS.map(() => NONE) };

/**
 * The table's score sheet, with lines that lead to their deals.
 * @param {GameView} view
 * @param {Playhead} playhead
 */
export function dealList(view, playhead) {
  const lines = playhead.deals.map(({ number, score }, index) => {
    const shown = dealNumber(view, number);
    const onclick = () => playhead.seek(index, 0);
    const link = h("button", { type: "button", "aria-label": dealName(shown), onclick }, shown);
    return scoreLine(link, score ?? UNFINISHED);
  });
  return {
    element: panel(say(SCORE_SHEET), scoreTable(view, lines)),
    update() {
      for (const [index, line] of lines.entries())
        line.setAttribute("aria-current", String(index === playhead.dealIndex));
    },
  };
}
