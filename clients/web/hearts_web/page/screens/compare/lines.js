// Two games of the same deal, as lines of play from one seat, and the place where they part.

/** @import { GameView, OpenDeal } from "../../sdk.js" */
/** @import { Moment } from "../replay/moments.js" */
import { client } from "../../api/client.js";
import { msg, say } from "../../language/messages.js";
import { seatNames } from "../../language/names.js";
import { momentsOf } from "../replay/moments.js";

const ERASED = msg("(anonymous)");

/**
 * @typedef {object} Line
 * @property {GameView} view
 * @property {OpenDeal} deal
 * @property {Moment[]} moments
 * @property {number} seat Whose choices the line is.
 */

/**
 * Undefined while the game's deal is still being played.
 * @param {string | undefined} gameId
 * @param {AbortSignal} signal
 * @returns {Promise<Line | undefined>}
 */
export async function fetchLine(gameId, signal) {
  const { game, deals } = await client.table.replayGame({ gameId }, { signal });
  const [view, deal] = [/** @type {GameView} */ (game), deals[0]];
  return deal && { view, deal, moments: momentsOf(deal), seat: view.seat ?? 0 };
}

/**
 * @param {string} ownId
 * @param {string} otherId
 */
export function comparisonAddress(ownId, otherId) {
  return `#/compare/${ownId}/${otherId}`;
}

/** @param {Line[]} lines */
export function areOfOneDeal(lines) {
  return areAlike(lines, ({ deal, seat }) => [deal.hands, deal.direction, seat]);
}

/**
 * A line that was cut short stays at its end while the other goes on.
 * @param {Line} line
 * @param {number} step
 */
export function momentAt({ moments }, step) {
  return moments[Math.min(step, moments.length - 1)];
}

/**
 * The first step that differs. With the same cards, that can be the last, at which a shooter chooses.
 * @param {Line[]} lines
 * @returns {number | undefined}
 */
export function partingOf(lines) {
  const step = lines[0].moments.findIndex(
    (_, step) => !areAlike(lines, (line) => [cardsAt(line, step), momentAt(line, step).points]),
  );
  return step < 0 ? undefined : step;
}

/**
 * The cards that a step is about: the seat's pass, those passed to it, or the one just played.
 * @param {Line} line
 * @param {number} step
 */
export function cardsAt(line, step) {
  const { kind, hands, raised, played } = momentAt(line, step);
  if (kind === "played") return played.slice(-1);
  return hands[line.seat].filter((card) => raised.includes(card));
}

/**
 * Whose each line is. As at a table, neither can pass for the other, or for "You".
 * @param {Line[]} lines
 */
export function lineNames(lines) {
  const occupants = lines
    .map(({ view, seat }) => view.occupants[seat])
    .map((occupant) => ({ ...occupant, displayName: occupant.displayName || say(ERASED) }));
  return seatNames({ occupants, seat: lines.findIndex(({ view }) => view.seat !== undefined) });
}

/**
 * @param {Line[]} lines
 * @param {(line: Line) => unknown} aspect
 */
function areAlike(lines, aspect) {
  return new Set(lines.map((line) => JSON.stringify(aspect(line)))).size === 1;
}
