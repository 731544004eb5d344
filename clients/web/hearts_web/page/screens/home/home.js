/** @import { IconName } from "../../components/icons.js" */
/** @import { Message } from "../../language/messages.js" */
/** @import { Params } from "../../router.js" */
import { client } from "../../api/client.js";
import { pondScene } from "../../art/scenery.js";
import { h } from "../../browser/dom.js";
import { pause } from "../../browser/timers.js";
import { button, oneAtATime } from "../../components/button.js";
import { choice } from "../../components/choice.js";
import { icon } from "../../components/icons.js";
import { PROFILE } from "../../components/name-field.js";
import { panel } from "../../components/panel.js";
import { languageButton, settingsButton } from "../../components/settings.js";
import { rulesButton } from "../../house-rules/chooser.js";
import { requestedRules } from "../../house-rules/chosen.js";
import { msg, say } from "../../language/messages.js";
import { BOT_LEVELS, levelName } from "../../language/names.js";
import { prefer, preferences } from "../../preferences.js";
import { go } from "../../router.js";
import { acceptsPractice, setTaught, TEACH } from "../../table/controls/teach.js";
import { TOURNAMENTS } from "../tournaments/words.js";
import { LESSON, openLesson } from "./lesson.js";
import { unfinishedGames } from "./unfinished.js";

const TEXT = {
  motto: msg("Dodge the hearts. Beware the queen."),
  play: msg("Play"),
  level: msg("Level"),
  teachAbout: msg("A hint on every turn"),
  daily: msg("Daily"),
  dailyAbout: msg("The same deal for everyone"),
  online: msg("Online"),
  onlineAbout: msg("With friends or strangers"),
  tournamentsAbout: msg("The same cards for all, so skill decides"),
  statistics: msg("Statistics"),
  rules: msg("Rules"),
};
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
    const request = { level: preferences.level, rules: requestedRules() };
    const { game } = await client.table.createGame(request, { signal });
    if (game && isTaught) setTaught(game.gameId, true);
    go(`#/game/${game?.gameId}`);
  };
  const modes = h(
    "nav",
    { class: "modes" },
    modeTile(TEACH, TEXT.teachAbout, "hint", async () => (await acceptsPractice()) && start(true)),
    modeTile(TEXT.daily, TEXT.dailyAbout, "calendar", "#/daily"),
    modeTile(TEXT.online, TEXT.onlineAbout, "people", "#/online"),
    modeTile(TOURNAMENTS, TEXT.tournamentsAbout, "trophy", "#/tournaments"),
  );
  const { first, others, listing } = unfinishedGames(signal);
  await Promise.race([listing, pause(LIST_WAIT)]);
  const profile = button(say(PROFILE), "#/profile", { kind: "round", icon: "person" });
  root.classList.add("home");
  root.append(
    h("div", { class: "home-tools" }, languageButton(), profile, settingsButton()),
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
        rulesButton(),
      ),
      first,
      modes,
      h(
        "nav",
        { class: "actions" },
        button(say(TEXT.statistics), "#/stats", { kind: "quiet", icon: "chart" }),
        button(say(TEXT.rules), "#/rules", { kind: "quiet", icon: "book" }),
        button(say(LESSON), () => openLesson(signal), { kind: "quiet", icon: "hint" }),
      ),
      others,
    ),
  );
  // Fetched now, the table is ready by the time that "Play" has its answer.
  import("../game/game.js").catch(() => {});
}

/**
 * @param {Message} name
 * @param {Message} about
 * @param {IconName} picture
 * @param {string | (() => unknown)} action
 */
function modeTile(name, about, picture, action) {
  const content = [icon(picture), h("b", {}, say(name)), h("small", {}, say(about))];
  const attributes = { class: "mode panel" };
  if (typeof action === "string") return h("a", { ...attributes, href: action }, content);
  return h("button", { ...attributes, type: "button", onclick: oneAtATime(action) }, content);
}
