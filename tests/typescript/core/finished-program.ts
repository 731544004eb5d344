// Uses each kind of call and stream, and then has nothing more to do.

import { Client } from "hearts-client";
import { WebSocket } from "ws";
import { address } from "../system.ts";

for (const options of [{}, { WebSocket }, { WebSocket: null }]) {
  const client = new Client({ address, ...options });
  const { game } = await client.table.createGame({});
  const gameId = game?.gameId ?? "";
  for await (const _ of client.watch(gameId)) {
    await client.table.passCards({ gameId, turn: 0, cards: game?.hand?.cards.slice(0, 3) ?? [] });
    break;
  }
  for await (const _ of client.notifications()) break;
  for await (const _ of client.table.watch({ gameId })) break;
  await client.table.getGame({}).catch(() => {});
}
console.log("finished");

// It fires only if something else keeps the program running. A call's timer would, for 15 s.
setTimeout(() => {
  throw new Error(`Still running, for ${process.getActiveResourcesInfo()}.`);
}, 10_000).unref();
