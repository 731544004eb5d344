// Where the game has got to: the deal, the trick, and whether hearts are broken.

/** @import { GameView } from "../../sdk.js" */
import { dealNumber, dealsInAll, isPractice } from "../../api/view.js";
import { suitIcon } from "../../art/cards.js";
import { h } from "../../browser/dom.js";
import { isStandard } from "../../house-rules/chosen.js";
import { msg, say } from "../../language/messages.js";
import { dealName, directionName } from "../../language/names.js";
import { Phase } from "../../sdk.js";
import { HAND_SIZE } from "../seats/seat.js";

export const PRACTICE_OVER = msg("Practice over");
const TEXT = {
  daily: msg("Daily"),
  trick: msg("Trick {number}/13"),
  broken: msg("Hearts broken"),
  unbroken: msg("Hearts not broken"),
  practice: msg("Practice"),
  over: msg("Game over"),
};

/**
 * @param {GameView} view
 * @param {HTMLElement} houseRules The button that tells them, shown unless they are the standard ones.
 */
export function heading(view, houseRules) {
  const { deal, tournament } = view;
  if (view.outcome) return [h("h1", {}, endTitle(view))];
  if (!deal) return [h("h1", {}, "Hearts")];
  const title = view.daily ? say(TEXT.daily) : dealName(dealNumber(view, deal.number), dealsInAll(view));
  const isPassing = view.phase === Phase.PASSING;
  const number = Math.min(deal.tricks.length + 1, HAND_SIZE);
  const stage = isPassing ? directionName(deal.direction) : say(TEXT.trick, { number });
  const hearts =
    view.rules?.heartsLead !== "any_time" &&
    h(
      "span",
      { class: deal.heartsBroken ? "hearts broken" : "hearts" },
      suitIcon("H"),
      say(deal.heartsBroken ? TEXT.broken : TEXT.unbroken),
    );
  const practice =
    (isPractice(view) || (view.daily ?? tournament)?.practice) &&
    h("span", { class: "tag" }, say(TEXT.practice));
  const hasHouseRules = !view.daily && !view.lesson && !isStandard(view.rules);
  return [
    h("h1", {}, h("span", {}, title), " ", h("span", {}, stage)),
    h("p", {}, hearts, practice, hasHouseRules && houseRules),
  ];
}

/** @param {GameView} view Of a game that has ended. */
function endTitle({ tournament, origin }) {
  if (tournament) return dealName(tournament.deal, tournament.dealCount);
  return say(origin ? PRACTICE_OVER : TEXT.over);
}
