// The ways to a shared table: hosting, a code, a quick match, or watching.

/** @import { GameView, Level } from "#api" */
/** @import { Params } from "../../router.js" */
import { command } from "../../api/calls.js";
import { h } from "../../browser/dom.js";
import { button, oneAtATime } from "../../components/button.js";
import { choice, toggle } from "../../components/choice.js";
import { nameField } from "../../components/name-field.js";
import { noticeError } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { topBar } from "../../components/top-bar.js";
import { say } from "../../language/messages.js";
import { BOT_LEVELS, LEVELS } from "../../language/names.js";
import { preferences } from "../../preferences.js";
import { go } from "../../router.js";
import { HOUSE_RULES } from "../../table/status/house-rules.js";

const WORDS = {
  online: { en: "Online", tr: "Çevrimiçi" },
  friends: { en: "With friends", tr: "Arkadaşlarla" },
  friendsAbout: {
    en: "Open a table and share its link. Bots take the free seats.",
    tr: "Bir masa aç, bağlantısını paylaş. Boş koltuklara bot oturur.",
  },
  host: { en: "Open a table", tr: "Masa aç" },
  invited: { en: "Join or watch", tr: "Katıl ya da izle" },
  code: { en: "Invite code, or a game's link", tr: "Davet kodu ya da oyun bağlantısı" },
  go: { en: "Go", tr: "Git" },
  anyone: { en: "With anyone", tr: "Herkesle" },
  anyoneAbout: {
    en: "Sit down with whoever is looking for a game now.",
    tr: "Şu anda oyun arayanlarla aynı masaya otur.",
  },
  quick: { en: "Quick match", tr: "Hızlı oyun" },
  target: { en: "Points that end the game", tr: "Oyunu bitiren puan" },
  bots: { en: "Bots", tr: "Botlar" },
  clock: { en: "Time for a move", tr: "Hamle süresi" },
  usual: { en: "Usual", tr: "Olağan" },
  none: { en: "None", tr: "Yok" },
  passing: { en: "Pass three cards", tr: "Üç kart geçilir" },
};
const GAME_ID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/i;

/**
 * @param {HTMLElement} root
 * @param {Params} _params
 * @param {AbortSignal} signal
 */
export async function show(root, _params, signal) {
  root.classList.add("online");
  root.append(topBar(say(WORDS.online)));
  const name = await nameField(signal);
  name.element.addEventListener("change", () => name.save().catch(noticeError));
  /** @param {() => Promise<{game?: GameView}>} seating */
  const sit = async (seating) => {
    await name.save();
    go(`#/game/${(await seating()).game?.gameId}`);
  };
  const { element: rules, options } = houseRulesForm();
  const host = () => sit(() => command("TableService/HostGame", { options }, { signal }));
  const match = () => sit(() => command("TableService/QuickMatch", {}, { signal }));
  /** @param {string} typed */
  const follow = (typed) => {
    const gameId = GAME_ID.exec(typed)?.[0];
    if (gameId) return go(`#/game/${gameId}`);
    return sit(() => command("TableService/JoinGame", { inviteCode: typed.split("/").at(-1) }, { signal }));
  };
  const about = (/** @type {string} */ text) => h("p", { class: "soft" }, text);
  const hosting = button(say(WORDS.host), host, { kind: "primary" });
  root.append(
    h(
      "div",
      { class: "column halves" },
      h(
        "div",
        {},
        panel("", name.element),
        panel(say(WORDS.friends), about(say(WORDS.friendsAbout)), rules, hosting),
      ),
      h(
        "div",
        {},
        panel(say(WORDS.anyone), about(say(WORDS.anyoneAbout)), button(say(WORDS.quick), match)),
        panel(say(WORDS.invited), codeForm(follow)),
      ),
    ),
  );
}

/** @param {(typed: string) => unknown} onSubmit */
function codeForm(onSubmit) {
  const input = h("input", { class: "field", required: true, autocomplete: "off", spellcheck: "false" });
  return h(
    "form",
    { class: "field-row", onsubmit: oneAtATime(() => onSubmit(input.value.trim())) },
    h("label", {}, h("span", { class: "field-name" }, say(WORDS.code)), input),
    h("button", { class: "button" }, say(WORDS.go)),
  );
}

/** The form changes `options` in place. */
function houseRulesForm() {
  const rules = { targetScore: 100, passing: true, queenBreaksHearts: false, pointsOnFirstTrick: false };
  /** @type {{rules: typeof rules, level: Level, hintsAllowed: boolean, turnTime?: string}} */
  const options = { rules, level: preferences.level, hintsAllowed: false };
  const seconds = (/** @type {number} */ count) => say(HOUSE_RULES.seconds, { count });
  const element = h(
    "details",
    { class: "house-rules-form" },
    h("summary", {}, say(HOUSE_RULES.title)),
    choice(
      say(WORDS.target),
      ["10", "25", "50", "100", "150"].map((target) => [target, target]),
      String(rules.targetScore),
      (target) => Object.assign(rules, { targetScore: Number(target) }),
    ),
    choice(
      say(WORDS.bots),
      BOT_LEVELS.map((level) => [level, say(LEVELS[level])]),
      preferences.level,
      (level) => Object.assign(options, { level }),
    ),
    choice(
      say(WORDS.clock),
      [
        ["", say(WORDS.usual)],
        ["20s", seconds(20)],
        ["90s", seconds(90)],
        ["0s", say(WORDS.none)],
      ],
      "",
      (time) => Object.assign(options, { turnTime: time || undefined }),
    ),
    toggle(say(WORDS.passing), true, (passing) => Object.assign(rules, { passing })),
    toggle(say(HOUSE_RULES.queenBreaks), false, (queenBreaksHearts) =>
      Object.assign(rules, { queenBreaksHearts }),
    ),
    toggle(say(HOUSE_RULES.earlyPoints), false, (pointsOnFirstTrick) =>
      Object.assign(rules, { pointsOnFirstTrick }),
    ),
    toggle(say(HOUSE_RULES.hints), false, (hintsAllowed) => Object.assign(options, { hintsAllowed })),
  );
  return { element, options };
}
