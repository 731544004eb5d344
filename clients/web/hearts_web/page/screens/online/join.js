// Where an invite link leads: a name, and a seat.

/** @import { Params } from "../../router.js" */
import { call, command } from "../../api/calls.js";
import { serverOptions } from "../../api/server-options.js";
import { pondScene } from "../../art/scenery.js";
import { h } from "../../browser/dom.js";
import { loadItem, saveItem } from "../../browser/storage.js";
import { oneAtATime } from "../../components/button.js";
import { nameField } from "../../components/name-field.js";
import { panel } from "../../components/panel.js";
import { topBar } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";
import { go } from "../../router.js";
import { signInButton } from "../sign-in/begin.js";

const TEXT = {
  invited: msg("You are invited to a game"),
  join: msg("Take a seat"),
};

/**
 * @param {HTMLElement} root
 * @param {Params} params
 * @param {AbortSignal} signal
 */
export async function show(root, { code = "" }, signal) {
  const enter = (/** @type {string | undefined} */ gameId) => go(`#/game/${gameId}`, { replace: true });
  // A code stops working when its game starts, but people open the link again to get back to their seat.
  const [lastCode, lastGame] = loadItem("invite").split(" ");
  if (lastCode === code) return enter(lastGame);
  root.classList.add("join");
  root.append(topBar("Hearts"));
  const [{ player }, options] = await Promise.all([
    call("PlayerService/GetPlayer", {}, { signal }),
    serverOptions(),
  ]);
  const name = nameField(player);
  const join = async () => {
    await name.save();
    const { game } = await command(
      "TableService/JoinGame",
      { inviteCode: decodeURIComponent(code) },
      { signal },
    );
    saveItem("invite", `${code} ${game?.gameId}`);
    enter(game?.gameId);
  };
  const form = h(
    "form",
    { onsubmit: oneAtATime(join) },
    name.element,
    name.note,
    h("button", { class: "button primary" }, say(TEXT.join)),
  );
  const signIn = options.accounts && !player?.accountId && signInButton(options, { kind: "plain" });
  root.append(h("div", { class: "column" }, pondScene(), panel(say(TEXT.invited), form, signIn)));
}
