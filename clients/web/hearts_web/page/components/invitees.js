// Who has asked for a rematch, who is awaited, and who has gone.

/** @import { GameView } from "../sdk.js" */
/** @import { Message } from "../language/messages.js" */
/** @import { IconName } from "./icons.js" */
import { currentPlayer } from "../api/saved-players.js";
import { h } from "../browser/dom.js";
import { msg, say } from "../language/messages.js";
import { YOU } from "../language/names.js";
import { Answer } from "../sdk.js";
import { icon } from "./icons.js";

export const REMATCH = msg("Rematch");

/** @type {Partial<Record<Answer, [IconName, Message]>>} */
const ANSWERS = {
  [Answer.ASKED]: ["check", msg("Wants a rematch")],
  [Answer.AWAITED]: ["clock", msg("No answer yet")],
  [Answer.GONE]: ["leave", msg("Has gone")],
};
const YOU_ASKED = msg("Ready", "to play again");

/** @param {GameView} view Of a rematch's waiting room. */
export function inviteeList({ lobby, seat }) {
  const rows = (lobby?.invitees ?? []).map(({ playerId, displayName, answer }) => {
    const isOwn = playerId === currentPlayer()?.playerId;
    // Whoever reads this has not gone, whatever the server last knew.
    const own = seat === undefined ? Answer.AWAITED : Answer.ASKED;
    const shown = isOwn ? own : answer;
    const [picture, words] = ANSWERS[shown] ?? [];
    const text = isOwn && shown === Answer.ASKED ? YOU_ASKED : words;
    return h(
      "li",
      { "data-answer": Answer[shown] },
      picture && icon(picture),
      h("bdi", {}, isOwn ? say(YOU) : displayName),
      " ",
      text && h("span", {}, say(text)),
    );
  });
  return h("ul", { class: "invitees", "aria-label": say(REMATCH) }, rows);
}
