// What levels, passes, cards and seats are called.

/** @import { GameView, Level, PassDirection } from "#api" */
/** @import { Words } from "./messages.js" */
import { language, say } from "./messages.js";

/** @type {Record<Level, Words>} */
export const LEVELS = {
  LEVEL_UNSPECIFIED: { en: "", tr: "" },
  LEVEL_EASY: { en: "Easy", tr: "Kolay" },
  LEVEL_MEDIUM: { en: "Medium", tr: "Orta" },
  LEVEL_HARD: { en: "Hard", tr: "Zor" },
};

export const BOT_LEVELS = /** @type {const} */ (["LEVEL_EASY", "LEVEL_MEDIUM", "LEVEL_HARD"]);

/** @type {Record<PassDirection, Words>} */
export const DIRECTIONS = {
  PASS_DIRECTION_UNSPECIFIED: { en: "", tr: "" },
  PASS_DIRECTION_LEFT: { en: "Pass left", tr: "Sola geç" },
  PASS_DIRECTION_RIGHT: { en: "Pass right", tr: "Sağa geç" },
  PASS_DIRECTION_ACROSS: { en: "Pass across", tr: "Karşıya geç" },
  PASS_DIRECTION_NONE: { en: "No pass", tr: "Kart geçilmez" },
};

export const DEAL = { en: "Deal {number}", tr: "{number}. dağıtım" };
export const YOU = { en: "You", tr: "Sen" };
const SEAT = { en: "Seat {number}", tr: "Koltuk {number}" };

/** @type {Record<string, Words>} */
const RANKS = {
  2: { en: "Two", tr: "ikilisi" },
  3: { en: "Three", tr: "üçlüsü" },
  4: { en: "Four", tr: "dörtlüsü" },
  5: { en: "Five", tr: "beşlisi" },
  6: { en: "Six", tr: "altılısı" },
  7: { en: "Seven", tr: "yedilisi" },
  8: { en: "Eight", tr: "sekizlisi" },
  9: { en: "Nine", tr: "dokuzlusu" },
  T: { en: "Ten", tr: "onlusu" },
  J: { en: "Jack", tr: "valesi" },
  Q: { en: "Queen", tr: "kızı" },
  K: { en: "King", tr: "papazı" },
  A: { en: "Ace", tr: "ası" },
};

/** @type {Record<string, Words>} */
const SUITS = {
  C: { en: "{rank} of clubs", tr: "Sinek {rank}" },
  D: { en: "{rank} of diamonds", tr: "Karo {rank}" },
  S: { en: "{rank} of spades", tr: "Maça {rank}" },
  H: { en: "{rank} of hearts", tr: "Kupa {rank}" },
};

/** @param {string} card "QS" is "Queen of spades". */
export function cardName(card) {
  const [rank, suit] = [RANKS[card.charAt(0)], SUITS[card.charAt(1)]];
  return rank && suit ? say(suit, { rank: say(rank) }) : card;
}

/** @param {number} count */
export function points(count) {
  return say({ en: count === 1 ? "{count} point" : "{count} points", tr: "{count} puan" }, { count });
}

/**
 * What to call each seat. Names are not unique, and nobody may pass for another, or for "You".
 * @param {GameView} view
 */
export function seatNames(view) {
  const names = view.occupants.map(({ displayName }, seat) =>
    seat === view.seat ? say(YOU) : displayName || say(SEAT, { number: seat + 1 }),
  );
  const folded = names.map((name) => name.toLocaleLowerCase(language()));
  const isShared = (/** @type {number} */ seat) => folded.filter((name) => name === folded[seat]).length > 1;
  return names.map((name, seat) => (seat !== view.seat && isShared(seat) ? `${name} (${seat + 1})` : name));
}

const CAST = /** @type {const} */ (["hops", "pip", "shelly"]);

/**
 * Whose portrait a seat shows. An operator may rename the bots, so portraits go by seat order.
 * @param {GameView} view
 * @param {number} seat
 * @returns {"hops" | "pip" | "shelly" | "person"}
 */
export function characterAt(view, seat) {
  if (view.occupants[seat]?.playerId) return "person";
  const named = CAST.find((who) => who === view.occupants[seat]?.displayName.toLowerCase());
  return named ?? CAST[view.occupants.slice(0, seat).filter(({ playerId }) => !playerId).length] ?? "hops";
}

/**
 * The first bot speaks for the rules and gives the advice, whatever the operator has named it.
 * @param {GameView} view
 */
export function teacherName(view) {
  return view.occupants.find((_, seat) => characterAt(view, seat) === "hops")?.displayName || "Hops";
}
