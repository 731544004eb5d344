// Where the game has got to: the deal, the trick, and whether hearts are broken.

/** @import { GameView } from "#api" */
import { isPractice } from "../../api/view.js";
import { suitIcon } from "../../art/cards.js";
import { h } from "../../browser/dom.js";
import { msg, say } from "../../language/messages.js";
import { DEAL, directionName } from "../../language/names.js";
import { HAND_SIZE } from "../seats/seat.js";

const TEXT = {
  daily: msg("Daily"),
  trick: msg("Trick {number}/13"),
  broken: msg("Hearts broken"),
  unbroken: msg("Hearts not broken"),
  practice: msg("Practice"),
  over: msg("Game over"),
};

/** @param {GameView} view */
export function heading(view) {
  const { deal } = view;
  if (!deal || view.outcome) return [h("h1", {}, view.outcome ? say(TEXT.over) : "Hearts")];
  const title = view.daily ? say(TEXT.daily) : say(DEAL, { number: deal.number });
  const isPassing = view.phase === "PHASE_PASSING";
  const number = Math.min(deal.tricks.length + 1, HAND_SIZE);
  const stage = isPassing ? directionName(deal.direction) : say(TEXT.trick, { number });
  const hearts = h(
    "span",
    { class: deal.heartsBroken ? "hearts broken" : "hearts" },
    suitIcon("H"),
    say(deal.heartsBroken ? TEXT.broken : TEXT.unbroken),
  );
  const practice =
    (isPractice(view) || view.daily?.practice) && h("span", { class: "tag" }, say(TEXT.practice));
  return [h("h1", {}, h("span", {}, title), " ", h("span", {}, stage)), h("p", {}, hearts, practice)];
}
