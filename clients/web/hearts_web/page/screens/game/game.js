// One game, from its waiting room to its end. Someone without a seat in it watches.

/** @import { Params } from "../../router.js" */
import { Feed } from "../../api/feed.js";
import { skipTurnsOf } from "../../api/notifications.js";
import { closeDialogs } from "../../components/dialog.js";
import { notice } from "../../components/notice.js";
import { msg, say } from "../../language/messages.js";
import { redraw } from "../../router.js";
import { alertInBackground } from "../../table/alerts/alerts.js";
import { Animator } from "../../table/animator.js";
import { waitingRoom } from "./waiting-room.js";

const RESTORED = msg("The server has gone back to an earlier copy of this game. This is how it stands now.");

/**
 * @param {HTMLElement} root
 * @param {Params} params
 * @param {AbortSignal} signal
 */
export async function show(root, { id = "" }, signal) {
  const feed = await Feed.open(id, signal, startAgain);
  skipTurnsOf(feed.first.gameId, signal);
  alertInBackground(feed, signal);
  const view = feed.first.lobby ? await waitingRoom(root, feed) : feed.first;
  await new Animator(root, feed, view, signal).run();
}

/** Nothing of the screen is kept: a score sheet, picked cards or the table itself may never have been. */
async function startAgain() {
  closeDialogs();
  notice(say(RESTORED));
  await redraw();
}
