// The dialog in which the player chooses a phrase, or mutes other people's.

/** @import { GameView, PhraseText } from "../../sdk.js" */
import { client } from "../../api/client.js";
import { serverOptions } from "../../api/server-options.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { toggle } from "../../components/choice.js";
import { openDialog } from "../../components/dialog.js";
import { msg, say } from "../../language/messages.js";
import { seatNames } from "../../language/names.js";
import { prefer, preferences } from "../../preferences.js";
import { isMuted, setMuted } from "./muting.js";

const TEXT = {
  talk: msg("Talk"),
  muting: msg("Mute"),
  muteAll: msg("Mute everyone"),
  mute: msg("Mute {name}"),
};
/** A phrase that comes much later would answer something else. */
const RETRY_FOR = 3000;

/** @param {string} text */
export function isEmoji(text) {
  return !/\p{Letter}/u.test(text);
}

/**
 * A spectator has nothing to say, and can only mute.
 * @param {GameView} view
 */
export function pickerName({ seat }) {
  return say(seat === undefined ? TEXT.muting : TEXT.talk);
}

/**
 * @param {GameView} view
 * @param {AbortSignal} signal
 */
export async function openPicker(view, signal) {
  const phrases = view.seat === undefined ? [] : (await serverOptions()).phrases;
  signal.throwIfAborted();
  const offer = (/** @type {PhraseText} */ { phrase, text }) =>
    button(text, () => {
      dialog.close();
      return client.table.say({ gameId: view.gameId, phrase }, { signal, retryForMs: RETRY_FOR });
    });
  const words = phrases.filter(({ text }) => !isEmoji(text)).map(offer);
  const emoji = phrases.filter(({ text }) => isEmoji(text)).map(offer);
  if (words[0]) words[0].autofocus = true;
  const dialog = openDialog(
    pickerName(view),
    words.length > 0 && h("div", { class: "actions phrases" }, words),
    emoji.length > 0 && h("div", { class: "actions emoji" }, emoji),
    h("div", { class: "mutes" }, muteSwitches(view)),
  );
  dialog.classList.add("picker");
}

/** @param {GameView} view */
function muteSwitches(view) {
  const names = seatNames(view);
  const people = view.occupants.flatMap(({ playerId }, seat) =>
    playerId && seat !== view.seat
      ? [toggle(say(TEXT.mute, { name: names[seat] }), isMuted(playerId), (isOn) => setMuted(playerId, isOn))]
      : [],
  );
  const muteAll = (/** @type {boolean} */ isOn) => prefer("phrases", isOn ? "off" : "on");
  return [...people, toggle(say(TEXT.muteAll), preferences.phrases === "off", muteAll)];
}
