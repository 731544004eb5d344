// What the server stores about the player: their id, a copy of it all, and erasing it.

import { eraseSelf } from "../../api/accounts.js";
import { client } from "../../api/client.js";
import { currentPlayer } from "../../api/saved-players.js";
import { h } from "../../browser/dom.js";
import { saveFile } from "../../browser/files.js";
import { button } from "../../components/button.js";
import { confirmed } from "../../components/dialog.js";
import { notice } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { msg, say } from "../../language/messages.js";
import { go } from "../../router.js";
import { nameOf } from "./other-players.js";
import { playerIdField } from "./player-id.js";

const TEXT = {
  title: msg("Your data"),
  download: msg("Download your data"),
  erase: msg("Erase yourself"),
  question: msg("Erase {name}?"),
  loses: msg(
    "Your name, statistics, streak and rating go for good, on every device, and you leave your unfinished games. Past games stay, without your name. This cannot be undone.",
  ),
  forGood: msg("Erase for good"),
  erased: msg("You have been erased."),
};

/**
 * @param {string} playerId
 * @param {AbortSignal} signal
 */
export function ownDataPanel(playerId, signal) {
  const download = async () => {
    const text = await client.downloadData({ signal });
    saveFile(new Blob([text], { type: "application/json" }), `hearts-${playerId}.json`);
  };
  return panel(
    say(TEXT.title),
    playerIdField(playerId),
    h(
      "div",
      { class: "actions" },
      button(say(TEXT.download), download, { icon: "download" }),
      button(say(TEXT.erase), erase),
    ),
  );
}

async function erase() {
  const question = say(TEXT.question, { name: nameOf(currentPlayer()) });
  if (!(await confirmed(question, say(TEXT.loses), say(TEXT.forGood), { isFinal: true }))) return;
  await eraseSelf();
  notice(say(TEXT.erased));
  go("#/", { replace: true });
}
