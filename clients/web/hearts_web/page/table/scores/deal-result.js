// The result of a deal: the standings, and a banner if someone shot the moon.

/** @import { GameView } from "#api" */
import { suitIcon } from "../../art/cards.js";
import { moon } from "../../art/scenery.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { closing, openDialog } from "../../components/dialog.js";
import { announce } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { msg, say } from "../../language/messages.js";
import { about, SHOT_THE_MOON } from "../status/narration.js";
import { standings } from "./standings.js";

const TEXT = {
  costs: msg("Taking all the points gives {points} points to everyone else."),
  after: msg("After deal {number}"),
  next: msg("Next deal"),
  onward: msg("Continue"),
};

/**
 * The banner for the last deal's moon, if it had one.
 * @param {GameView} view
 */
function moonBanner(view) {
  const score = view.scores.at(-1);
  if (score?.moonSeat === undefined) return undefined;
  const [shot, costs] = [
    about(view, score.moonSeat, SHOT_THE_MOON),
    say(TEXT.costs, { points: Math.max(...score.points) }),
  ];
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
  const title = say(TEXT.after, { number: view.scores.length });
  const dialog = openDialog(title, h("div", { class: "result" }, banner, !isLast && standings(view)), onward);
  dialog.classList.toggle("two-columns", Boolean(banner) && !isLast);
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
