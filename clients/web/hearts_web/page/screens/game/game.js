// One game, from its waiting room to its end. Someone without a seat in it watches.

/** @import { Params } from "../../router.js" */
import { Feed } from "../../api/feed.js";
import { Animator } from "../../table/animator.js";
import { waitingRoom } from "./waiting-room.js";

/**
 * @param {HTMLElement} root
 * @param {Params} params
 * @param {AbortSignal} signal
 */
export async function show(root, { id = "" }, signal) {
  const feed = await Feed.open(id, signal);
  const view = feed.first.lobby ? await waitingRoom(root, feed, signal) : feed.first;
  await new Animator(root, feed, view, signal).run();
}
