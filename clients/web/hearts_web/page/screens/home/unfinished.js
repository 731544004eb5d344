// Home's list of the player's unfinished games, kept up to date.

/** @import { GameSummary } from "../../sdk.js" */
import { client } from "../../api/client.js";
import { onNotifications } from "../../api/notifications.js";
import { savedCredential } from "../../api/saved-players.js";
import { serverOptions } from "../../api/server-options.js";
import { fetchUnfinished } from "../../api/unfinished-games.js";
import { awaitsPlayer } from "../../api/view.js";
import { fill, h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { noticeError } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { msg, plural, say } from "../../language/messages.js";
import { timestampMs } from "../../sdk.js";
import { isShared, resumeLink } from "./game-row.js";
import { lessonOffer } from "./lesson.js";

const TEXT = {
  earlier: msg("Earlier games to resume"),
  more: plural("Show {count} more game", "Show {count} more games"),
};
const SHOWN_AT_FIRST = 5;

/**
 * The game to go on with, or for a newcomer the lesson; and the other games. Each part is hidden while it is empty.
 * @param {AbortSignal} signal
 */
export function unfinishedGames(signal) {
  const [first, others] = [h("div", { hidden: true }), h("div", { hidden: true })];
  /** @type {GameSummary[]} */
  let games = [];
  let isNewcomer = false;
  let shown = SHOWN_AT_FIRST;
  let isQueued = false;
  const drawAll = () => {
    const links = games.slice(0, shown).map((game, index) => resumeLink(game, index === 0));
    const more = games.length > shown && button(say(TEXT.more, { count: games.length - shown }), showAll);
    draw(first, isNewcomer ? lessonOffer(signal) : links[0]);
    draw(others, links.length > 1 ? panel(say(TEXT.earlier), links.slice(1), more) : undefined);
  };
  const showAll = () => {
    shown = Number.POSITIVE_INFINITY;
    drawAll();
    others.querySelectorAll("a")[SHOWN_AT_FIRST - 1].focus();
  };
  const refresh = async () => {
    isQueued = false;
    // Merely looking at Home makes no guest. Where there are none, the refusal brings up the way to sign in.
    const isNobody = savedCredential() === "" && (await serverOptions()).guests;
    // An outage is waited out, so that Home fills in by itself.
    games = isNobody ? [] : (await fetchUnfinished({ signal, retryForMs: Infinity })).sort(byUrgency);
    isNewcomer = games.length === 0 && (isNobody || !(await hasPlayed(signal)));
    drawAll();
  };
  const listing = refresh().catch(noticeError);
  let latest = listing;
  const queueRefresh = () => {
    if (!isQueued) latest = latest.then(refresh).catch(() => {});
    isQueued = true;
  };
  // Nothing tells of other people's turns, so a list with shared tables is also fetched at each heartbeat.
  onNotifications(
    (notifications) => (notifications.length > 0 || games.some(isShared)) && queueRefresh(),
    signal,
  );
  document.addEventListener("visibilitychange", () => document.hidden || queueRefresh(), { signal });
  return { first, others, listing };
}

/** @param {AbortSignal} signal */
async function hasPlayed(signal) {
  return (await client.table.listGames({ pageSize: 1 }, { signal })).games.length > 0;
}

/**
 * First the games in which other people wait for the player, and then the most lately played.
 * @param {GameSummary} one
 * @param {GameSummary} other
 */
function byUrgency(one, other) {
  const isAwaited = (/** @type {GameSummary} */ game) => Number(isShared(game) && awaitsPlayer(game));
  const played = (/** @type {GameSummary} */ { updateTime }) => (updateTime ? timestampMs(updateTime) : 0);
  return isAwaited(other) - isAwaited(one) || played(other) - played(one);
}

/**
 * Leaves alone what has not changed, and keeps the keyboard's place.
 * @param {HTMLElement} part
 * @param {HTMLElement | undefined} content
 */
function draw(part, content) {
  part.hidden = !content;
  if (content?.isEqualNode(part.firstChild)) return;
  const focused = part.querySelector(":focus")?.getAttribute("href");
  fill(part, content);
  const controls = /** @type {HTMLElement[]} */ ([...part.querySelectorAll("a, button")]);
  controls.find((control) => control.getAttribute("href") === focused)?.focus();
}
