// Leaving a game that is under way, and what that costs.

/** @import { GameView, TournamentDeal } from "../../sdk.js" */
/** @import { Feed } from "../../api/feed.js" */
import { client } from "../../api/client.js";
import { isKeptByBot, otherPeople, turnTime } from "../../api/view.js";
import { fill, h } from "../../browser/dom.js";
import { confirmed } from "../../components/dialog.js";
import { dateAndTime } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { go } from "../../router.js";
import { agreesToGiveUp, isCountedAttempt } from "../../screens/daily/giving-up.js";
import { tournamentAddress } from "../../screens/tournaments/addresses.js";

export const LEAVE = msg("Leave the game");
const TEXT = {
  handsOver: msg("A bot will keep your seat, and you rank last unless you come back."),
  othersAway: msg("Everyone else is away. If they do not come back either, the game is abandoned."),
  last: msg("You are the last person at this table."),
  ends: msg("Leaving ends the game for good. If you go to Home instead, it waits for you."),
  mayResume: msg("But if someone else sits down again, the clock starts."),
  dealTitle: msg("Give up this deal?"),
  dealCost: msg("It will earn no matchpoints, and you cannot play it again."),
  dealWaits: msg("If you go to Home instead, it waits for you. It counts if you finish it by {time}."),
  giveUp: msg("Give up"),
};

/** @param {Feed} feed */
export async function leave(feed) {
  const { gameId, daily, tournament } = feed.latest;
  if (!(await agrees(feed))) return;
  await client.table.leaveGame({ gameId });
  // The end of a daily leads to its day anyway, and may be heard of first.
  if (daily) go(`#/daily/${daily.day?.date}`, { replace: true });
  else go(tournament ? tournamentAddress(tournament) : "#/");
}

/** @param {Feed} feed */
function agrees(feed) {
  const view = feed.latest;
  if (view.tournament) return agreesToGiveUpDeal(view.tournament);
  return isCountedAttempt(view) ? agreesToGiveUp(view) : agreesToLeave(feed);
}

/** @param {TournamentDeal} deal */
function agreesToGiveUpDeal({ closeTime }) {
  const question = h(
    "div",
    { class: "panel-stack" },
    h("p", {}, h("strong", {}, say(TEXT.dealCost))),
    h("p", {}, say(TEXT.dealWaits, { time: dateAndTime(closeTime) })),
  );
  return confirmed(say(TEXT.dealTitle), question, say(TEXT.giveUp), { isFinal: true });
}

/**
 * The question follows the game, since the others may go or come while it is being read.
 * @param {Feed} feed
 */
async function agreesToLeave(feed) {
  const [question, asking] = [h("p", { "aria-live": "polite" }, cost(feed.latest)), new AbortController()];
  feed.onUpdates(
    (_, before) => cost(before) !== cost(feed.latest) && fill(question, cost(feed.latest)),
    asking.signal,
  );
  const isFinal = otherPeople(feed.latest).length === 0;
  const isAgreed = await confirmed(say(LEAVE), question, say(LEAVE), { isFinal });
  asking.abort();
  return isAgreed;
}

/** @param {GameView} view */
function cost(view) {
  const others = otherPeople(view);
  const hasLeavers = view.occupants.some((_, seat) => isKeptByBot(view, seat));
  const sentences =
    others.length > 0
      ? [TEXT.handsOver, others.every((seat) => view.occupants[seat].away) && TEXT.othersAway]
      : [hasLeavers && TEXT.last, TEXT.ends, hasLeavers && turnTime(view) > 0 && TEXT.mayResume];
  return sentences.flatMap((sentence) => (sentence ? [say(sentence)] : [])).join(" ");
}
