// Home's list of the player's unfinished games, kept up to date.

/** @import { GameSummary } from "#api" */
import { call } from "../../api/calls.js";
import { onNotifications } from "../../api/notifications.js";
import { savedCredential } from "../../api/saved-players.js";
import { serverOptions } from "../../api/server-options.js";
import { awaitsPlayer } from "../../api/view.js";
import { fill, h } from "../../browser/dom.js";
import { icon } from "../../components/icons.js";
import { noticeError } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { dayAndMonth, listed } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { botsName, DEAL, points, seatNames } from "../../language/names.js";

const TEXT = {
  daily: msg("Daily"),
  online: msg("Online"),
  resume: msg("Resume your game"),
  earlier: msg("Earlier games to resume"),
  waiting: msg("Waiting room"),
  company: msg("With {names}"),
  yourTurn: msg("Your turn"),
  awaited: msg("Waiting for {names}…"),
};
const GAMES_FETCHED = 30;
const GAMES_OFFERED = 5;

/**
 * The game to go on with, and the others. Each part is hidden while it is empty.
 * @param {AbortSignal} signal
 */
export function unfinishedGames(signal) {
  const [first, others] = [h("div", { hidden: true }), h("div", { hidden: true })];
  /** @type {GameSummary[]} */
  let games = [];
  let isQueued = false;
  const refresh = async () => {
    isQueued = false;
    games = await fetchGames(signal);
    const links = games.map((game, index) => resumeLink(game, index === 0));
    draw(first, links[0]);
    draw(others, links.length > 1 ? panel(say(TEXT.earlier), links.slice(1)) : undefined);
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

/**
 * Newest first, but before them those in which other people wait for the player.
 * @param {AbortSignal} signal
 */
async function fetchGames(signal) {
  // Merely looking at Home makes no guest. Where there are none, the refusal brings up the way to sign in.
  if (savedCredential() === "" && (await serverOptions()).guests) return [];
  const request = { unfinishedOnly: true, pageSize: GAMES_FETCHED };
  const { games } = await call("TableService/ListGames", request, { signal });
  const urgency = (/** @type {GameSummary} */ game) => Number(isShared(game) && awaitsPlayer(game));
  return games.sort((one, other) => urgency(other) - urgency(one)).slice(0, GAMES_OFFERED);
}

/**
 * Leaves alone what has not changed, and keeps the keyboard's place.
 * @param {HTMLElement} part
 * @param {HTMLElement | undefined} content
 */
function draw(part, content) {
  part.hidden = !content;
  if (content?.isEqualNode(part.firstChild)) return;
  const focused = part.querySelector("a:focus")?.getAttribute("href");
  fill(part, content);
  [...part.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus();
}

const isShared = (/** @type {GameSummary} */ { mode }) => mode === "MODE_ONLINE";

/**
 * @param {GameSummary} game
 * @param {boolean} isFirst
 */
function resumeLink(game, isFirst) {
  const { gameId, level, daily, phase, finishedDeals, totals, seat = 0, updateTime = "" } = game;
  const company = isShared(game) ? namesOf(game, (each) => game.occupants[each].playerId !== "") : "";
  const shared = company ? say(TEXT.company, { names: company }) : say(TEXT.online);
  const kind = daily ? say(TEXT.daily) : isShared(game) ? shared : botsName(level);
  const progress = `${say(DEAL, { number: finishedDeals + 1 })} · ${points(totals[seat] ?? 0)}`;
  const stage = phase === "PHASE_LOBBY" ? say(TEXT.waiting) : !daily && progress;
  const details = [isFirst ? kind : dayAndMonth(updateTime), stage].filter(Boolean).join(" · ");
  return h(
    "a",
    { class: isFirst ? "unfinished panel" : "unfinished", href: `#/game/${gameId}` },
    h(
      "span",
      { class: "wrapping" },
      h("b", {}, isFirst ? say(TEXT.resume) : kind),
      h("span", { class: "soft" }, details),
      whoseTurn(game),
    ),
    icon("next"),
  );
}

/** @param {GameSummary} game One against bots always waits for the player, which goes without saying. */
function whoseTurn(game) {
  if (!isShared(game)) return undefined;
  if (awaitsPlayer(game)) return h("span", { class: "your-turn" }, say(TEXT.yourTurn));
  const names = namesOf(game, (seat) => game.turn?.seats.includes(seat));
  return names !== "" && h("span", { class: "soft" }, say(TEXT.awaited, { names }));
}

/**
 * @param {GameSummary} game
 * @param {(seat: number) => boolean | undefined} isWanted Asked of every seat but the player's.
 */
function namesOf(game, isWanted) {
  return listed(seatNames(game).filter((_, seat) => seat !== game.seat && isWanted(seat)));
}
