// The result of a deal: the standings, and a banner if someone shot the moon.

/** @import { DealScore, GameView } from "../../sdk.js" */
import { moonWorth } from "../../api/scoring.js";
import { dealNumber, dealsInAll } from "../../api/view.js";
import { suitIcon } from "../../art/cards.js";
import { moon } from "../../art/scenery.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { closing, inTwoColumns, openDialog } from "../../components/dialog.js";
import { announce } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { msg, say } from "../../language/messages.js";
import { about, SHOT_THE_MOON } from "../status/narration.js";
import { standings } from "./standings.js";

const TEXT = {
  adds: msg("The moon gives {points} points to everyone else."),
  subtracts: msg("The moon takes {points} points off the shooter's total."),
  choseToAdd: msg("The choice was to give {points} points to everyone else."),
  choseToSubtract: msg("The choice was to take {points} points off the shooter's total."),
  after: msg("After deal {number}"),
  afterOf: msg("After deal {number} of {deals}"),
  next: msg("Next deal"),
  onward: msg("Continue"),
};

/**
 * How a deal's moon was scored.
 * @param {GameView} view
 * @param {DealScore} score
 */
export function moonEffect(view, score) {
  const wasChosen = view.rules?.moon === "shooter_chooses";
  const [adds, subtracts] = wasChosen ? [TEXT.choseToAdd, TEXT.choseToSubtract] : [TEXT.adds, TEXT.subtracts];
  return say(score.moon === "subtracts" ? subtracts : adds, { points: moonWorth(view) });
}

/**
 * The banner for the last deal's moon, if it had one.
 * @param {GameView} view
 */
function moonBanner(view) {
  const score = view.scores.at(-1);
  if (score?.moonSeat === undefined) return undefined;
  const [shot, costs] = [about(view, score.moonSeat, SHOT_THE_MOON), moonEffect(view, score)];
  announce(`${shot} ${costs}`);
  return h("div", { class: "moon-banner" }, h("div", {}, moon()), h("h3", {}, shot), h("p", {}, costs));
}

/**
 * Waits for the player to read how the deal went. The last deal is left to the game's end, unless it had a moon.
 * @param {GameView} view
 * @param {boolean} isLast
 */
export async function openDealResult(view, isLast) {
  const banner = moonBanner(view);
  if (isLast && !banner) return;
  const onward = button(say(isLast ? TEXT.onward : TEXT.next), () => dialog.close(), { kind: "primary" });
  onward.autofocus = true;
  const [number, deals] = [dealNumber(view, view.scores.length), dealsInAll(view) ?? 0];
  const title = say(deals ? TEXT.afterOf : TEXT.after, { number, deals });
  const dialog = openDialog(title, h("div", { class: "result" }, banner, !isLast && standings(view)), onward);
  if (banner && !isLast) inTwoColumns(dialog);
  if (view.scores.at(-1)?.moonSeat === view.seat && banner) dialog.append(confetti());
  await closing(dialog);
}

/**
 * How the deal went, for a table that cannot wait. It covers no card in the hand, and any tap or key dismisses it.
 * @param {GameView} view
 */
export function recap(view) {
  const element = panel("", moonBanner(view) ?? standings(view));
  element.classList.add("recap");
  for (const kind of ["click", "keydown"])
    document.addEventListener(kind, () => element.remove(), { once: true });
  return element;
}

/** Hearts that fall once over the whole screen. */
export function confetti() {
  const pieces = Array.from({ length: 28 }, () =>
    h("i", { "--x": Math.random(), "--delay": Math.random(), "--spin": Math.random() - 0.5 }, suitIcon("H")),
  );
  return h("div", { class: "confetti", "aria-hidden": true }, pieces);
}
