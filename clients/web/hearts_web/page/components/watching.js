// What someone without a seat is told, in a waiting room and at the table, and the seat that they may take.

/** @import { GameView, JoinGameRequest } from "../sdk.js" */
import { client } from "../api/client.js";
import { inviteTo } from "../api/invites.js";
import { missedQuickMatch } from "../api/quick-match.js";
import { fill, h } from "../browser/dom.js";
import { msg, say } from "../language/messages.js";
import { go } from "../router.js";
import { Admission } from "../sdk.js";
import { button } from "./button.js";
import { icon } from "./icons.js";

export const TAKE_A_SEAT = msg("Take a seat");
export const WATCH = msg("Watch", "verb");
export const REMOVED = msg("The host has removed you from this table.");
export const LEFT_OUT = msg("The game started without you.");
export const ANOTHER_GAME = msg("Find another game");
const WATCHING = msg("You are watching.");

export class Watching {
  #text = h("p", { role: "status" });
  #action = h("div", { class: "watching-action" });
  element = h("div", { class: "watching panel" }, icon("eye"), this.#text, this.#action);
  #drawn = "";

  /** @param {GameView} view */
  draw(view) {
    this.element.hidden = view.seat !== undefined;
    const [why, action] = [whyNoSeat(view), actionFor(view)];
    const drawn = [view.seat, why, action?.textContent, view.hosting?.admission].join();
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    fill(this.#text, view.seat === undefined && [why && `${why} `, h("b", {}, say(WATCHING))]);
    fill(this.#action, action);
  }
}

/** @param {GameView} view */
function whyNoSeat(view) {
  const admission = view.hosting?.admission;
  if (admission === Admission.REMOVED) return say(REMOVED);
  const isLeftOut = (admission === Admission.EXPECTED && !view.lobby) || missedQuickMatch(view);
  return isLeftOut && view.deal ? say(LEFT_OUT) : "";
}

/** @param {GameView} view */
function actionFor(view) {
  const { gameId, hosting, outcome } = view;
  if (outcome) return undefined;
  if (missedQuickMatch(view)) return button(say(ANOTHER_GAME), "#/online", { kind: "primary" });
  /** @param {() => unknown} action */
  const seatButton = (action) => button(say(TAKE_A_SEAT), action, { kind: "primary" });
  /** @param {JoinGameRequest["table"]} table */
  const joinButton = (table) => seatButton(() => client.table.joinGame({ table }));
  if (hosting?.admission === Admission.EXPECTED) return joinButton({ case: "gameId", value: gameId });
  const invite = hosting?.admission === Admission.WITH_CODE && inviteTo(gameId);
  if (!invite) return undefined;
  if (invite.isNamed) return joinButton({ case: "inviteCode", value: invite.code });
  return seatButton(() => go(`#/join/${encodeURIComponent(invite.code)}`, { replace: true }));
}
