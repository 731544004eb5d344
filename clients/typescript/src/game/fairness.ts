// Checks each deal, once its hands are shown, against what this client saw and sent before.

import { Code } from "@connectrpc/connect";
import { HeartsError } from "../errors.ts";
import {
  type DealView,
  type GameView,
  type OpenDeal,
  PassDirection,
  Phase,
} from "../generated/hearts/v1/game_pb.ts";
import { sha256 } from "../sha256.ts";
import type { Change } from "./live-view.ts";
import { hex, MAX_ENTROPY_BYTES, shuffledHands } from "./shuffle.ts";
import { hasFixedCards } from "./view.ts";

const VIOLATIONS = {
  SEED_NOT_PROMISED: "no hash of its seed was published beforehand",
  SEED_NOT_SHOWN: "the server did not show its shuffle",
  SEED_CHANGED: "its seed is not the one whose hash was published",
  SHARE_DROPPED: "the server took your randomness and left it out",
  SHARE_FORGED: "it has randomness from a seat that could send none",
  HANDS_NOT_SHUFFLED: "its hands do not follow from its seed",
  OTHER_CARDS_DEALT: "the cards that were dealt are not those shown afterwards",
};
const SEATS = [0, 1, 2, 3];
const IN_A_DEAL = [Phase.PASSING, Phase.PLAYING, Phase.CHOOSING];
/** By how many seats a pass travels. */
const DIRECTIONS = [PassDirection.NONE, PassDirection.LEFT, PassDirection.ACROSS, PassDirection.RIGHT];

export type Violation = keyof typeof VIOLATIONS;

/** A deal that is over does not match what the server promised, accepted or dealt. */
export class UnfairDealError extends HeartsError {
  override readonly name = "UnfairDealError";
  readonly violation: Violation;
  /** The deal's number. */
  readonly deal: number;

  constructor(deal: number, violation: Violation) {
    super(`Deal ${deal} was not fair: ${VIOLATIONS[violation]}.`, { code: Code.DataLoss });
    this.violation = violation;
    this.deal = deal;
  }
}

/** What was known of a deal while it was still hidden. */
interface Seen {
  seedHash: Uint8Array;
  /** The seats that could have added randomness. A bot may have one by the end of the deal. */
  mayHaveSent: number[];
  /** The player's, who may have lost the seat by the end of the deal, or taken it in the middle. */
  own?: { seat: number; dealt: string[] } | undefined;
}

export class FairnessCheck {
  readonly #ownEntropy: (seedHash: Uint8Array) => Uint8Array | undefined;
  #promised: Uint8Array = new Uint8Array();
  #seen: Seen | undefined;

  constructor(view: GameView, ownEntropy: (seedHash: Uint8Array) => Uint8Array | undefined) {
    this.#ownEntropy = ownEntropy;
    this.#startFrom(view);
  }

  /** Throws an UnfairDealError. */
  check({ view, update }: Change, before: GameView): void {
    if (!update) this.#startFrom(view);
    const event = update?.event;
    switch (event?.case) {
      case "seedCommitted": // a second hash for one deal must not undo the first
        if (this.#promised.length === 0) this.#promised = event.value.seedHash;
        break;
      case "dealStarted":
        this.#judge(undefined, before);
        this.#seen = { seedHash: this.#promised, mayHaveSent: senders(view), own: ownCards(view) };
        this.#promised = new Uint8Array();
        break;
      case "seatChanged":
        if (this.#seen) this.#seen.own ??= ownCards(view);
        break;
      case "dealEnded":
        this.#judge(event.value.deal, before);
        break;
      case "gameEnded":
        this.#judge(event.value.unfinishedDeal, before);
    }
  }

  #startFrom(view: GameView): void {
    this.#promised = view.nextSeedHash;
    // A view does not tell a bot that was dealt in from one that took over from someone removed.
    const mayHaveSent = view.hosting ? SEATS : senders(view);
    const deal = IN_A_DEAL.includes(view.phase) ? view.deal : undefined;
    this.#seen = deal && { seedHash: deal.seedHash, mayHaveSent, own: ownCards(view) };
  }

  #judge(shown: OpenDeal | undefined, { deal }: GameView): void {
    const seen = this.#seen;
    this.#seen = undefined;
    if (!seen || !deal) return;
    const violation = violationIn(shown, deal, seen, this.#ownEntropy(seen.seedHash));
    if (violation) throw new UnfairDealError(deal.number, violation);
  }
}

function violationIn(
  shown: OpenDeal | undefined,
  deal: DealView,
  { seedHash, mayHaveSent, own }: Seen,
  ownEntropy: Uint8Array | undefined,
): Violation | undefined {
  if (seedHash.length === 0) return "SEED_NOT_PROMISED";
  if (!shown?.shuffle) return "SEED_NOT_SHOWN";
  const { seed, entropy } = shown.shuffle;
  if (entropy.length !== SEATS.length || entropy.some((share) => share.length > MAX_ENTROPY_BYTES)) {
    return "SEED_NOT_SHOWN";
  }
  if (hex(sha256(seed)) !== hex(seedHash)) return "SEED_CHANGED";
  if (own && ownEntropy && entropy.map(hex)[own.seat] !== hex(ownEntropy)) return "SHARE_DROPPED";
  if (entropy.some((share, seat) => share.length > 0 && !mayHaveSent.includes(seat))) return "SHARE_FORGED";
  const hands = shuffledHands(seed, entropy);
  if (!hands.every((hand, seat) => areSame(hand, shown.hands[seat]?.cards))) return "HANDS_NOT_SHUFFLED";
  const isOwnHand = !own || areSame(own.dealt, hands[own.seat]);
  return isOwnHand && wereHeld(deal, hands, shown) ? undefined : "OTHER_CARDS_DEALT";
}

/** Whether the cards that each seat played came from the hands shown, which covers the other seats too. */
function wereHeld(deal: DealView, hands: string[][], { passes }: OpenDeal): boolean {
  const holders = new Map(hands.flatMap((hand, seat) => hand.map((card) => [card, seat] as const)));
  const distance = Math.max(0, DIRECTIONS.indexOf(deal.direction));
  for (const [seat, { cards }] of passes.entries()) {
    if (cards.length > 3 || !cards.every((card) => hands[seat]?.includes(card))) return false;
    for (const card of cards) holders.set(card, (seat + distance) % SEATS.length);
  }
  return plays(deal).every(({ seat, card }) => holders.get(card) === seat);
}

/** The player's seat, and the hand that it was dealt. */
function ownCards({ seat, hand, deal }: GameView): Seen["own"] {
  if (seat === undefined || !hand || !deal) return undefined;
  const played = plays(deal).flatMap((play) => (play.seat === seat ? play.card : []));
  const everHeld = new Set([...hand.cards, ...played, ...deal.givenCards]);
  return { seat, dealt: [...everHeld].filter((card) => !deal.receivedCards.includes(card)) };
}

function senders(view: GameView): number[] {
  return hasFixedCards(view) ? [] : SEATS.filter((seat) => view.occupants[seat]?.playerId);
}

function plays({ tricks, currentTrick }: DealView): { seat: number; card: string }[] {
  return [...tricks, ...(currentTrick ? [currentTrick] : [])].flatMap(({ leader, cards }) =>
    cards.map((card, place) => ({ seat: (leader + place) % SEATS.length, card })),
  );
}

function areSame(cards: string[], others: string[] = []): boolean {
  return [...cards].sort().join() === [...others].sort().join();
}
