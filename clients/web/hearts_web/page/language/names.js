// What levels, passes, cards and seats are called.

/** @import { GameView, Occupant } from "../sdk.js" */
/** @import { Message } from "./messages.js" */
import { isBot } from "../api/view.js";
import { Level, PassDirection } from "../sdk.js";
import { language } from "./catalogue.js";
import { msg, plural, say } from "./messages.js";

/** @type {Partial<Record<Level, Message>>} */
const LEVELS = {
  [Level.EASY]: msg("Easy"),
  [Level.MEDIUM]: msg("Medium"),
  [Level.HARD]: msg("Hard"),
};

/** @type {Partial<Record<Level, Message>>} */
const BOTS = {
  [Level.EASY]: msg("Easy bots"),
  [Level.MEDIUM]: msg("Medium bots"),
  [Level.HARD]: msg("Hard bots"),
};

export const BOT_LEVELS = [Level.EASY, Level.MEDIUM, Level.HARD];

/** @type {Partial<Record<PassDirection, Message>>} */
const DIRECTIONS = {
  [PassDirection.LEFT]: msg("Pass left"),
  [PassDirection.RIGHT]: msg("Pass right"),
  [PassDirection.ACROSS]: msg("Pass across"),
  [PassDirection.NONE]: msg("No pass"),
};

const DEAL = msg("Deal {number}");
const DEAL_OF = msg("Deal {number} of {deals}");
export const YOU = msg("You");
const POINTS = plural("{count} point", "{count} points");
const SEAT = msg("Seat {number}");

/** @type {Record<string, Message>} */
const RANKS = {
  2: msg("Two", "rank, as in Two of clubs"),
  3: msg("Three", "rank, as in Two of clubs"),
  4: msg("Four", "rank, as in Two of clubs"),
  5: msg("Five", "rank, as in Two of clubs"),
  6: msg("Six", "rank, as in Two of clubs"),
  7: msg("Seven", "rank, as in Two of clubs"),
  8: msg("Eight", "rank, as in Two of clubs"),
  9: msg("Nine", "rank, as in Two of clubs"),
  T: msg("Ten", "rank, as in Two of clubs"),
  J: msg("Jack", "rank, as in Two of clubs"),
  Q: msg("Queen", "rank, as in Two of clubs"),
  K: msg("King", "rank, as in Two of clubs"),
  A: msg("Ace", "rank, as in Two of clubs"),
};

/** @type {Record<string, Message>} */
const SUITS = {
  C: msg("{rank} of clubs"),
  D: msg("{rank} of diamonds"),
  S: msg("{rank} of spades"),
  H: msg("{rank} of hearts"),
};

/** @param {string} card "QS" is "Queen of spades". */
export function cardName(card) {
  const [rank, suit] = [RANKS[card.charAt(0)], SUITS[card.charAt(1)]];
  return rank && suit ? say(suit, { rank: say(rank) }) : card;
}

/** @param {number} count */
export function points(count) {
  return say(POINTS, { count });
}

/**
 * @param {number} number
 * @param {number} [deals] How many the game has, if that is known.
 */
export function dealName(number, deals) {
  return deals ? say(DEAL_OF, { number, deals }) : say(DEAL, { number });
}

/** @param {Level} level */
export function levelName(level) {
  return LEVELS[level] ? say(LEVELS[level]) : "";
}

/** @param {Level} level */
export function botsName(level) {
  return BOTS[level] ? say(BOTS[level]) : "";
}

/** @param {PassDirection} direction */
export function directionName(direction) {
  return DIRECTIONS[direction] ? say(DIRECTIONS[direction]) : "";
}

/**
 * What to call each seat. Names are not unique, and nobody may pass for another, or for "You".
 * @param {Pick<GameView, "occupants" | "seat">} view
 */
export function seatNames(view) {
  const names = view.occupants.map(({ displayName }, seat) =>
    seat === view.seat ? say(YOU) : displayName || say(SEAT, { number: seat + 1 }),
  );
  const folded = names.map((name) => name.toLocaleLowerCase(language()));
  const isShared = (/** @type {number} */ seat) => folded.filter((name) => name === folded[seat]).length > 1;
  return names.map((name, seat) => (seat !== view.seat && isShared(seat) ? `${name} (${seat + 1})` : name));
}

const CHARACTERS = /** @type {const} */ (["hops", "pip", "shelly"]);

/**
 * Whose portrait a seat shows. An operator may rename the bots, so portraits go by seat order.
 * @param {{occupants: Pick<Occupant, "playerId" | "displayName">[]}} view
 * @param {number} seat
 * @returns {"hops" | "pip" | "shelly" | "person"}
 */
export function characterAt(view, seat) {
  if (!isBot(view.occupants[seat])) return "person";
  const named = CHARACTERS.find((who) => who === view.occupants[seat]?.displayName.toLowerCase());
  return named ?? CHARACTERS[view.occupants.slice(0, seat).filter(isBot).length] ?? "hops";
}

/**
 * The first bot speaks for the rules and gives the advice, whatever the operator has named it.
 * @param {GameView} view
 */
export function teacherName(view) {
  return view.occupants.find((_, seat) => characterAt(view, seat) === "hops")?.displayName || "Hops";
}
