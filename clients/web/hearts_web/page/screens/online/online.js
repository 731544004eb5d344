// The ways to a shared table: hosting, a code, a quick match, or watching.

/** @import { GameView } from "../../sdk.js" */
/** @import { Params } from "../../router.js" */
import { client } from "../../api/client.js";
import { quickMatch } from "../../api/quick-match.js";
import { serverOptions } from "../../api/server-options.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { choice, toggle } from "../../components/choice.js";
import { codeForm } from "../../components/code-form.js";
import { PROFILE } from "../../components/name-field.js";
import { panel } from "../../components/panel.js";
import { topBar } from "../../components/top-bar.js";
import { rulesButton } from "../../house-rules/chooser.js";
import { requestedRules } from "../../house-rules/chosen.js";
import { HOUSE_RULES } from "../../house-rules/labels.js";
import { msg, say, sayWithElements } from "../../language/messages.js";
import { BOT_LEVELS, levelName } from "../../language/names.js";
import { preferences } from "../../preferences.js";
import { go } from "../../router.js";
import { create, durationFromMs, isRefusal, RulesSchema, TableOptionsSchema } from "../../sdk.js";
import { NO_SEAT } from "./join.js";

const TEXT = {
  online: msg("Online"),
  playingAs: msg("You play as {name}."),
  friends: msg("With friends"),
  friendsAbout: msg("Open a table and share its link. Bots take the free seats."),
  host: msg("Open a table"),
  invited: msg("Join or watch"),
  code: msg("Invite code, or a game's link"),
  anyone: msg("With anyone"),
  anyoneAbout: msg("Sit down with whoever is looking for a game now."),
  quick: msg("Quick match"),
  options: msg("Bots, clock and hints"),
  bots: msg("Bots"),
  clock: msg("Time for a move"),
  usual: msg("Usual"),
  none: msg("None"),
};
/** Stands among the times for a move, which are in seconds, for the server's own. */
const USUAL_TIME = -1;
const GAME_ID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/i;

/**
 * @param {HTMLElement} root
 * @param {Params} _params
 * @param {AbortSignal} signal
 */
export async function show(root, _params, signal) {
  root.classList.add("online");
  root.append(topBar(say(TEXT.online)));
  const [{ player }, { playerTables }] = await Promise.all([
    client.player.getPlayer({}, { signal }),
    serverOptions(),
  ]);
  root.classList.toggle("online", playerTables);
  const name = h("b", {}, h("bdi", {}, player?.displayName));
  const playingAs = h(
    "div",
    { class: "player-row" },
    h("p", { class: "wrapping" }, sayWithElements(TEXT.playingAs, { name })),
    button(say(PROFILE), "#/profile", { icon: "person" }),
  );
  /** @param {() => Promise<{game?: GameView}>} seating */
  const sit = async (seating) => go(`#/game/${(await seating()).game?.gameId}`);
  const { element: optionsForm, options } = tableOptions();
  const host = () => {
    options.rules = create(RulesSchema, requestedRules());
    return sit(() => client.table.hostGame({ options }, { signal }));
  };
  const match = () => sit(() => quickMatch(signal));
  /** @param {string} inviteCode Or a link with a game's id. */
  const follow = async (inviteCode) => {
    const gameId = GAME_ID.exec(inviteCode)?.[0];
    if (gameId) return go(`#/game/${gameId}`);
    try {
      await sit(() =>
        client.table.joinGame({ table: { case: "inviteCode", value: inviteCode } }, { signal }),
      );
    } catch (error) {
      if (!isRefusal(error, ...NO_SEAT)) throw error;
      go(`#/join/${encodeURIComponent(inviteCode)}`);
    }
  };
  const about = (/** @type {string} */ text) => h("p", { class: "soft" }, text);
  const hosting = button(say(TEXT.host), host, { kind: "primary" });
  root.append(
    h(
      "div",
      { class: playerTables ? "column halves" : "column stacks" },
      h(
        "div",
        {},
        panel("", playingAs),
        playerTables &&
          panel(say(TEXT.friends), about(say(TEXT.friendsAbout)), rulesButton(), optionsForm, hosting),
      ),
      h(
        "div",
        {},
        panel(say(TEXT.anyone), about(say(TEXT.anyoneAbout)), button(say(TEXT.quick), match)),
        panel(say(TEXT.invited), codeForm("join", say(TEXT.code), follow)),
      ),
    ),
  );
}

/** The form changes `options` in place. */
function tableOptions() {
  const options = create(TableOptionsSchema, { level: preferences.level });
  const seconds = (/** @type {number} */ count) => say(HOUSE_RULES.seconds, { count });
  const element = h(
    "details",
    { class: "table-options" },
    h("summary", {}, say(TEXT.options)),
    choice(
      say(TEXT.bots),
      BOT_LEVELS.map((level) => [level, levelName(level)]),
      preferences.level,
      (level) => Object.assign(options, { level }),
    ),
    choice(
      say(TEXT.clock),
      [
        [USUAL_TIME, say(TEXT.usual)],
        [20, seconds(20)],
        [90, seconds(90)],
        [0, say(TEXT.none)],
      ],
      USUAL_TIME,
      (time) => {
        options.turnTime = time === USUAL_TIME ? undefined : durationFromMs(1000 * time);
      },
    ),
    toggle(say(HOUSE_RULES.hints), false, (hintsAllowed) => Object.assign(options, { hintsAllowed })),
    toggle(say(HOUSE_RULES.lateSeats), false, (lateSeats) => Object.assign(options, { lateSeats })),
  );
  return { element, options };
}
