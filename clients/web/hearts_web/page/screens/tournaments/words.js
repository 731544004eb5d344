// What tournaments are called, and how far one has come.

/** @import { Tournament } from "../../sdk.js" */
import { dateAndTime } from "../../language/format.js";
import { msg, plural, say } from "../../language/messages.js";

export const TOURNAMENTS = msg("Tournaments");
export const TOURNAMENT = msg("Tournament");
export const WEEKLY = msg("Weekly tournament");
export const STANDINGS = msg("Standings");
export const EVERYONE = msg("Everyone's results");
export const MATCHPOINTS = msg("Matchpoints");
export const ALONE = msg("With nobody to score against, a finished deal counts as 50%.");
const TEXT = {
  week: msg("Week {week} of {year}"),
  unnamed: msg("Tournament {code}"),
  closes: msg("Closes {time}"),
  closed: msg("Closed {time}"),
  progress: plural("{ended} of {count} deal played", "{ended} of {count} deals played"),
};

/** @param {Tournament} tournament */
export function tournamentName({ name, code, weekly }) {
  if (!weekly) return name || say(TEXT.unnamed, { code });
  const [year, week] = code.split("-W");
  return say(TEXT.week, { week: Number(week), year });
}

/** @param {Tournament} tournament */
export function closingTime({ closed, closeTime }) {
  return say(closed ? TEXT.closed : TEXT.closes, { time: dateAndTime(closeTime) });
}

/** @param {Tournament} tournament */
export function progress({ endedDeals, dealCount }) {
  return say(TEXT.progress, { ended: endedDeals, count: dealCount });
}
