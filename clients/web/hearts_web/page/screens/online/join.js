// Where an invite link leads: to the player's own seat, to a free one, or to a place to watch from.

/** @import { GameView } from "../../sdk.js" */
/** @import { Child } from "../../browser/dom.js" */
/** @import { Params } from "../../router.js" */
import { client } from "../../api/client.js";
import { inviteWith, keepInvite } from "../../api/invites.js";
import { serverOptions } from "../../api/server-options.js";
import { pondScene } from "../../art/scenery.js";
import { h } from "../../browser/dom.js";
import { button, oneAtATime } from "../../components/button.js";
import { nameField } from "../../components/name-field.js";
import { panel } from "../../components/panel.js";
import { HOME, topBar } from "../../components/top-bar.js";
import { ANOTHER_GAME, REMOVED, TAKE_A_SEAT, WATCH } from "../../components/watching.js";
import { houseRules } from "../../house-rules/labels.js";
import { listed } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { decoded, go, redraw } from "../../router.js";
import { Admission, isRefusal, Reason } from "../../sdk.js";
import { markShown } from "../../table/last-shown.js";
import { signInButton } from "../sign-in/begin.js";

const TEXT = {
  invited: msg("You are invited to a game"),
  people: msg("At the table: {names}"),
  program: msg("{name} (program)"),
  late: msg("The game has started, but you can take over from a bot."),
  full: msg("The table is full."),
  started: msg("The game has started, and there is no seat for you."),
  dead: msg("This invite link does not work"),
  deadAbout: msg("Its game may be over, or the link may be incomplete. Ask your friend for a new one."),
};
const DEAD = [Reason.INVITE_NOT_FOUND, Reason.INVALID_INVITE_CODE];
/** The code leads to a table that can only be watched. */
export const NO_SEAT = [Reason.TABLE_FULL, Reason.GAME_ALREADY_STARTED, Reason.REMOVED];

/**
 * @param {HTMLElement} root
 * @param {Params} params
 * @param {AbortSignal} signal
 */
export async function show(root, params, signal) {
  const code = decoded(params.code ?? "");
  root.classList.add("join");
  root.append(topBar("Hearts"));
  const game = await gameWith(code, signal);
  // Once its game is over, a link still leads those who have used it to the result.
  const ownGameId = game ? game.seat !== undefined && game.gameId : inviteWith(code)?.gameId;
  if (ownGameId) return enter(ownGameId);
  const content = game ? await invitation(game, code, signal) : deadLink();
  root.append(h("div", { class: "column" }, pondScene(), content));
}

/** @param {string} gameId */
function enter(gameId) {
  go(`#/game/${gameId}`, { replace: true });
}

/**
 * Undefined if the code is dead, for which nobody is made a guest or asked to sign in.
 * @param {string} inviteCode
 * @param {AbortSignal} signal
 */
async function gameWith(inviteCode, signal) {
  try {
    // Any other failure is left to the next call, which retries.
    await client.table.checkInvite({ inviteCode }, { signal, retryForMs: 0, quiet: true }).catch((error) => {
      if (isRefusal(error, ...DEAD)) throw error;
    });
    return (await client.table.getGame({ inviteCode }, { signal })).game;
  } catch (error) {
    if (isRefusal(error, ...DEAD)) return undefined;
    throw error;
  }
}

function deadLink() {
  const onward = [button(say(HOME), "#/"), button(say(ANOTHER_GAME), "#/online", { kind: "primary" })];
  return panel(say(TEXT.dead), h("p", {}, say(TEXT.deadAbout)), h("div", { class: "actions" }, onward));
}

/**
 * @param {GameView} game
 * @param {string} code
 * @param {AbortSignal} signal
 */
async function invitation(game, code, signal) {
  const { gameId, occupants, lobby } = game;
  const admission = game.hosting?.admission;
  const hasSeat = admission === Admission.WITH_CODE || admission === Admission.EXPECTED;
  keepInvite({ gameId, code, isNamed: hasSeat });
  const names = occupants
    .filter(({ playerId }) => playerId)
    .map(({ displayName: name, byProgram }) => (byProgram ? say(TEXT.program, { name }) : name));
  const people =
    names.length > 0 && h("p", { class: "wrapping" }, say(TEXT.people, { names: listed(names) }));
  if (hasSeat) {
    const late = !lobby && h("p", {}, say(TEXT.late));
    return panel(
      say(TEXT.invited),
      people,
      houseRules(game),
      late,
      ...(await seatForm(gameId, code, signal)),
    );
  }
  const watch = button(say(WATCH), () => enter(gameId), { kind: "primary", icon: "eye" });
  if (admission === Admission.REMOVED) return panel("", h("p", {}, say(REMOVED)), watch);
  return panel(
    say(TEXT.invited),
    people,
    houseRules(game),
    h("p", {}, say(lobby ? TEXT.full : TEXT.started)),
    watch,
  );
}

/**
 * @param {string} gameId
 * @param {string} inviteCode
 * @param {AbortSignal} signal
 * @returns {Promise<Child[]>}
 */
async function seatForm(gameId, inviteCode, signal) {
  const [{ player }, options] = await Promise.all([client.player.getPlayer({}, { signal }), serverOptions()]);
  const name = nameField(player);
  const join = async () => {
    await name.save();
    try {
      const { game } = await client.table.joinGame(
        { table: { case: "inviteCode", value: inviteCode } },
        { signal },
      );
      if (!game?.lobby) markShown(gameId);
      enter(gameId);
    } catch (error) {
      // The table has changed while the player typed.
      if (!isRefusal(error, ...NO_SEAT, ...DEAD)) throw error;
      await redraw();
    }
  };
  const watch = async () => {
    await name.save();
    enter(gameId);
  };
  const form = h(
    "form",
    { onsubmit: oneAtATime(join) },
    name.element,
    name.note,
    h("button", { class: "button primary" }, say(TAKE_A_SEAT)),
    button(say(WATCH), watch, { icon: "eye" }),
  );
  return [form, options.accounts && !player?.accountId && signInButton(options, { kind: "plain" })];
}
