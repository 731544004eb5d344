// Which daily deals this browser has shown, and to which of its players. It outlasts their sign-ins.

/** @import { GameSummary, GameView } from "#api" */
import { loadItem, saveItem } from "../browser/storage.js";
import { playerTag } from "./token.js";

const ENTRIES_KEPT = 60;

/** Each is "DATE/TAG". */
const entries = () => loadItem("seen-days").split(" ").filter(Boolean);

/** @param {GameView | GameSummary | undefined} view Any that the server has sent: to play, to watch or to replay. */
export function noteSeen(view) {
  const date = view?.daily?.day?.date;
  if (!date) return;
  // Sorted by date, so that practice at past days cannot push today out.
  const all = [...new Set([...entries(), `${date}/${playerTag()}`])].sort();
  saveItem("seen-days", all.slice(-ENTRIES_KEPT).join(" "));
}

/** @param {string} date */
export function wasSeenByAnother(date) {
  return entries().some((entry) => entry.startsWith(date) && entry !== `${date}/${playerTag()}`);
}
