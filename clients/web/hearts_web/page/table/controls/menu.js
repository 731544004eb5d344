// The table's menu: the house rules, Teach, the settings, reports, and the way out.

/** @import { GameView } from "#api" */
/** @import { Moves } from "../moves.js" */
import { command } from "../../api/calls.js";
import { isPerson } from "../../api/view.js";
import { h } from "../../browser/dom.js";
import { publicLink } from "../../browser/links.js";
import { button, copyButton } from "../../components/button.js";
import { toggle } from "../../components/choice.js";
import { confirmed, openDialog } from "../../components/dialog.js";
import { reportButton } from "../../components/report.js";
import { settingsChoices } from "../../components/settings.js";
import { msg, say } from "../../language/messages.js";
import { go } from "../../router.js";
import { houseRules } from "../status/house-rules.js";
import { keyGuide } from "./keyboard.js";

export const MENU = msg("Menu");
export const SPECTATOR_LINK = msg("Link for spectators");
const TEXT = {
  teach: msg("Teach: a hint on every turn"),
  leave: msg("Leave the game"),
  handsOver: msg("A bot will keep your seat, and you rank last unless you come back."),
  ends: msg("This ends the game for good. If you go to Home instead, it waits for you."),
};

/**
 * @param {GameView} view
 * @param {Moves} moves
 */
export async function openMenu(view, moves) {
  const isPlaying = isPerson(view, view.seat) && !view.outcome;
  const link = await publicLink(`#/game/${view.gameId}`);
  /** @param {() => unknown} action */
  const closeThen = (action) => {
    dialog.close();
    return action();
  };
  const teach = toggle(say(TEXT.teach), moves.isTaught, (isOn) => closeThen(() => moves.teach(isOn)));
  const actions = h(
    "div",
    { class: "actions" },
    !view.daily && copyButton(say(SPECTATOR_LINK), link, { icon: "eye" }),
    reportButton(() => view),
    isPlaying && button(say(TEXT.leave), () => closeThen(() => leave(view)), { icon: "leave" }),
  );
  const dialog = openDialog(
    say(MENU),
    h("div", {}, settingsChoices()),
    h("div", {}, isPlaying && view.hintsAllowed && teach, houseRules(view), keyGuide(), actions),
  );
  dialog.classList.add("menu");
}

/** @param {GameView} view */
async function leave(view) {
  const hasCompany = view.occupants.some((_, seat) => seat !== view.seat && isPerson(view, seat));
  if (!(await confirmed(say(TEXT.leave), say(hasCompany ? TEXT.handsOver : TEXT.ends), say(TEXT.leave))))
    return;
  await command("TableService/LeaveGame", { gameId: view.gameId });
  go("#/");
}
