// A web developer's own page, which a bundler makes of this file and the installed SDK.

import { Client, type HeartsError, Level, Reason } from "hearts-client";

export async function playOneDeal(address: string) {
  const client = new Client({ address, name: "Ada", byProgram: true });
  const game = await client.createGame({ level: Level.EASY, rules: { deals: 1 } });
  for await (const turn of game.turns()) {
    await (turn.passing ? turn.passCards(turn.legal.slice(0, 3)) : turn.play(turn.legal[0]));
  }
  return game.view.scores.length;
}

export async function failureOfACall(address: string) {
  const { table } = new Client({ address, retryForMs: 0 });
  const { name, reason, message }: HeartsError = await table.getGame({}).catch((error) => error);
  return { name, reason: Reason[reason], message };
}

export async function serverTime(address: string) {
  const client = new Client({ address });
  await client.player.getServerOptions({});
  return client.now();
}
