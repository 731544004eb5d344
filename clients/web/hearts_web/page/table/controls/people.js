// The people at a shared table: who is there, the invite link, and what the host can do about them.

/** @import { GameView } from "#api" */
/** @import { Feed } from "../../api/feed.js" */
import { command } from "../../api/calls.js";
import { timeSince } from "../../api/clock.js";
import { isHost, otherPeople, turnTime } from "../../api/view.js";
import { portrait } from "../../art/characters.js";
import { fill, h } from "../../browser/dom.js";
import { every } from "../../browser/timers.js";
import { button } from "../../components/button.js";
import { confirmed, openDialog } from "../../components/dialog.js";
import { inviteLink } from "../../components/invite-link.js";
import { msg, say } from "../../language/messages.js";
import { seatNames } from "../../language/names.js";
import { PRESENCE, presenceAt } from "../seats/presence.js";

export const PEOPLE = msg("People");
export const GIVE_TO_BOT = msg("Let a bot play");
const TEXT = {
  host: msg("Host"),
  remove: msg("Remove", "a person from a table"),
  removeWhom: msg("Remove {name}?"),
  removal: msg("A bot takes the seat, and they cannot sit at this table again."),
  seatsOpen: msg("Whoever opens it can take a bot's seat, or watch."),
  seatsClosed: msg("It leads the players back to their seats. Anyone else can watch."),
};
const LONGEST_HOLD_UP = 60_000;

/**
 * The seats that the player, as the host of a game with no clock, can have a bot keep.
 * @param {Feed} feed
 */
export function absentSeats({ latest: view, turnBeganAt }) {
  if (!isHost(view) || turnTime(view) > 0 || view.outcome) return [];
  const isHeldUp = timeSince(turnBeganAt) > LONGEST_HOLD_UP;
  return otherPeople(view).filter(
    (seat) => view.occupants[seat].away || (isHeldUp && view.turn?.seats.includes(seat)),
  );
}

/**
 * @param {GameView} view
 * @param {number} seat
 */
export function giveToBot({ gameId, occupants }, seat) {
  return command("TableService/GiveSeatToBot", { gameId, playerId: occupants[seat].playerId });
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
  const facts = [seat === view.hosting?.hostSeat && say(TEXT.host), presence && say(PRESENCE[presence])];
  const remove = async () => {
    if (
      !(await confirmed(say(TEXT.removeWhom, { name }), say(TEXT.removal), say(TEXT.remove), {
        isFinal: true,
      }))
    )
      return;
    await command("TableService/RemovePlayer", {
      gameId: view.gameId,
      playerId: view.occupants[seat].playerId,
    });
  };
  const actions = [
    isAbsent && button(say(GIVE_TO_BOT), () => giveToBot(view, seat)),
    isHost(view) && seat !== view.seat && !view.rated && button(say(TEXT.remove), remove),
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
