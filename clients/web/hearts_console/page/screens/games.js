// The games that are under way, and those among them that the server is late for.

/** @import { Request } from "../console.js" */
import { durationFromMs, timestampFromDate } from "../../../hearts_web/page/sdk.js";
import { gameList } from "../games/list.js";
import { sentence, time } from "../parts/words.js";
import { explain, fill, h, msg, panel, say } from "../web-page.js";

const REFRESH_MILLISECONDS = 5000;
const STUCK_SECONDS = 10;
const STUCK = msg(
  "These have waited {seconds} seconds or more for the server: for a bot's move, a clock or a start. Check the bot workers and NATS.",
);

/** @param {Request} request */
export async function gamesScreen({ signal }) {
  const [stuck, live] = [h("div", { class: "panel-stack" }), h("div", { class: "panel-stack" })];
  const status = h("p");
  const refresh = async () => {
    const lists = await Promise.all([
      gameList({ overdueBy: durationFromMs(1000 * STUCK_SECONDS) }, msg("No game is stuck.")),
      gameList({ unfinishedOnly: true }, msg("No game is under way.")),
    ]);
    for (const [index, place] of [stuck, live].entries()) {
      // A list that someone is paging or tabbing through stays as it is.
      if (!place.contains(document.activeElement)) fill(place, lists[index]);
    }
    fill(status, sentence(msg("Refreshed {time}."), { time: time(timestampFromDate(new Date())) }));
  };
  const keepRefreshing = async () => {
    if (signal.aborted) return;
    if (!document.hidden) await refresh().catch((error) => fill(status, explain(error)));
    setTimeout(keepRefreshing, REFRESH_MILLISECONDS);
  };
  await refresh();
  setTimeout(keepRefreshing, REFRESH_MILLISECONDS);
  return [
    status,
    panel(say(msg("Stuck games")), h("p", { class: "soft" }, say(STUCK, { seconds: STUCK_SECONDS })), stuck),
    panel(say(msg("Live games")), live),
  ];
}
