// An invitation to a rematch. Over the game that has ended, it follows the new table.

/** @import { GameView, Notification } from "../sdk.js" */
import { viewsFromAfar } from "../api/feed.js";
import { fill, h } from "../browser/dom.js";
import { msg, say } from "../language/messages.js";
import { addressedGame } from "../router.js";
import { Admission } from "../sdk.js";
import { button } from "./button.js";
import { inviteeList } from "./invitees.js";
import { announce } from "./notice.js";
import { declineRematch, joinRematch } from "./rematch.js";
import { TAKE_A_SEAT, WATCH } from "./watching.js";

export const DECLINE = msg("No, thanks");
const TEXT = {
  accept: msg("Accept"),
  started: msg("The rematch has started without you."),
};

/**
 * @param {Notification} notification
 * @param {() => void} onSettled Called once there is nothing left to offer.
 * @param {AbortSignal} signal Aborts when the offer is taken down.
 */
export function rematchOffer({ game, message, rematchOfGameId }, onSettled, signal) {
  const gameId = game?.gameId ?? "";
  const [text, people] = [h("p", { class: "wrapping" }, message), h("div", { hidden: true })];
  const join = async () => (await joinRematch(rematchOfGameId)) && onSettled();
  const decline = async () => {
    await declineRematch(gameId);
    onSettled();
  };
  const accept = button(say(TEXT.accept), join, { kind: "primary" });
  const actions = h(
    "div",
    { class: "actions", "data-rematch-of": rematchOfGameId },
    button(say(DECLINE), decline),
    accept,
  );

  /** @param {GameView} view */
  const draw = (view) => {
    fill(people, inviteeList(view));
    people.hidden = !view.lobby;
    if (view.lobby) return;
    fill(text, say(TEXT.started));
    announce(say(TEXT.started));
    const watching = button(say(WATCH), `#/game/${gameId}`);
    const hasSeat = view.hosting?.admission === Admission.EXPECTED;
    accept.replaceWith(watching, hasSeat ? button(say(TAKE_A_SEAT), join, { kind: "primary" }) : "");
  };
  /** @param {AbortSignal} until */
  const follow = async (until) => {
    // Meanwhile the others see the player as awaited.
    for await (const view of viewsFromAfar(gameId, until)) {
      if (view.outcome || view.seat !== undefined) return onSettled();
      if (accept.parentElement) draw(view);
      if (!view.lobby) return;
    }
  };

  // On other screens it holds no connection, of which a browser has few.
  let following = new AbortController();
  const followIfAtResult = () => {
    following.abort();
    following = new AbortController();
    people.hidden = true;
    // Without its news the offer can still be answered.
    if (addressedGame() === rematchOfGameId) follow(following.signal).catch(() => {});
  };
  addEventListener("hashchange", followIfAtResult, { signal });
  signal.addEventListener("abort", () => following.abort());
  followIfAtResult();
  return [text, people, actions];
}

/**
 * Hides a result's own button for a rematch while the offer of that rematch shows, which does the same.
 * @param {HTMLDialogElement} dialog
 * @param {HTMLElement} own
 * @param {string} endedId
 */
export function giveWayToOffer(dialog, own, endedId) {
  new MutationObserver(() => {
    const answers = dialog.querySelector(`.offer:last-child [data-rematch-of="${endedId}"]`);
    const accept = /** @type {HTMLElement | null | undefined} */ (answers?.querySelector(".primary"));
    if (document.activeElement === own) accept?.focus();
    own.hidden = Boolean(answers);
  }).observe(dialog, { childList: true, subtree: true });
}
