/** @import { GameSummary } from "#api" */
/** @import { IconName } from "../components/icons.js" */
/** @import { Words } from "../language.js" */
/** @import { Params } from "../router.js" */
import { call, command } from "../api/calls.js";
import { hasGuest } from "../api/guest.js";
import { pondScene } from "../art/scenery.js";
import { button, oneAtATime } from "../components/button.js";
import { choice } from "../components/choice.js";
import { icon } from "../components/icons.js";
import { noticeTrouble } from "../components/notice.js";
import { panel } from "../components/panel.js";
import { settingsButton } from "../components/settings.js";
import { h } from "../dom.js";
import { language, say } from "../language.js";
import { prefer, preferences } from "../preferences.js";
import { go } from "../router.js";
import { acceptsPractice, setTaught, TEACH } from "../table/teach.js";
import { BOT_LEVELS, DEAL, LEVELS, points } from "../terms.js";

const WORDS = {
  motto: { en: "Dodge the hearts. Beware the queen.", tr: "Kupalardan kaç. Maça kızından sakın." },
  play: { en: "Play", tr: "Oyna" },
  level: { en: "Level", tr: "Seviye" },
  teachAbout: { en: "Learn with a hint on every turn", tr: "Her sırada ipucuyla öğren" },
  daily: { en: "Daily", tr: "Günlük" },
  dailyAbout: { en: "One deal for all. Beat par!", tr: "Herkese aynı dağıtım" },
  online: { en: "Online", tr: "Çevrimiçi" },
  onlineAbout: { en: "With friends or strangers", tr: "Arkadaşlarla ya da herkesle" },
  statistics: { en: "Statistics", tr: "İstatistikler" },
  rules: { en: "Rules", tr: "Kurallar" },
  resume: { en: "Resume a game", tr: "Oyuna devam et" },
  bots: { en: "{level} bots", tr: "{level} botlar" },
  waiting: { en: "Waiting room", tr: "Bekleme odası" },
};
const GAMES_OFFERED = 3;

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
  const ways = h(
    "nav",
    { class: "ways" },
    way(TEACH, WORDS.teachAbout, "hint", async () => (await acceptsPractice()) && start(true)),
    way(WORDS.daily, WORDS.dailyAbout, "calendar", "#/daily"),
    way(WORDS.online, WORDS.onlineAbout, "people", "#/online"),
  );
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
      ways,
      h(
        "nav",
        { class: "actions" },
        button(say(WORDS.statistics), "#/stats", { kind: "quiet", icon: "chart" }),
        button(say(WORDS.rules), "#/rules", { kind: "quiet", icon: "book" }),
      ),
    ),
  );
  // Fetched now, the table is ready by the time that "Play" has its answer.
  import("./game.js").catch(() => {});
  if (hasGuest()) await offerToResume(ways, signal).catch(noticeTrouble);
}

/**
 * @param {Words} name
 * @param {Words} about
 * @param {IconName} picture
 * @param {string | (() => unknown)} action
 */
function way(name, about, picture, action) {
  const content = [icon(picture), h("b", {}, say(name)), h("small", {}, say(about))];
  const attributes = { class: "way panel", "aria-label": say(name), "aria-description": say(about) };
  if (typeof action === "string") return h("a", { ...attributes, href: action }, content);
  return h("button", { ...attributes, type: "button", onclick: oneAtATime(action) }, content);
}

/**
 * The list comes below the ways to play, so that nothing moves under a finger when it arrives.
 * @param {HTMLElement} ways
 * @param {AbortSignal} signal
 */
async function offerToResume(ways, signal) {
  const { games } = await call(
    "TableService/ListGames",
    { unfinishedOnly: true, pageSize: GAMES_OFFERED },
    { signal },
  );
  if (games.length > 0)
    ways.after(panel(say(WORDS.resume), h("ul", { class: "unfinished" }, games.map(unfinished))));
}

/** @param {GameSummary} game */
function unfinished({ gameId, mode, level, daily, phase, finishedDeals, totals, seat = 0, updateTime = "" }) {
  const kind = daily ? WORDS.daily : mode === "MODE_ONLINE" ? WORDS.online : WORDS.bots;
  const progress = `${say(DEAL, { number: finishedDeals + 1 })} · ${points(totals[seat] ?? 0)}`;
  const when = new Date(updateTime).toLocaleDateString(language(), { day: "numeric", month: "short" });
  const stage = phase === "PHASE_LOBBY" ? say(WORDS.waiting) : !daily && progress;
  const details = h("span", { class: "soft" }, [stage, when].filter(Boolean).join(" · "));
  const title = h("b", {}, say(kind, { level: say(LEVELS[level]) }));
  return h("li", {}, h("a", { href: `#/game/${gameId}` }, h("span", {}, title, details), icon("next")));
}
