// Where the game has got to: the deal, the trick, and whether hearts are broken.

/** @import { GameView } from "#api" */
import { dealNumber, isPractice } from "../../api/view.js";
import { suitIcon } from "../../art/cards.js";
import { h } from "../../browser/dom.js";
import { isStandard } from "../../house-rules/chosen.js";
import { msg, say } from "../../language/messages.js";
import { dealName, directionName } from "../../language/names.js";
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
  const { deal } = view;
  if (!deal || view.outcome)
    return [h("h1", {}, view.outcome ? say(view.origin ? PRACTICE_OVER : TEXT.over) : "Hearts")];
  const title = view.daily ? say(TEXT.daily) : dealName(dealNumber(view, deal.number), view.rules?.deals);
  const isPassing = view.phase === "PHASE_PASSING";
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
    (isPractice(view) || view.daily?.practice) && h("span", { class: "tag" }, say(TEXT.practice));
  const hasHouseRules = !view.daily && !view.lesson && !isStandard(view.rules);
  return [
    h("h1", {}, h("span", {}, title), " ", h("span", {}, stage)),
    h("p", {}, hearts, practice, hasHouseRules && houseRules),
  ];
}
