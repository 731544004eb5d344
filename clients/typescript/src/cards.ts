// A card is its rank and then its suit, as the API writes it: "QS", "TH".

import type { GameView } from "./generated/hearts/v1/game_pb.ts";

export type Suit = "C" | "D" | "S" | "H";

const RANKS = "23456789TJQKA";
const SYMBOLS: Record<Suit, string> = { C: "♣", D: "♦", S: "♠", H: "♥" };

/** All 52 cards, in the order in which hands are sorted. */
export const DECK: readonly string[] = /* @__PURE__ */ [..."CDSH"].flatMap((suit) =>
  [...RANKS].map((rank) => rank + suit),
);

export function suitOf(card: string): Suit {
  return checked(card).charAt(1) as Suit;
}

/** From 2 for a two to 14 for an ace. */
export function rankOf(card: string): number {
  return RANKS.indexOf(checked(card).charAt(0)) + 2;
}

/** A copy, from the lowest rank to the highest. */
export function sortedByRank(cards: readonly string[]): string[] {
  return [...cards].sort((one, other) => rankOf(one) - rankOf(other));
}

/** What taking the card costs under a game's rules. */
export function pointsOf(card: string, { scoring }: Pick<GameView, "scoring">): number {
  checked(card);
  return scoring?.cardValues.find((value) => value.card === card)?.points ?? 0;
}

/** For people: "Q♠", "10♥". Moves take this form too. */
export function cardLabel(card: string): string {
  return checked(card).charAt(0).replace("T", "10") + SYMBOLS[suitOf(card)];
}

function checked(card: string): string {
  if (!DECK.includes(card))
    throw new TypeError(`${JSON.stringify(card)} is no card. Write one as "QS" or "TH".`);
  return card;
}
