// The player's share of each shuffle, so that the server cannot choose the cards.

import type { GameView } from "../generated/hearts/v1/game_pb.ts";
import { randomBytes } from "../random.ts";
import type { Change } from "./live-view.ts";
import { hex, MAX_ENTROPY_BYTES } from "./shuffle.ts";
import { hasFixedCards, isPerson, leavesWithoutSeat } from "./view.ts";

type Send = (seedHash: Uint8Array, entropy: Uint8Array) => Promise<unknown>;

export class EntropySender {
  /** Settles once the server has answered all that was sent. */
  sent: Promise<void> = Promise.resolve();
  readonly #send: Send;
  readonly #isWanted: (view: GameView) => boolean;
  /** By the hash that each answers, in hex. */
  readonly #shares = new Map<string, { accepted?: Uint8Array }>();

  constructor(send: Send, isWanted: (view: GameView) => boolean) {
    this.#send = send;
    this.#isWanted = isWanted;
  }

  /** The randomness that the server has accepted for a seed. */
  accepted(seedHash: Uint8Array): Uint8Array | undefined {
    return this.#shares.get(hex(seedHash))?.accepted;
  }

  /** The server discards the share of someone who leaves, and a restored database may have lost it. */
  forgetIfLost({ view, update }: Change): void {
    if (!update || leavesWithoutSeat(update)) this.#shares.delete(hex(view.nextSeedHash));
  }

  answer(view: GameView): void {
    const hash = hex(view.nextSeedHash);
    const mayAnswer = hash !== "" && !hasFixedCards(view) && !view.outcome && isPerson(view, view.seat);
    if (!mayAnswer || this.#shares.has(hash)) return;
    const share: { accepted?: Uint8Array } = {};
    this.#shares.set(hash, share);
    if (!this.#isWanted(view)) return;
    const entropy = randomBytes(MAX_ENTROPY_BYTES);
    const sending = this.#send(view.nextSeedHash, entropy).then(
      () => {
        share.accepted = entropy;
      },
      // The cards may be dealt by now, or another device was first. The next move reports anything worse.
      () => {},
    );
    this.sent = this.sent.then(() => sending);
  }
}
