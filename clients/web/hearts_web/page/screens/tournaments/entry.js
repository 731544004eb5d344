// The way to a tournament's next deal, or why there is none.

/** @import { Player, Tournament } from "../../sdk.js" */
/** @import { Part } from "../../browser/dom.js" */
/** @import { Message } from "../../language/messages.js" */
import { wasWeeklySeenByAnother } from "../../api/seen-days.js";
import { serverOptions } from "../../api/server-options.js";
import { startDeal } from "../../api/tournaments.js";
import { h } from "../../browser/dom.js";
import { button, oneAtATime } from "../../components/button.js";
import { icon } from "../../components/icons.js";
import { nameField } from "../../components/name-field.js";
import { msg, say } from "../../language/messages.js";
import { go, redraw } from "../../router.js";
import { isRefusal, Reason } from "../../sdk.js";
import { signInButton } from "../sign-in/begin.js";

const TEXT = {
  play: msg("Play deal {number} of {deals}"),
  resume: msg("Resume deal {number} of {deals}"),
  once: msg("You play each deal once. You can stop at any time, and go on later."),
  seen: msg("This browser has shown this week's cards to another player, so you will not be ranked."),
  done: msg(
    "You have played every deal. There is no second attempt, but the standings can move until it closes.",
  ),
  closed: msg("This tournament has closed. All its deals are open to study."),
};

const note = (/** @type {Message} */ text) => h("p", { class: "soft tournament-note" }, say(text));

/**
 * @param {Tournament} tournament
 * @param {Player | undefined} player
 * @param {AbortSignal} signal
 * @returns {Promise<Part[]>}
 */
export async function entry(tournament, player, signal) {
  const { gameIds, endedDeals, dealCount, closed } = tournament;
  if (closed) return [note(TEXT.closed)];
  const place = { number: endedDeals + 1, deals: dealCount };
  const unfinished = gameIds[endedDeals];
  if (unfinished)
    return [button(say(TEXT.resume, place), `#/game/${unfinished}`, { kind: "primary", icon: "play" })];
  if (endedDeals === dealCount) return [note(TEXT.done)];

  // A link may be all that a newcomer has seen of the page, and their name is about to go into the standings.
  const name = gameIds.length === 0 ? nameField(player) : undefined;
  const play = async () => {
    await name?.save();
    await playNext(tournament, signal);
  };
  const form = h(
    "form",
    { class: "panel-stack", onsubmit: oneAtATime(play) },
    name?.element,
    name?.note,
    h("button", { class: "button primary" }, icon("play"), say(TEXT.play, place)),
  );
  const options = await serverOptions();
  return [
    form,
    name && options.accounts && !player?.accountId && signInButton(options, { kind: "plain" }),
    note(wasWeeklySeenByAnother(tournament) ? TEXT.seen : TEXT.once),
  ];
}

/**
 * @param {Tournament} tournament
 * @param {AbortSignal} signal
 */
async function playNext(tournament, signal) {
  try {
    go(`#/game/${await startDeal(tournament, signal)}`);
  } catch (error) {
    // It has closed since the screen was drawn, or was played out on another device.
    if (isRefusal(error, Reason.TOURNAMENT_CLOSED, Reason.ALREADY_PLAYED)) redraw();
    throw error;
  }
}
