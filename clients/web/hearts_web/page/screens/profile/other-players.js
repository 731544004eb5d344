// The players whom this browser has set aside, and the way back to them.

/** @import { GetServerOptionsResponse } from "../../sdk.js" */
/** @import { SavedPlayer } from "../../api/saved-players.js" */
import { playersSetAside, switchTo } from "../../api/saved-players.js";
import { serverOptions } from "../../api/server-options.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { asked } from "../../components/dialog.js";
import { notice } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { msg, say } from "../../language/messages.js";

export const NOW_PLAYING = msg("You now play as {name}.");
const TEXT = {
  title: msg("Other players in this browser"),
  guest: msg("Guest"),
  account: msg("Account"),
  guestsOff: msg("Guest, kept until this server takes guests again"),
  unnamed: msg("(name unknown)"),
  switch: msg("Switch"),
  switchTo: msg("Switch to {name}"),
  both: msg("Both players are kept"),
  apart: msg(
    "This browser was playing as {name}, who has games of their own. Two players' games are never merged, and nothing is lost.",
  ),
  canSwitch: msg("You can switch back in your profile."),
  cannotSwitch: msg("You can switch back only if this server takes guests again."),
  goOn: msg("Continue"),
};

/** @param {SavedPlayer | undefined} player */
export function nameOf(player) {
  return player?.name || say(TEXT.unnamed);
}

/**
 * @param {GetServerOptionsResponse} options
 * @param {() => void} redraw
 */
export function otherPlayersPanel({ guests }, redraw) {
  const rows = playersSetAside().map((player) => {
    const name = nameOf(player);
    const change = () => {
      switchTo(player, "set aside");
      notice(say(NOW_PLAYING, { name }));
      redraw();
    };
    const control = button(say(TEXT.switch), change);
    control.ariaLabel = say(TEXT.switchTo, { name });
    const kind = player.isAccount ? TEXT.account : guests ? TEXT.guest : TEXT.guestsOff;
    return h(
      "div",
      { class: "player-row" },
      h("p", { class: "wrapping" }, h("b", {}, h("bdi", {}, name)), h("small", { class: "soft" }, say(kind))),
      (guests || player.isAccount) && control,
    );
  });
  return rows.length > 0 ? panel(say(TEXT.title), rows) : undefined;
}

/** @param {GetServerOptionsResponse} options Whether a guest who is set aside can play depends on them. */
export function wayBack({ guests }) {
  return say(guests ? TEXT.canSwitch : TEXT.cannotSwitch);
}

/**
 * @param {SavedPlayer} player
 * @param {SavedPlayer} setAside
 */
export async function explainSetAside(player, setAside) {
  const apart = `${say(TEXT.apart, { name: nameOf(setAside) })} ${wayBack(await serverOptions())}`;
  const sentences = [say(NOW_PLAYING, { name: player.name }), apart];
  await asked(say(TEXT.both), sentences, [["go on", say(TEXT.goOn)]]);
}
