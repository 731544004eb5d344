/** @import { GameSummary } from "#api" */
/** @import { IconName } from "../../components/icons.js" */
/** @import { Words } from "../../language/messages.js" */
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
import { settingsButton } from "../../components/settings.js";
import { language, say } from "../../language/messages.js";
import { BOT_LEVELS, DEAL, LEVELS, points } from "../../language/names.js";
import { prefer, preferences } from "../../preferences.js";
import { go } from "../../router.js";
import { acceptsPractice, setTaught, TEACH } from "../../table/controls/teach.js";

const WORDS = {
  motto: { en: "Dodge the hearts. Beware the queen.", tr: "Kupalardan kaç. Maça kızından sakın." },
  play: { en: "Play", tr: "Oyna" },
  level: { en: "Level", tr: "Seviye" },
  teachAbout: { en: "A hint on every turn", tr: "Her sırada ipucuyla öğren" },
  daily: { en: "Daily", tr: "Günlük" },
  dailyAbout: { en: "The same deal for everyone", tr: "Herkese aynı dağıtım" },
  online: { en: "Online", tr: "Çevrimiçi" },
  onlineAbout: { en: "With friends or strangers", tr: "Arkadaşlarla ya da herkesle" },
  statistics: { en: "Statistics", tr: "İstatistikler" },
  rules: { en: "Rules", tr: "Kurallar" },
  resume: { en: "Resume your game", tr: "Oyununa devam et" },
  earlier: { en: "Earlier games to resume", tr: "Yarım kalan diğer oyunlar" },
  bots: { en: "{level} bots", tr: "{level} botlar" },
  waiting: { en: "Waiting room", tr: "Bekleme odası" },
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
  const other = language() === "en" ? "tr" : "en";
  const switcher = button(other === "tr" ? "Türkçe" : "English", () => prefer("language", other), {
    kind: "quiet",
  });
  switcher.lang = other;
  const modes = h(
    "nav",
    { class: "modes" },
    modeTile(TEACH, WORDS.teachAbout, "hint", async () => (await acceptsPractice()) && start(true)),
    modeTile(WORDS.daily, WORDS.dailyAbout, "calendar", "#/daily"),
    modeTile(WORDS.online, WORDS.onlineAbout, "people", "#/online"),
  );
  const listing = unfinishedGames(signal);
  await Promise.race([listing, pause(LIST_WAIT)]);
  root.classList.add("home");
  root.append(
    h("div", { class: "home-tools" }, switcher, settingsButton()),
    h("header", { class: "hero" }, pondScene(), h("h1", {}, "Hearts"), h("p", {}, say(WORDS.motto))),
    h(
      "div",
      { class: "column" },
      panel(
        "",
        button(say(WORDS.play), () => start(false), { kind: "primary", icon: "play" }),
        choice(
          say(WORDS.level),
          BOT_LEVELS.map((level) => [level, say(LEVELS[level])]),
          preferences.level,
          (level) => prefer("level", level),
        ),
      ),
      modes,
      h(
        "nav",
        { class: "actions" },
        button(say(WORDS.statistics), "#/stats", { kind: "quiet", icon: "chart" }),
        button(say(WORDS.rules), "#/rules", { kind: "quiet", icon: "book" }),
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
        say(WORDS.earlier),
        earlier.map((game) => resumeLink(game, false)),
      ),
    );
}

/**
 * @param {Words} name
 * @param {Words} about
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
  const kind = say(daily ? WORDS.daily : mode === "MODE_ONLINE" ? WORDS.online : WORDS.bots, {
    level: say(LEVELS[level]),
  });
  const progress = `${say(DEAL, { number: finishedDeals + 1 })} · ${points(totals[seat] ?? 0)}`;
  const stage = phase === "PHASE_LOBBY" ? say(WORDS.waiting) : !daily && progress;
  const when = new Date(updateTime).toLocaleDateString(language(), { day: "numeric", month: "short" });
  const details = h("span", { class: "soft" }, [isLatest ? kind : when, stage].filter(Boolean).join(" · "));
  return h(
    "a",
    { class: isLatest ? "unfinished panel" : "unfinished", href: `#/game/${gameId}` },
    h("span", {}, h("b", {}, isLatest ? say(WORDS.resume) : kind), details),
    icon("next"),
  );
}
