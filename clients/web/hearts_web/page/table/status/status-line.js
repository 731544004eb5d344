// The status line above the hand: what the table waits for, or what Hops has to say.

/** @import { GameView } from "../../sdk.js" */
import { isKeptByBot, isPerson } from "../../api/view.js";
import { portrait } from "../../art/characters.js";
import { fill, h } from "../../browser/dom.js";
import { listed } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { seatNames } from "../../language/names.js";
import { Phase } from "../../sdk.js";

export const CHOOSE_MOON = msg("Choose how your moon counts.");
const TEXT = {
  pick: msg("Choose three cards"),
  lead: msg("Your lead"),
  follow: msg("Your turn"),
  awaited: msg("Waiting for {names}…"),
  choosing: msg("{name} shot the moon, and is choosing how it counts…"),
  away: msg("A bot keeps your seat."),
};
/** In letters. */
const LONG_SPEECH = 130;

/**
 * @param {GameView} view
 * @param {boolean} isPlayersTurn
 */
export function prompt(view, isPlayersTurn) {
  if (view.outcome) return "";
  if (isKeptByBot(view, view.seat)) return say(TEXT.away);
  if (view.phase === Phase.CHOOSING) return choicePrompt(view, isPlayersTurn);
  if (isPlayersTurn && view.phase === Phase.PASSING) return say(TEXT.pick);
  if (isPlayersTurn) return say(view.deal?.currentTrick ? TEXT.follow : TEXT.lead);
  const awaited = seatNames(view).filter(
    (_, seat) => seat !== view.seat && isPerson(view, seat) && view.turn?.seats.includes(seat),
  );
  return awaited.length > 0 ? say(TEXT.awaited, { names: listed(awaited) }) : "";
}

/**
 * @param {GameView} view
 * @param {boolean} isPlayersTurn
 */
function choicePrompt(view, isPlayersTurn) {
  if (isPlayersTurn) return say(CHOOSE_MOON);
  const shooter = view.turn?.seats.find((seat) => seat !== view.seat);
  return shooter === undefined ? "" : say(TEXT.choosing, { name: seatNames(view)[shooter] });
}

/**
 * It is urgent if the player must act.
 * @typedef {{text: string, speaker?: string, isUrgent?: boolean, isWarning?: boolean}} Status
 */

export class StatusLine {
  #text = h("div", { class: "status-text" });
  #action = h("div", { class: "status-action" });
  element = h("div", { class: "status-line" }, this.#text, this.#action);
  #drawn = "";

  /**
   * @param {Status} status
   * @param {HTMLElement | undefined} action A button beside it.
   */
  draw(status, action) {
    if ((this.#action.firstChild ?? undefined) !== action) fill(this.#action, action);
    const { text, speaker, isUrgent, isWarning } = status;
    if (this.#drawn === text) return;
    this.#drawn = text;
    if (!speaker)
      return fill(this.#text, text !== "" && h("p", { class: isUrgent ? "prompt urgent" : "prompt" }, text));
    const face = h(
      "div",
      { class: "avatar", role: "img", "aria-label": speaker },
      portrait("hops", isWarning ? "worried" : "talking"),
    );
    const speech = h("div", { class: "speech" }, face, h("p", {}, text));
    speech.classList.toggle("warning", Boolean(isWarning));
    speech.classList.toggle("long", text.length > LONG_SPEECH);
    fill(this.#text, speech);
  }
}
