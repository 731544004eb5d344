// A real server's news is changed on its way to the client, as a cheating server would have written it.

import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Interceptor } from "@connectrpc/connect";
import {
  type ClientOptions,
  DECK,
  type Game,
  type OpenDeal,
  shuffledHands,
  type Update,
  type Violation,
  type WatchResponse,
} from "hearts-client";
import { newPlayer, ONE_DEAL, playOut, present } from "./players.ts";

type Cheat = (update: Update) => void;

function cheating(cheat: Cheat): Interceptor {
  return (next) => async (request) => {
    const response = await next(request);
    if (!response.stream) return response;
    const messages = response.message;
    async function* changed() {
      for await (const message of messages) {
        (message as WatchResponse).updates.forEach(cheat);
        yield message;
      }
    }
    return { ...response, message: changed() };
  };
}

function afterwards(change: (deal: OpenDeal) => void): Cheat {
  return ({ event }) => {
    if (event.case === "gameEnded" && event.value.unfinishedDeal) change(event.value.unfinishedDeal);
    if (event.case === "dealEnded") change(present(event.value.deal));
  };
}

/** At a hosted table, so that the deal has the player's randomness. */
async function dealt(t: TestContext, cheat: Cheat, options: Partial<ClientOptions> = {}): Promise<Game> {
  const client = newPlayer(t, { interceptors: [cheating(cheat)], WebSocket: null, ...options });
  const game = await client.hostGame(ONE_DEAL);
  await game.start();
  return game;
}

const otherSeed = afterwards(({ shuffle }) => present(shuffle).seed.fill(7));
const CHEATS: [Violation, Cheat][] = [
  ["SEED_NOT_SHOWN", afterwards((deal) => Object.assign(deal, { shuffle: undefined }))],
  ["SEED_CHANGED", otherSeed],
  ["SHARE_DROPPED", afterwards(({ shuffle }) => present(shuffle).entropy.splice(0, 1, new Uint8Array()))],
  ["SHARE_FORGED", afterwards(({ shuffle }) => present(shuffle).entropy.splice(1, 1, Uint8Array.of(1)))],
  ["HANDS_NOT_SHUFFLED", afterwards(({ hands }) => hands.reverse())],
  [
    "OTHER_CARDS_DEALT",
    ({ event, hand }) => {
      const other = DECK.find((card) => !hand?.cards.includes(card));
      if (event.case === "dealStarted") present(hand).cards[0] = present(other);
    },
  ],
];

for (const [violation, cheat] of CHEATS) {
  test(`a deal that is cut short shows ${violation}`, async (t) => {
    const game = await dealt(t, cheat);

    await game.leave();

    await assert.rejects(game.waitForEnd(), { name: "UnfairDealError", violation, deal: 1 });
  });
}

test("a deal whose hash was kept back is not fair", async (t) => {
  const keepBack: Cheat = ({ event }) => {
    if (event.case === "seedCommitted") event.value.seedHash = new Uint8Array();
  };
  const client = newPlayer(t, { interceptors: [cheating(keepBack)], WebSocket: null });
  // The first hashes are in the game's first view, so the third deal's is the first to come in an update.
  const game = await client.createGame({ ...ONE_DEAL, rules: { deals: 3 } });

  await assert.rejects(playOut(game), { violation: "SEED_NOT_PROMISED", deal: 3 });
});

test("a card that another seat played must be from the hand that is shown", async (t) => {
  const game = await dealt(t, ({ event }) => {
    if (event.case === "cardPlayed" && event.value.trick?.winner !== undefined) {
      const { cards, leader } = event.value.trick;
      const [one, other] = [(5 - leader) % 4, (6 - leader) % 4];
      [cards[one], cards[other]] = [present(cards[other]), present(cards[one])];
    }
  });

  await assert.rejects(playOut(game), { violation: "OTHER_CARDS_DEALT", message: /^Deal 1 was not fair: / });
});

test("without fairDeals, a client sends no randomness and checks nothing", async (t) => {
  const shares: number[] = [];
  const note = afterwards(({ shuffle }) =>
    shares.push(...present(shuffle).entropy.map(({ length }) => length)),
  );
  const cheat: Cheat = (update) => [note, otherSeed].map((each) => each(update));
  const game = await dealt(t, cheat, { fairDeals: false });

  await game.leave();

  await game.waitForEnd();
  assert.deepEqual(shares, [0, 0, 0, 0]);
});

test("the shuffle gives the manual's hand", () => {
  const seed = Uint8Array.from({ length: 32 }, (_, index) => index);
  const shares = [new TextEncoder().encode("Ada"), new Uint8Array(), new Uint8Array(), Uint8Array.of(255)];

  const [hand] = shuffledHands(seed, shares);

  assert.deepEqual(new Set(hand), new Set("KC 5D 8D TD AD 3S 4S TS 3H 5H 7H 9H AH".split(" ")));
});
