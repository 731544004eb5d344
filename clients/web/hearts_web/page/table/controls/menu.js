// The table's menu: the house rules, Teach, the settings, the people, reports, and the way out.

/** @import { Feed } from "../../api/feed.js" */
/** @import { Moves } from "../moves.js" */
import { serverOptions } from "../../api/server-options.js";
import { isBot, isDuplicate, isPerson } from "../../api/view.js";
import { h } from "../../browser/dom.js";
import { publicLink } from "../../browser/links.js";
import { botList, THE_BOTS } from "../../components/bots.js";
import { button, copyButton } from "../../components/button.js";
import { toggle } from "../../components/choice.js";
import { openDialog } from "../../components/dialog.js";
import { reportButton } from "../../components/report.js";
import { alertChoices, settingsChoices } from "../../components/settings.js";
import { houseRules } from "../../house-rules/labels.js";
import { openGameRules } from "../../house-rules/sentences.js";
import { msg, say } from "../../language/messages.js";
import { Mode } from "../../sdk.js";
import { keyGuide } from "./keyboard.js";
import { LEAVE, leave } from "./leaving.js";
import { openPeople, PEOPLE } from "./people.js";

export const MENU = msg("Menu");
export const SPECTATOR_LINK = msg("Link for spectators");
const [RULES, BOTS] = [msg("Rules"), msg("Bots")];
const TEACH_ALWAYS = msg("Teach: a hint on every turn");

/**
 * @param {Feed} feed
 * @param {Moves} moves
 */
export async function openMenu(feed, moves) {
  const view = feed.latest;
  const isShared = view.mode === Mode.ONLINE && !view.outcome;
  const isPlaying = isPerson(view, view.seat) && !view.outcome;
  const link = await publicLink(`#/game/${view.gameId}`);
  /** @param {() => unknown} action */
  const closeThen = (action) => {
    dialog.close();
    return action();
  };
  const showBots = async () => {
    const { characters } = await serverOptions();
    if (dialog.open) closeThen(() => openDialog(say(THE_BOTS), botList(characters, view.occupants)));
  };
  const teach = toggle(say(TEACH_ALWAYS), moves.isTaught, (isOn) => closeThen(() => moves.teach(isOn)));
  const actions = h(
    "div",
    { class: "actions" },
    isShared && button(say(PEOPLE), () => closeThen(() => openPeople(feed)), { icon: "people" }),
    button(say(RULES), () => closeThen(() => openGameRules(view)), { icon: "book" }),
    view.occupants.some(isBot) && button(say(BOTS), showBots, { icon: "person" }),
    !isDuplicate(view) && copyButton(say(SPECTATOR_LINK), link, { icon: "eye" }),
    reportButton(() => view),
    isPlaying && button(say(LEAVE), () => closeThen(() => leave(feed)), { icon: "leave" }),
  );
  const dialog = openDialog(
    say(MENU),
    h("div", {}, settingsChoices(), isShared && alertChoices()),
    h(
      "div",
      {},
      isPlaying && view.hintsAllowed && !view.lesson && teach,
      houseRules(view),
      keyGuide({ H: view.hintsAllowed, T: isShared }),
      actions,
    ),
  );
  dialog.classList.add("menu");
}
