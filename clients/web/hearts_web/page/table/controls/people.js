// The people at a shared table: who is there, the invite link, and what the host can do about them.

/** @import { GameView } from "../../sdk.js" */
/** @import { Feed } from "../../api/feed.js" */
import { client } from "../../api/client.js";
import { timeSince } from "../../api/clock.js";
import { isHost, isPerson, otherPeople, turnTime } from "../../api/view.js";
import { portrait } from "../../art/characters.js";
import { fill, h } from "../../browser/dom.js";
import { every } from "../../browser/timers.js";
import { button } from "../../components/button.js";
import { openDialog } from "../../components/dialog.js";
import { inviteLink } from "../../components/invite-link.js";
import { msg, say } from "../../language/messages.js";
import { seatNames } from "../../language/names.js";
import { HOST, PRESENCE, PROGRAM, presenceAt } from "../seats/presence.js";
import { mayRemove, REMOVE, removePerson } from "./removing.js";

export const PEOPLE = msg("People");
export const GIVE_TO_BOT = msg("Let a bot play");
const TEXT = {
  seatsOpen: msg("Whoever opens it can take a bot's seat, or watch."),
  seatsClosed: msg("It leads the players back to their seats. Anyone else can watch."),
};
const LONGEST_HOLD_UP = 60_000;

/**
 * The seats that the player can have a bot keep, in a game with no clock. A guest can do that only to the host.
 * @param {Feed} feed
 */
export function absentSeats({ latest: view, turnBeganAt }) {
  if (!isPerson(view, view.seat) || turnTime(view) > 0 || view.outcome) return [];
  const holdingUp = timeSince(turnBeganAt) > LONGEST_HOLD_UP ? (view.turn?.seats ?? []) : [];
  return otherPeople(view).filter((seat) =>
    isHost(view)
      ? view.occupants[seat].away || holdingUp.includes(seat)
      : seat === view.hosting?.hostSeat && holdingUp.includes(seat),
  );
}

/**
 * @param {GameView} view
 * @param {number} seat
 */
export function giveToBot({ gameId, occupants }, seat) {
  return client.table.giveSeatToBot({ gameId, playerId: occupants[seat].playerId });
}

/** @param {Feed} feed */
export async function openPeople(feed) {
  const list = h("ul", { class: "people" });
  const dialog = openDialog(say(PEOPLE), list, await invitation(feed.latest));
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  let drawn = "";
  every(250, open.signal, () => {
    const [view, absent] = [feed.latest, absentSeats(feed)];
    const people = JSON.stringify([view.occupants, view.hosting, view.seat, absent]);
    if (people === drawn) return;
    drawn = people;
    fill(
      list,
      view.occupants.map(({ playerId }, seat) => playerId !== "" && row(view, seat, absent.includes(seat))),
    );
  });
}

/**
 * @param {GameView} view
 * @param {number} seat
 * @param {boolean} isAbsent
 */
function row(view, seat, isAbsent) {
  const [name, presence] = [seatNames(view)[seat], presenceAt(view, seat)];
  const facts = [
    seat === view.hosting?.hostSeat && say(HOST),
    view.occupants[seat].byProgram && say(PROGRAM),
    presence && say(PRESENCE[presence]),
  ];
  const actions = [
    isAbsent && button(say(GIVE_TO_BOT), () => giveToBot(view, seat)),
    mayRemove(view, seat) && button(say(REMOVE), () => removePerson(view, seat)),
  ];
  return h(
    "li",
    { "data-seat": seat, "data-presence": presence, "aria-label": name },
    h("div", { class: "avatar" }, portrait("person", "calm")),
    h("p", {}, h("bdi", {}, name), h("small", { class: "soft" }, facts.filter(Boolean).join(" · "))),
    actions.some(Boolean) && h("div", { class: "actions" }, actions),
  );
}

/** @param {GameView} view */
async function invitation({ hosting }) {
  if (!hosting?.inviteCode) return undefined;
  return [
    await inviteLink(hosting.inviteCode),
    h("p", { class: "soft" }, say(hosting.lateSeats ? TEXT.seatsOpen : TEXT.seatsClosed)),
  ];
}
