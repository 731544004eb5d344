// Players for the tests of games, and the dullest way to play.

import assert from "node:assert/strict";
import type { TestContext } from "node:test";
import { Client, type ClientOptions, type Game, Level, type PlayerTurn, type Reason } from "hearts-client";
import { address } from "../system.ts";

export const ONE_DEAL = { level: Level.EASY, rules: { deals: 1 } };

/** It is closed after the test, with its games. */
export function newPlayer(test: TestContext, options: Partial<ClientOptions> = {}): Client {
  const client = new Client({ address, ...options });
  test.after(() => client.close());
  return client;
}

export async function idOf(client: Client): Promise<string> {
  return present((await client.player.getPlayer({})).player).playerId;
}

export function present<Value>(value: Value | undefined): Value {
  assert(value !== undefined);
  return value;
}

export function firstMove(turn: PlayerTurn): Promise<boolean> {
  return turn.passing ? turn.passCards(turn.legal.slice(0, 3)) : turn.play(present(turn.legal[0]));
}

export async function nextTurn(game: Game): Promise<PlayerTurn> {
  for await (const turn of game.turns()) return turn;
  assert.fail("The game has no more turns.");
}

export async function playOut(game: Game): Promise<Game> {
  for await (const turn of game.turns()) await firstMove(turn);
  return game;
}

export function refused(reason: Reason) {
  return { name: "RefusedError", reason };
}

/** A deal in which each seat holds one suit, so seat 0 takes every trick. */
export function moonDeal() {
  const [ranks, suits] = [[..."23456789TJQKA"], [..."CDSH"]];
  return {
    pass: "none",
    hands: suits.map((suit) => ranks.map((rank) => rank + suit).join(" ")),
    plays: ranks.flatMap((rank) => suits.map((suit) => rank + suit)).join(" "),
  };
}
