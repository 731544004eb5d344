/** @import { GameView } from "../../sdk.js" */
/** @import { Mood } from "../../art/characters.js" */
import { isHeavyLoss } from "../../api/scoring.js";
import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { signed } from "../../language/format.js";
import { say } from "../../language/messages.js";
import { characterAt, seatNames } from "../../language/names.js";
import { PROGRAM } from "../seats/presence.js";

/**
 * The seats in order, with their totals. Until the game ends, each also has what the last deal cost it.
 * @param {GameView} view
 */
export function standings(view) {
  const names = seatNames(view);
  const costs = view.outcome ? undefined : view.scores.at(-1)?.points;
  const lines = view.totals.map((total, seat) => ({ seat, total, rank: rankOf(view, seat) }));
  lines.sort((one, other) => one.rank - other.rank);
  const rows = lines.map(({ seat, total, rank }) => {
    const cost = costs?.[seat];
    return h(
      "li",
      { class: rank === 1 && "leader", "data-seat": seat },
      h("span", { class: "standing-rank" }, rank),
      h("div", { class: "avatar" }, portrait(characterAt(view, seat), moodOf(view, rank, cost))),
      h("bdi", {}, names[seat]),
      view.occupants[seat].byProgram && h("small", { class: "soft" }, say(PROGRAM)),
      cost !== undefined &&
        h("span", { class: cost > 0 ? "standing-cost" : "standing-cost none" }, signed(cost)),
      h("b", {}, total),
    );
  });
  return h("ol", { class: "standings" }, rows);
}

/**
 * The server's rank. Where it has given none, as between deals, the seat's position by total.
 * @param {GameView} view
 * @param {number} seat
 */
function rankOf({ outcome, totals }, seat) {
  return outcome?.ranks[seat] ?? 1 + totals.filter((total) => total < totals[seat]).length;
}

/**
 * @param {GameView} view
 * @param {number} rank
 * @param {number | undefined} cost Of the last deal. Undefined once the game has ended.
 * @returns {Mood}
 */
function moodOf(view, rank, cost) {
  if (cost === undefined) return rank === 1 ? "happy" : "calm";
  if (cost <= 0) return "happy";
  return isHeavyLoss(view, cost) ? "worried" : "calm";
}
