/** @import { GameSummary } from "#api" */
/** @import { IconName } from "../../components/icons.js" */
/** @import { Message } from "../../language/messages.js" */
/** @import { Params } from "../../router.js" */
import { call, command } from "../../api/calls.js";
import { hasGuest } from "../../api/guest.js";
import { pondScene } from "../../art/scenery.js";
import { h } from "../../browser/dom.js";
import { pause } from "../../browser/timers.js";
import { button, oneAtATime } from "../../components/button.js";
import { choice } from "../../components/choice.js";
import { icon } from "../../components/icons.js";
import { noticeError } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { languageButton, settingsButton } from "../../components/settings.js";
import { dayAndMonth } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { BOT_LEVELS, botsName, DEAL, levelName, points } from "../../language/names.js";
import { prefer, preferences } from "../../preferences.js";
import { go } from "../../router.js";
import { acceptsPractice, setTaught, TEACH } from "../../table/controls/teach.js";

const TEXT = {
  motto: msg("Dodge the hearts. Beware the queen."),
  play: msg("Play"),
  level: msg("Level"),
  teachAbout: msg("A hint on every turn"),
  daily: msg("Daily"),
  dailyAbout: msg("The same deal for everyone"),
  online: msg("Online"),
  onlineAbout: msg("With friends or strangers"),
  statistics: msg("Statistics"),
  rules: msg("Rules"),
  resume: msg("Resume your game"),
  earlier: msg("Earlier games to resume"),
  waiting: msg("Waiting room"),
};
const GAMES_OFFERED = 5;
/** How long the screen waits for its list of games, so that nothing moves under a finger. */
const LIST_WAIT = 400;

/**
 * @param {HTMLElement} root
 * @param {Params} _params
 * @param {AbortSignal} signal
 */
export async function show(root, _params, signal) {
  /** @param {boolean} isTaught */
  const start = async (isTaught) => {
    const { game } = await command("TableService/CreateGame", { level: preferences.level }, { signal });
    if (game && isTaught) setTaught(game.gameId, true);
    go(`#/game/${game?.gameId}`);
  };
  const modes = h(
    "nav",
    { class: "modes" },
    modeTile(TEACH, TEXT.teachAbout, "hint", async () => (await acceptsPractice()) && start(true)),
    modeTile(TEXT.daily, TEXT.dailyAbout, "calendar", "#/daily"),
    modeTile(TEXT.online, TEXT.onlineAbout, "people", "#/online"),
  );
  const listing = unfinishedGames(signal);
  await Promise.race([listing, pause(LIST_WAIT)]);
  root.classList.add("home");
  root.append(
    h("div", { class: "home-tools" }, languageButton(), settingsButton()),
    h("header", { class: "hero" }, pondScene(), h("h1", {}, "Hearts"), h("p", {}, say(TEXT.motto))),
    h(
      "div",
      { class: "column" },
      panel(
        "",
        button(say(TEXT.play), () => start(false), { kind: "primary", icon: "play" }),
        choice(
          say(TEXT.level),
          BOT_LEVELS.map((level) => [level, levelName(level)]),
          preferences.level,
          (level) => prefer("level", level),
        ),
      ),
      modes,
      h(
        "nav",
        { class: "actions" },
        button(say(TEXT.statistics), "#/stats", { kind: "quiet", icon: "chart" }),
        button(say(TEXT.rules), "#/rules", { kind: "quiet", icon: "book" }),
      ),
    ),
  );
  // Fetched now, the table is ready by the time that "Play" has its answer.
  import("../game/game.js").catch(() => {});
  const [latest, ...earlier] = await listing;
  if (latest) modes.before(resumeLink(latest, true));
  if (earlier.length > 0)
    modes.parentElement?.append(
      panel(
        say(TEXT.earlier),
        earlier.map((game) => resumeLink(game, false)),
      ),
    );
}

/**
 * @param {Message} name
 * @param {Message} about
 * @param {IconName} picture
 * @param {string | (() => unknown)} action
 */
function modeTile(name, about, picture, action) {
  const content = [icon(picture), h("b", {}, say(name)), h("small", {}, say(about))];
  const attributes = { class: "mode panel", "aria-label": say(name), "aria-description": say(about) };
  if (typeof action === "string") return h("a", { ...attributes, href: action }, content);
  return h("button", { ...attributes, type: "button", onclick: oneAtATime(action) }, content);
}

/** @param {AbortSignal} signal */
async function unfinishedGames(signal) {
  if (!hasGuest()) return [];
  try {
    return (
      await call("TableService/ListGames", { unfinishedOnly: true, pageSize: GAMES_OFFERED }, { signal })
    ).games;
  } catch (error) {
    noticeError(error);
    return [];
  }
}

/**
 * @param {GameSummary} game
 * @param {boolean} isLatest
 */
function resumeLink(
  { gameId, mode, level, daily, phase, finishedDeals, totals, seat = 0, updateTime = "" },
  isLatest,
) {
  const kind = daily ? say(TEXT.daily) : mode === "MODE_ONLINE" ? say(TEXT.online) : botsName(level);
  const progress = `${say(DEAL, { number: finishedDeals + 1 })} · ${points(totals[seat] ?? 0)}`;
  const stage = phase === "PHASE_LOBBY" ? say(TEXT.waiting) : !daily && progress;
  const when = dayAndMonth(updateTime);
  const details = h("span", { class: "soft" }, [isLatest ? kind : when, stage].filter(Boolean).join(" · "));
  return h(
    "a",
    { class: isLatest ? "unfinished panel" : "unfinished", href: `#/game/${gameId}` },
    h("span", {}, h("b", {}, isLatest ? say(TEXT.resume) : kind), details),
    icon("next"),
  );
}
