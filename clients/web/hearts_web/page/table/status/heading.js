// Where the game has got to: the deal, the trick, and whether hearts are broken.

/** @import { GameView } from "#api" */
import { isPractice } from "../../api/view.js";
import { suitIcon } from "../../art/cards.js";
import { h } from "../../browser/dom.js";
import { say } from "../../language/messages.js";
import { DEAL, DIRECTIONS } from "../../language/names.js";
import { HAND_SIZE } from "../seats/seat.js";

const WORDS = {
  daily: { en: "Daily", tr: "Günlük" },
  trick: { en: "Trick {number}/13", tr: "El {number}/13" },
  broken: { en: "Hearts broken", tr: "Kupa açıldı" },
  unbroken: { en: "Hearts not broken", tr: "Kupa açılmadı" },
  practice: { en: "Practice", tr: "Alıştırma" },
  over: { en: "Game over", tr: "Oyun bitti" },
};

/** @param {GameView} view */
export function heading(view) {
  const { deal } = view;
  if (!deal || view.outcome) return [h("h1", {}, view.outcome ? say(WORDS.over) : "Hearts")];
  const title = view.daily ? say(WORDS.daily) : say(DEAL, { number: deal.number });
  const isPassing = view.phase === "PHASE_PASSING";
  const number = Math.min(deal.tricks.length + 1, HAND_SIZE);
  const stage = isPassing ? say(DIRECTIONS[deal.direction]) : say(WORDS.trick, { number });
  const hearts = h(
    "span",
    { class: deal.heartsBroken ? "hearts broken" : "hearts" },
    suitIcon("H"),
    say(deal.heartsBroken ? WORDS.broken : WORDS.unbroken),
  );
  const practice =
    (isPractice(view) || view.daily?.practice) && h("span", { class: "tag" }, say(WORDS.practice));
  return [h("h1", {}, h("span", {}, title), " ", h("span", {}, stage)), h("p", {}, hearts, practice)];
}
