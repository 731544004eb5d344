// What Hops says when a game cannot be shown, and where to go instead.

import { button } from "../../components/button.js";
import { hopsSays } from "../../components/hops-says.js";
import { HOME } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";
import { isRefusal, Reason } from "../../sdk.js";

const TEXT = {
  unknown: msg("No game has this link. Perhaps part of it is missing, or it is from another server."),
  daily: msg(
    "No peeking! This is the daily deal. It opens once you have played it yourself, or its day is over.",
  ),
  toDaily: msg("Go to the daily"),
  tournament: msg(
    "No peeking! This is a tournament's deal. It opens once you have played it yourself, or the tournament has closed.",
  ),
  toTournaments: msg("Go to the tournaments"),
};

/** @param {unknown} error Thrown again, unless it is a refusal to show the game. */
export function refusalPanel(error) {
  if (isRefusal(error, Reason.DAILY_CLOSED))
    return noReplayPanel(say(TEXT.daily), say(TEXT.toDaily), "#/daily");
  if (isRefusal(error, Reason.DEAL_NOT_PLAYED))
    return noReplayPanel(say(TEXT.tournament), say(TEXT.toTournaments), "#/tournaments");
  if (isRefusal(error, Reason.GAME_NOT_FOUND, Reason.INVALID_GAME_ID))
    return noReplayPanel(say(TEXT.unknown), say(HOME), "#/");
  throw error;
}

/**
 * @param {string} sentence Why there is no replay.
 * @param {string} label
 * @param {string} address Where to go instead.
 */
export function noReplayPanel(sentence, label, address) {
  return hopsSays(sentence, button(label, address, { kind: "primary" }));
}
