// How the player did on one deal of a tournament: a verdict, and the figures.

/** @import { DealResult, ListDealResultsResponse } from "../../sdk.js" */
/** @import { Mood } from "../../art/characters.js" */
import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { exactPercent, halves, NONE } from "../../language/format.js";
import { msg, plural, say } from "../../language/messages.js";
import { Ending } from "../../sdk.js";
import { figures } from "../stats/figures.js";
import { ALONE, MATCHPOINTS } from "./words.js";

const TEXT = {
  scoring: msg("Counting your points…"),
  notPlayed: msg("You did not play this deal"),
  unfinished: msg("You did not finish this deal"),
  beaten: plural(
    "{count} entrant has not finished this deal, and counts as beaten by all who have.",
    "{count} entrants have not finished this deal, and count as beaten by all who have.",
  ),
  first: msg("You are the first to finish this deal"),
  only: msg("Only you finished this deal"),
  best: msg("Nobody did better!"),
  rank: msg("Rank {rank} of {count} on this deal"),
  provisional: msg("Your matchpoints can change as others play."),
  noScore: msg("No matchpoints this time"),
  givenUp: msg("You gave this deal up."),
  aborted: msg("The server's operator ended the game."),
  voided: msg("The server's operator has voided your attempt, so it does not count."),
  late: msg("The tournament closed before you finished this deal."),
  byProgram: msg("A program has made moves for you, and the weekly tournament ranks people only."),
  seen: msg("You may have seen this week's cards as another player, so you are not ranked."),
  points: msg("Points"),
  par: msg("Par"),
  setBy: msg("set by {name}"),
  playing: msg("{name} is playing"),
};

/**
 * @param {ListDealResultsResponse | undefined} results Undefined until scoring has answered.
 * @param {boolean} isFinal Whether the tournament has closed.
 * @param {boolean} hasBegun Whether the player has a game of this deal.
 */
export function dealSummary(results, isFinal, hasBegun = true) {
  const { ownResult: own, par, parBotName: name = "", pending = true } = results ?? {};
  const [mood, headline, sentence] = verdict(results, isFinal, hasBegun);
  const missing = pending ? "…" : NONE;
  const parRemark = par ? say(TEXT.setBy, { name }) : pending && name && say(TEXT.playing, { name });
  return [
    h(
      "div",
      { class: "remark deal-verdict" },
      h("div", { class: "avatar" }, portrait("hops", mood)),
      h("div", {}, h("h3", {}, headline), h("p", { class: "soft" }, sentence)),
    ),
    figures(
      [say(TEXT.points), own ? (own.points ?? NONE) : missing],
      [say(TEXT.par), par?.points ?? missing, parRemark || ""],
      [
        say(MATCHPOINTS),
        own ? halves(own.matchpoints) : missing,
        own?.counted ? exactPercent(own.percent) : "",
      ],
    ),
  ];
}

/**
 * Accounts for the matchpoints that no listed result explains.
 * @param {ListDealResultsResponse} results
 */
export function beatenNote({ entrants, totalSize }) {
  const count = entrants - totalSize;
  return totalSize > 0 && count > 0 && h("p", { class: "soft" }, say(TEXT.beaten, { count }));
}

/**
 * @param {ListDealResultsResponse | undefined} results
 * @param {boolean} isFinal
 * @param {boolean} hasBegun
 * @returns {[Mood, headline: string, sentence: string]}
 */
function verdict(results, isFinal, hasBegun) {
  const { ownResult: own, totalSize, entrants = 0, pending = true } = results ?? {};
  if (!hasBegun) return ["calm", say(TEXT.notPlayed), ""];
  if (!own) return ["calm", say(pending ? TEXT.scoring : TEXT.unfinished), ""];
  if (!own.counted) return ["worried", say(TEXT.noScore), say(whyUncounted(own))];
  const sentence = entrants === 1 ? say(ALONE) : isFinal ? "" : say(TEXT.provisional);
  if (totalSize === 1) return ["talking", say(isFinal ? TEXT.only : TEXT.first), sentence];
  if (own.rank === 1) return ["happy", say(TEXT.best), sentence];
  return ["calm", say(TEXT.rank, { rank: own.rank ?? 0, count: entrants }), sentence];
}

/** @param {DealResult} result */
function whyUncounted({ voided, ending, late, byProgram }) {
  if (voided) return TEXT.voided;
  if (late) return TEXT.late;
  if (ending !== Ending.FINISHED) return ending === Ending.ABORTED ? TEXT.aborted : TEXT.givenUp;
  return byProgram ? TEXT.byProgram : TEXT.seen;
}
