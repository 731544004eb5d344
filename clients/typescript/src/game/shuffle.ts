// The documented shuffle, repeated by the client so that it need not trust the server's.

import { DECK } from "../cards.ts";
import { hmacSha256, sha256 } from "../sha256.ts";

export const MAX_ENTROPY_BYTES = 32;

export function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Sorts the deck by SHA-256 of a key followed by each card's code, and cuts it into the four seats' hands. */
export function shuffledHands(seed: Uint8Array, entropyBySeat: readonly Uint8Array[]): string[][] {
  const key = hmacSha256(seed, Uint8Array.from(entropyBySeat.flatMap((each) => [each.length, ...each])));
  const place = (card: string) => hex(sha256(Uint8Array.from([...key, ...new TextEncoder().encode(card)])));
  const deck = DECK.map((card) => ({ card, place: place(card) }))
    .sort((one, other) => (one.place < other.place ? -1 : 1))
    .map(({ card }) => card);
  return [0, 13, 26, 39].map((start) => deck.slice(start, start + 13));
}
