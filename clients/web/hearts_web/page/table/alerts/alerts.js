// Calls a player back from another tab, when their shared game starts or waits for them, or a guest comes.

/** @import { GameView, Update } from "../../sdk.js" */
/** @import { Feed } from "../../api/feed.js" */
import { awaitsPlayer, isHost } from "../../api/view.js";
import { onPageState } from "../../browser/lifecycle.js";
import { mayNotify, notify } from "../../browser/system-notification.js";
import { msg, say } from "../../language/messages.js";
import { preferences } from "../../preferences.js";
import { Mode, SeatChange } from "../../sdk.js";
import { SAT_DOWN } from "../seats/presence.js";
import { prompt } from "../status/status-line.js";
import { chime, prepareChime } from "./chime.js";
import { setTitle } from "./title.js";

const STARTED = msg("Your game has started");

/**
 * It follows the feed and not the table, which may be held up by a dialog or by a hidden tab's slow timers.
 * @param {Feed} feed
 * @param {AbortSignal} signal
 */
export function alertInBackground(feed, signal) {
  if (feed.latest.mode !== Mode.ONLINE) return;
  /** @type {Promise<() => void> | undefined} */
  let notification;
  const withdraw = () => {
    setTitle("alert", "");
    notification?.then((takeDown) => takeDown());
    notification = undefined;
  };
  /** @param {string} text */
  const raise = (text) => {
    setTitle("alert", text);
    if (preferences.sound === "on") chime();
    if (preferences.notifications === "on" && mayNotify()) notification = notify(text, tagFor(feed.latest));
  };
  feed.onUpdates((updates, before) => {
    const { latest } = feed;
    const guest = newGuest(latest, updates);
    if (!document.hidden || (!guest && turnOf(latest) === turnOf(before))) return;
    withdraw();
    if (latest.seat === undefined || latest.outcome) return;
    if (guest) raise(say(SAT_DOWN, { name: guest }));
    else if (before.lobby) raise(say(STARTED));
    else if (awaitsPlayer(latest)) raise(prompt(latest, true));
  }, signal);
  onPageState(() => document.hidden || withdraw(), signal);
  signal.addEventListener("abort", withdraw);
  if (preferences.sound === "on") prepareChime(signal);
}

/**
 * The name of whoever has just sat down in a waiting room that the player hosts.
 * @param {GameView} view
 * @param {Update[]} updates
 */
function newGuest(view, updates) {
  if (!view.lobby || !isHost(view)) return undefined;
  const changes = updates.flatMap(({ event }) => (event.case === "seatChanged" ? [event.value] : []));
  const seat = changes.findLast(({ change }) => change === SeatChange.JOINED)?.seat;
  return seat !== view.seat && view.occupants[seat ?? -1]?.displayName;
}

/**
 * What the game wants of the player, as a value that changes when that does.
 * @param {GameView} view
 */
function turnOf(view) {
  if (view.lobby) return "lobby";
  if (view.outcome) return "ended";
  return awaitsPlayer(view) ? view.turn?.number : undefined;
}

/**
 * Each turn has its own, since a notification that replaces another makes no sound.
 * @param {GameView} view
 */
function tagFor({ gameId, updateNumber }) {
  return `${gameId}/${updateNumber}`;
}
