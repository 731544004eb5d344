// Which daily deals and weekly tournaments this browser has shown, and to which of its players. It outlasts their
// sign-ins.

/** @import { GameSummary, GameView, Interceptor, Timestamp } from "../sdk.js" */
import { loadItem, saveItem } from "../browser/storage.js";
import { timestampDate } from "../sdk.js";
import { playerTag } from "./saved-players.js";

const ENTRIES_KEPT = 60;

/** @typedef {"seen-days" | "seen-weeks"} List Each entry is "DATE/TAG". A week goes by its closing date. */

const entries = (/** @type {List} */ list) => loadItem(list).split(" ").filter(Boolean);

/** @param {{closeTime?: Timestamp}} tournament */
function closingDate({ closeTime }) {
  return closeTime ? timestampDate(closeTime).toISOString().split("T")[0] : "";
}

/** @type {Interceptor} */
export const noteGamesSeen = (next) => async (request) => {
  const response = await next(request);
  if ("game" in response.message) noteSeen(/** @type {GameView | GameSummary} */ (response.message.game));
  return response;
};

/** @param {GameView | GameSummary | undefined} view Any that the server has sent: to play, to watch or to replay. */
export function noteSeen(view) {
  if (view?.daily?.day) note("seen-days", view.daily.day.date);
  if (view?.tournament?.weekly) note("seen-weeks", closingDate(view.tournament));
}

/** @param {string} date */
export function wasSeenByAnother(date) {
  return hasAnother("seen-days", date);
}

/** @param {{weekly: boolean, closeTime?: Timestamp}} tournament */
export function wasWeeklySeenByAnother(tournament) {
  return tournament.weekly && hasAnother("seen-weeks", closingDate(tournament));
}

/**
 * @param {List} list
 * @param {string} date
 */
function note(list, date) {
  // Sorted by date, so that practice at past days cannot push today out.
  const all = [...new Set([...entries(list), `${date}/${playerTag()}`])].sort();
  saveItem(list, all.slice(-ENTRIES_KEPT).join(" "));
}

/**
 * @param {List} list
 * @param {string} date
 */
function hasAnother(list, date) {
  return entries(list).some((entry) => entry.startsWith(date) && entry !== `${date}/${playerTag()}`);
}
