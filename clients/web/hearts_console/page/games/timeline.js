// What happened in a game, from its updates. A person's own moves are left out.

/** @import { GameView, Occupant, Timestamp, Update } from "../../../hearts_web/page/sdk.js" */
/** @import { Message } from "../web-page.js" */
/** @import { Sanction } from "./sanctions.js" */
import { equals, Level, Mover, TimestampSchema } from "../../../hearts_web/page/sdk.js";
import { operator } from "../key.js";
import { isTaken, occupantName, sentence, withCommas } from "../parts/words.js";
import { h, msg } from "../web-page.js";
import { sanctionAt, sanctionNow, sanctionsOf } from "./sanctions.js";

const MISSES = 2;

const TIMED_OUT = msg("{player} ran out of time, so a bot moved for them.");
const MOON = {
  adds: msg("{player} shot the moon, which was added to the other totals."),
  subtracts: msg("{player} shot the moon, which was taken off their total."),
};
export const LEFT_THE_TABLE = {
  choice: msg("{player} left, and a bot took over."),
  misses: msg("{player} was counted as having left after two missed turns, and a bot took over."),
  ban: msg("{player} was banned, and a bot took over."),
  erasure: msg("{player} was erased, and a bot took over."),
};
const LEFT_THE_LOBBY = {
  choice: msg("{player} left the lobby."),
  ban: msg("{player} was banned, and lost their seat in the lobby."),
  erasure: msg("{player} was erased, and lost their seat in the lobby."),
};

/** @typedef {{time: Timestamp | undefined, text: HTMLElement}} Entry */
/** @typedef {{cause: keyof typeof LEFT_THE_TABLE, keptOutBy?: Sanction["kind"] | undefined}} Departure */

/**
 * @param {GameView} view
 * @returns {Promise<{entries: Entry[], departures: Map<number, Departure>}>} The last from each seat.
 */
export async function timeline(view) {
  /** @type {Entry[]} */
  const entries = [];
  /** @type {Map<number, Departure>} */
  const departures = new Map();
  /** @type {Occupant[]} */
  let occupants = [];
  /** @type {(Timestamp | undefined)[][]} By seat, the times of the turns in a row that ran out. */
  const misses = [[], [], [], []];

  for (const { event, eventTime } of await updatesOf(view)) {
    const add = (/** @type {Message} */ message, details = {}) =>
      entries.push({ time: eventTime, text: sentence(message, details) });
    const players = () => withCommas(occupants.filter(isTaken).map(occupantName));
    switch (event.case) {
      case "gameCreated":
        occupants = [...(event.value.game?.occupants ?? [])];
        add(msg("The game was created, with {players}."), { players: players() });
        break;
      case "gameStarted":
        occupants = [...event.value.occupants];
        add(msg("The game started, with {players}."), { players: players() });
        break;
      case "cardsPassed":
      case "cardPlayed":
      case "moonChosen": {
        const { seat, mover } = event.value;
        misses[seat] = mover === Mover.TIMEOUT ? [...misses[seat], eventTime] : [];
        if (mover === Mover.TIMEOUT) add(TIMED_OUT, { player: occupantName(occupants[seat]) });
        break;
      }
      case "seatChanged": {
        const { seat, occupant } = event.value;
        if (!occupant) break;
        const before = occupants[seat];
        const details = { player: occupantName(occupant.playerId ? occupant : before) };
        if (!occupant.playerId) {
          const sanction = sanctionAt(await sanctionsOf(before.playerId), eventTime);
          add(LEFT_THE_LOBBY[sanction ?? "choice"], details);
        } else if (isAway(occupant) && !isAway(before)) {
          const departure = await departureOf(occupant, eventTime, misses[seat]);
          departures.set(seat, departure);
          add(LEFT_THE_TABLE[departure.cause], details);
        } else {
          add(seatChange(before, occupant), details);
        }
        occupants[seat] = occupant;
        break;
      }
      case "dealEnded": {
        if (!event.value.deal?.score) break;
        const { number, totals, moonSeat, moon } = event.value.deal.score;
        if (moonSeat !== undefined)
          add(moon === "subtracts" ? MOON.subtracts : MOON.adds, {
            player: occupantName(occupants[moonSeat]),
          });
        const each = totals.map((total, seat) => h("span", {}, occupantName(occupants[seat]), " ", total));
        add(msg("Deal {number} ended. Totals: {totals}."), { number, totals: withCommas(each) });
        break;
      }
      case "clockExtended":
        add(msg("The clock was started again after an outage of the server."));
        break;
      case "gameEnded":
        add(msg("The game ended."));
    }
  }
  return { entries, departures };
}

/**
 * @param {Occupant} occupant
 * @param {Timestamp | undefined} time When they left.
 * @param {(Timestamp | undefined)[]} misses
 * @returns {Promise<Departure>}
 */
async function departureOf({ playerId }, time, misses) {
  const sanctions = await sanctionsOf(playerId);
  const lastMiss = misses.at(-1);
  const byMisses = misses.length >= MISSES && time && lastMiss && equals(TimestampSchema, lastMiss, time);
  const cause = byMisses ? "misses" : (sanctionAt(sanctions, time) ?? "choice");
  return { cause, keptOutBy: sanctionNow(sanctions) };
}

/** @param {Occupant} occupant */
export function isAway({ playerId, botLevel }) {
  return playerId !== "" && botLevel !== Level.UNSPECIFIED;
}

/**
 * @param {Occupant} before
 * @param {Occupant} after
 */
function seatChange(before, after) {
  if (!before.playerId) return msg("{player} joined.");
  if (isAway(before) && !isAway(after)) return msg("{player} came back.");
  if (after.byProgram && !before.byProgram) return msg("A program began to move for {player}.");
  return msg("{player} took a hint.");
}

/** @param {GameView} view */
async function updatesOf({ gameId, updateNumber }) {
  /** @type {Update[]} */
  const all = [];
  for await (const { updates } of operator().table.watch({ gameId, afterUpdate: 0 })) {
    all.push(...updates);
    if (all.length >= updateNumber) break;
  }
  return all.slice(0, updateNumber);
}
