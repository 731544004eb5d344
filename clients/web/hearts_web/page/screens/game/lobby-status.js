// What a waiting room says: how its game will start, and who comes and goes.

import { isCutOff } from "../../api/client.js";
/** @import { GameView, SeatChanged } from "../../sdk.js" */
/** @import { Message } from "../../language/messages.js" */
import { timeUntil } from "../../api/clock.js";
import { isHost } from "../../api/view.js";
import { listed } from "../../language/format.js";
import { msg, plural, say } from "../../language/messages.js";
import { seatNames } from "../../language/names.js";
import { Answer, SeatChange } from "../../sdk.js";
import { BY_PROGRAM, COMINGS_AND_GOINGS, NOW_HOSTS, SAT_DOWN } from "../../table/seats/presence.js";
import { about } from "../../table/status/narration.js";

const TEXT = {
  youStart: msg("Bots take the seats that are still free."),
  allHere: msg("Everyone is here."),
  startsWhenAnswered: msg(
    "The game starts by itself once the others have accepted, or you can start it now.",
  ),
  hostStarts: msg("Waiting for {name} to start the game."),
  othersAnswer: msg("Waiting for the others to accept, or for {name} to start the game."),
  hostAway: msg("{name} is away. Unless they come back soon, someone who is here becomes the host."),
  anyoneStarts: msg("{name} has not started the game for a while, so now you can."),
  startsIn: msg("The game starts in {seconds} s."),
  startsNow: msg("The game is about to start."),
  leftOut: plural(
    "{names} is away. If you start now, a bot takes that seat, and they can take it over later.",
    "{names} are away. If you start now, bots take those seats, and they can take them over later.",
  ),
  youMoved: msg("You now have seat {number}."),
};

/** @type {Partial<Record<SeatChange, Message>>} */
const CHANGES = {
  ...COMINGS_AND_GOINGS,
  [SeatChange.JOINED]: SAT_DOWN,
  [SeatChange.LEFT]: msg("{name} has left the table."),
  [SeatChange.REMOVED]: msg("The host has removed {name}."),
  [SeatChange.ABSENT]: msg("The game is starting without {name}."),
};
const MOVED = msg("{name} now has seat {number}.");

/**
 * The host may, and so may a guest whom the host has kept waiting.
 * @param {GameView} view
 */
export function mayStart(view) {
  const time = view.lobby?.anyoneStartTime;
  return isHost(view) || (view.seat !== undefined && time !== undefined && timeUntil(time) === 0);
}

/** @param {GameView} view */
export function howItStarts(view) {
  const { startTime, invitees = [] } = view.lobby ?? {};
  if (startTime) {
    const seconds = Math.ceil(timeUntil(startTime) / 1000);
    return say(seconds > 1 && !isCutOff() ? TEXT.startsIn : TEXT.startsNow, { seconds });
  }
  const isAnyAwaited = invitees.some(({ answer }) => answer === Answer.AWAITED);
  if (!isHost(view)) {
    const hostSeat = view.hosting?.hostSeat ?? -1;
    const name = seatNames(view)[hostSeat] ?? "";
    if (mayStart(view)) return say(TEXT.anyoneStarts, { name });
    if (view.occupants[hostSeat]?.away) return say(TEXT.hostAway, { name });
    return say(isAnyAwaited ? TEXT.othersAnswer : TEXT.hostStarts, { name });
  }
  if (isAnyAwaited) return say(TEXT.startsWhenAnswered);
  if (view.occupants.some(({ playerId }) => !playerId)) return say(TEXT.youStart);
  return awayNames(view).length === 0 ? say(TEXT.allHere) : "";
}

/**
 * For whoever may start, before they do.
 * @param {GameView} view
 */
export function whoIsLeftOut(view) {
  const names = mayStart(view) ? awayNames(view) : [];
  return names.length > 0 ? say(TEXT.leftOut, { names: listed(names), count: names.length }) : "";
}

/** @param {GameView} view */
function awayNames(view) {
  return seatNames(view).filter((_, seat) => seat !== view.seat && view.occupants[seat]?.away);
}

/**
 * Tells a screen reader what others see in the seats.
 * @param {GameView} before
 * @param {GameView} view
 * @param {SeatChanged} changed
 */
export function seatAnnouncement(before, view, { seat, change, occupant }) {
  const named = occupant?.playerId ? view : before;
  const message = change === SeatChange.MOVED && occupant?.playerId ? MOVED : CHANGES[change];
  if (!message || seat === named.seat) return "";
  const name = seatNames(named)[seat];
  const said = say(message, { name, number: seat + 1 });
  return change === SeatChange.JOINED && occupant?.byProgram ? `${said} ${say(BY_PROGRAM, { name })}` : said;
}

/**
 * What everyone should notice: the table has a new host, or the host has moved the player.
 * @param {GameView} before
 * @param {GameView} view
 */
export function roomNotice(before, view) {
  const [hostSeat, host] = [view.hosting?.hostSeat ?? -1, hostOf(view)];
  if (host && host !== hostOf(before)) return about(view, hostSeat, NOW_HOSTS);
  if (before.seat === undefined || view.seat === undefined || before.seat === view.seat) return "";
  return say(TEXT.youMoved, { number: view.seat + 1 });
}

/** @param {GameView} view */
function hostOf({ occupants, hosting }) {
  return occupants[hosting?.hostSeat ?? -1]?.playerId;
}
