// A mistake wherever it is shown: its place, its cost, the way to its review, and another try from there.

/** @import { GameView, Origin, ReviewedDecision } from "../../sdk.js" */
import { client } from "../../api/client.js";
import { dealNumber } from "../../api/view.js";
import { button } from "../../components/button.js";
import { percent, tenths } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { go } from "../../router.js";

export const ANOTHER_TRY = msg("Another try");
const TEXT = {
  atPass: msg("Deal {deal}, the pass"),
  atTrick: msg("Deal {deal}, trick {trick}"),
  cost: msg("About {points} points lost"),
  chance: msg("About {share} less chance of winning"),
  tryAgain: msg("Try again from here"),
};
/** Less of the chance of winning than this is not worth a mention beside the points. */
const NOTABLE_CHANCE = 0.1;

/** @typedef {{deal: number, trick: number}} Place The trick is 0 for the pass. */

/** @param {Place} place */
export function placeOf({ deal, trick }) {
  return say(trick === 0 ? TEXT.atPass : TEXT.atTrick, { deal, trick });
}

/**
 * @param {GameView} view
 * @param {Place} place As the game's review gives it.
 */
export function placeIn(view, { deal, trick }) {
  return placeOf({ deal: dealNumber(view, deal), trick });
}

/** @param {Origin} origin */
export function startOf(origin) {
  return placeOf({ deal: dealNumber({ origin }, 1), trick: origin.trick });
}

/** @param {ReviewedDecision} mistake */
export function costOf({ pointsLost, chanceLost }) {
  const chance = say(TEXT.chance, { share: percent(chanceLost) });
  if (pointsLost < 1 && chanceLost > 0) return chance;
  const points = say(TEXT.cost, { points: tenths(pointsLost) });
  return chanceLost >= NOTABLE_CHANCE ? `${points} · ${chance}` : points;
}

/**
 * The replay at a seat's decision.
 * @param {string} gameId
 * @param {number} seat
 * @param {Place} place
 */
export function reviewAddress(gameId, seat, { deal, trick }) {
  return `#/replay/${gameId}?deal=${deal}&trick=${trick}&seat=${seat}`;
}

/**
 * @param {string} gameId
 * @param {number} seat
 * @param {Place} place
 * @param {AbortSignal} signal
 */
export function tryAgainButton(gameId, seat, { deal, trick }, signal) {
  const start = async () => {
    const { game } = await client.table.tryAgain(
      { game: { case: "gameId", value: gameId }, seat, deal, trick },
      { signal },
    );
    go(`#/game/${game?.gameId}`);
  };
  return button(say(TEXT.tryAgain), start, { icon: "again" });
}
