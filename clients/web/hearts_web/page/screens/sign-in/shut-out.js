// Stands in for every screen while the server gives this browser no token. The address stays, to go on to.

import { becomeNewGuest } from "../../api/accounts.js";
/** @import { GetServerOptionsResponse } from "../../sdk.js" */
/** @import { Message } from "../../language/messages.js" */
import { currentPlayer } from "../../api/saved-players.js";
import { serverOptions } from "../../api/server-options.js";
import { portrait } from "../../art/characters.js";
import { pondScene } from "../../art/scenery.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { noticeError } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { topBar } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";
import { Reason } from "../../sdk.js";
import { otherPlayersPanel } from "../profile/other-players.js";
import { playerIdField } from "../profile/player-id.js";
import { signInButton } from "./begin.js";

/** @type {Record<number, [title: Message, sentence: Message]>} By reason. */
const CAUSES = {
  [Reason.GUESTS_OFF]: [msg("Sign in to play"), msg("Everyone on this server plays with an account.")],
  [Reason.SIGN_IN_NEEDED]: [
    msg("Sign in again"),
    msg("This browser's sign-in has run out. Your games, streak and rating are safe in your account."),
  ],
  [Reason.CREDENTIAL_INVALID]: [
    msg("Unknown sign-in"),
    msg(
      "This server does not know the sign-in that this browser has saved. It is damaged, its player was erased, or the server's data has changed.",
    ),
  ],
  [Reason.BANNED]: [
    msg("You are banned"),
    msg(
      "The server's operator has banned you from playing here. If that is a mistake, get in touch with them.",
    ),
  ],
};
const GUEST_SIGNED_IN = [
  msg("Sign in to play"),
  msg("Your guest has become an account on another device. Sign in here too, and all your games are there."),
];
const TEXT = {
  again: msg("Try again"),
  newGuest: msg("Play as a new guest"),
  replaces: msg("Going on as another player replaces it, and leaves its games and statistics behind."),
  anotherAccount: msg("Use another account"),
  elsewhere: msg("Play through the app or site that gave you your account."),
};

/**
 * @param {Reason} reason
 * @param {() => void} redraw
 */
export function shutOutScreen(reason, redraw) {
  const player = currentPlayer();
  const [title, sentence] =
    reason === Reason.SIGN_IN_NEEDED && !player?.isAccount ? GUEST_SIGNED_IN : CAUSES[reason];
  const isWelcome = reason === Reason.GUESTS_OFF;
  const isTrouble = reason === Reason.BANNED || reason === Reason.CREDENTIAL_INVALID;
  const playerId = player?.playerId;
  const ways = h("div", { class: "panel-stack" });
  const column = h(
    "div",
    { class: "column" },
    isWelcome && pondScene(),
    panel(
      say(title),
      h(
        "div",
        { class: "remark" },
        !isWelcome && h("div", { class: "avatar" }, portrait("hops", isTrouble ? "worried" : "talking")),
        h("p", { role: "alert" }, say(sentence)),
      ),
      reason === Reason.BANNED && playerId ? playerIdField(playerId) : undefined,
      ways,
    ),
  );
  if (isTrouble) ways.append(button(say(TEXT.again), () => location.reload()));
  serverOptions().then((options) => {
    ways.prepend(...waysOn(reason, options, redraw).filter((way) => way !== false));
    column.append(otherPlayersPanel(options, redraw) ?? "");
  }, noticeError);
  return h("main", { class: "screen shut-out" }, topBar("Hearts"), column);
}

/**
 * @param {Reason} reason
 * @param {GetServerOptionsResponse} options
 * @param {() => void} redraw
 */
function waysOn(reason, options, redraw) {
  const { guests, accounts } = options;
  const note = (/** @type {Message} */ text) => h("p", { class: "soft" }, say(text));
  if (reason === Reason.BANNED) {
    const style = /** @type {const} */ ({ kind: "plain", label: say(TEXT.anotherAccount) });
    return accounts && currentPlayer()?.isAccount ? [signInButton(options, style)] : [];
  }
  const isUnknown = reason === Reason.CREDENTIAL_INVALID;
  const newGuest = () => becomeNewGuest(isUnknown ? "forget" : "set aside").then(() => void redraw());
  return [
    isUnknown && (guests || accounts) && note(TEXT.replaces),
    accounts ? signInButton(options) : !guests && note(TEXT.elsewhere),
    guests && button(say(TEXT.newGuest), newGuest, { kind: accounts ? "plain" : "primary" }),
  ];
}
