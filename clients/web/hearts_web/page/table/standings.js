/** @import { GameView } from "#api" */
import { portrait } from "../art/characters.js";
import { h } from "../dom.js";
import { characterAt, seatNames } from "../terms.js";

/**
 * The seats in the server's final order, or else from the lowest total. Until the end, each
 * has what the last deal cost it.
 * @param {GameView} view
 */
export function standings(view) {
  const names = seatNames(view);
  const costs = view.outcome ? undefined : view.scores.at(-1)?.points;
  const lines = view.totals.map((total, seat) => {
    const rank = view.outcome?.ranks[seat] ?? 1 + view.totals.filter((other) => other < total).length;
    return { seat, total, rank };
  });
  lines.sort((one, other) => one.rank - other.rank);
  const rows = lines.map(({ seat, total, rank }) => {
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
