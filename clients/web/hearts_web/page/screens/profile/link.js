// Where a link code leads on the second device. Anyone can send such a link, so it asks before it acts.

/** @import { Screen } from "../../router.js" */
import { linkDevice } from "../../api/accounts.js";
import { currentPlayer } from "../../api/saved-players.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { notice } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { topBar } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";
import { go } from "../../router.js";
import { explainSetAside, NOW_PLAYING, nameOf } from "./other-players.js";

const TEXT = {
  title: msg("Link this device?"),
  about: msg("This browser will play as the guest who made this code, with their games, streak and rating."),
  warning: msg(
    "Go on only if you made the code yourself. Whoever made it can see your cards, and play them.",
  ),
  kept: msg("Any games that you have played here as {name} are kept, and you can switch back."),
  link: msg("Link this device"),
  cancel: msg("Cancel"),
};

/** @type {Screen["show"]} */
export async function show(root, { code = "" }) {
  const leave = () => go("#/", { replace: true });
  const link = async () => {
    await useLinkCode(code);
    leave();
  };
  const player = currentPlayer();
  root.append(
    topBar("Hearts"),
    h(
      "div",
      { class: "column" },
      panel(
        say(TEXT.title),
        h("p", { class: "link-code wrapping" }, code),
        h("p", {}, say(TEXT.about)),
        h("p", {}, h("b", {}, say(TEXT.warning))),
        player && h("p", { class: "soft wrapping" }, say(TEXT.kept, { name: nameOf(player) })),
        h(
          "div",
          { class: "actions" },
          button(say(TEXT.cancel), leave),
          button(say(TEXT.link), link, { kind: "primary" }),
        ),
      ),
    ),
  );
}

/** @param {string} code */
export async function useLinkCode(code) {
  const { player, setAside } = await linkDevice(code);
  if (setAside) await explainSetAside(player, setAside);
  else notice(say(NOW_PLAYING, { name: player.name }));
}
