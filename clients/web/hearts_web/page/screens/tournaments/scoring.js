// How a tournament is scored, in a few plain words.

/** @import { Tournament } from "../../sdk.js" */
import { h } from "../../browser/dom.js";
import { panel } from "../../components/panel.js";
import { msg, say } from "../../language/messages.js";

const TEXT = {
  title: msg("How it is scored"),
  same: msg("Everyone plays the same seat and cards, and the bots answer the same moves in the same way."),
  matchpoints: msg(
    "On each deal you earn 1 matchpoint for every entrant who took more points than you, and a half for every one who took as many. The standings show your share of the matchpoints possible.",
  ),
  unfinished: msg(
    "A deal that you give up, or have not finished by the closing time, earns nothing, and counts as worse than any finished one.",
  ),
  par: msg("Par is what {name} takes in your seat. It is there to compare with, and is not an entrant."),
  people: msg("Only people are ranked."),
  programs: msg("Programs may enter, and are marked in the standings."),
};

/**
 * @param {Tournament} tournament
 * @param {string} name Of the bot that sets par.
 */
export function scoringPanel({ weekly }, name) {
  const points = [
    TEXT.same,
    TEXT.matchpoints,
    TEXT.unfinished,
    TEXT.par,
    weekly ? TEXT.people : TEXT.programs,
  ];
  const items = points.map((text) => h("li", {}, say(text, { name })));
  return panel(say(TEXT.title), h("ul", { class: "tournament-scoring soft" }, items));
}
