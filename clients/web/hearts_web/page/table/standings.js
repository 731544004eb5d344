/** @import { GameView } from "#api" */
import { isAway } from "../api/view.js";
import { portrait } from "../art/characters.js";
import { h } from "../dom.js";
import { characterAt, seatNames } from "../terms.js";

/**
 * The seats from the lowest total down. Until the game's end, each has what the last deal cost it.
 * @param {GameView} view
 */
export function standings(view) {
  const names = seatNames(view);
  const costs = view.outcome ? undefined : view.scores.at(-1)?.points;
  const lines = view.totals.map((total, seat) => ({ seat, total, hasLeft: !costs && isAway(view, seat) }));
  // Whoever has left by the end ranks last, whatever the bot in their seat scored.
  /** @type {(one: (typeof lines)[0], other: (typeof lines)[0]) => number} */
  const order = (one, other) => Number(one.hasLeft) - Number(other.hasLeft) || one.total - other.total;
  const rows = lines.toSorted(order).map((line) => {
    const { seat, total } = line;
    const rank = 1 + lines.filter((other) => order(other, line) < 0).length;
    const cost = costs?.[seat];
    const mood = (cost === undefined ? rank === 1 : cost === 0)
      ? "happy"
      : (cost ?? 0) > 12
        ? "worried"
        : "calm";
    return h(
      "li",
      { class: rank === 1 && "leader", "data-seat": seat },
      h("span", { class: "standing-rank" }, rank),
      h("div", { class: "avatar" }, portrait(characterAt(view, seat), mood)),
      h("bdi", {}, names[seat]),
      cost !== undefined && h("span", { class: cost ? "standing-cost" : "standing-cost none" }, `+${cost}`),
      h("b", {}, total),
    );
  });
  return h("ol", { class: "standings" }, rows);
}
