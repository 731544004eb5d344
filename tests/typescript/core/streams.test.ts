import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { describe, type TestContext, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { timestampFromMs } from "@bufbuild/protobuf/wkt";
import {
  Client,
  type ClientOptions,
  type GameView,
  Level,
  NotificationKind,
  Operator,
  Phase,
  Reason,
  type WatchResponse,
} from "hearts-client";
import { WebSocket } from "ws";
import { eventually, FaultyProxy } from "../proxy.ts";
import { address, operatorKey } from "../system.ts";

/** A game of one deal whose player goes through the proxy. `direct` is the same player, without it. */
async function newGame(t: TestContext, options: Partial<ClientOptions>) {
  const proxy = await FaultyProxy.start(t);
  const client = proxy.client(options);
  const { game } = await client.table.createGame({ level: Level.EASY, rules: { deals: 1 } });
  assert(game);
  return { proxy, client, game, direct: new Client({ address, credential: client.credential }) };
}

function passOf({ gameId, turn, hand }: GameView) {
  return { gameId, turn: turn?.number ?? 0, cards: hand?.cards.slice(0, 3) ?? [] };
}

async function moveIfDue({ table }: Client, gameId: string): Promise<void> {
  const { game } = await table.getGame({ gameId });
  if (!game?.turn?.seats.includes(0)) return;
  if (game.phase === Phase.PASSING) await table.passCards(passOf(game));
  else await table.playCard({ gameId, turn: game.turn.number, card: game.hand?.legalCards[0] ?? "" });
}

/** Reads on to the end, and gives the updates' numbers. */
async function numbersIn(watch: AsyncIterable<WatchResponse>, afterEach: () => Promise<void>) {
  const numbers: number[] = [];
  for await (const { updates } of watch) {
    numbers.push(...updates.map(({ number }) => number));
    await afterEach();
  }
  return numbers;
}

async function numbersAfter(first: GameView, client: Client): Promise<number[]> {
  const { game } = await client.table.getGame({ gameId: first.gameId });
  assert(game?.outcome, "The watch ended before the game.");
  return Array.from({ length: game.updateNumber - first.updateNumber }, (_, n) => first.updateNumber + n + 1);
}

/** A busy machine may be late with a socket, and then Connect serves until the next. */
async function onItsSocket(proxy: FaultyProxy, watch: AsyncGenerator<WatchResponse>): Promise<void> {
  do await watch.next();
  while (proxy.callsOf("watch").at(-1)?.via !== "socket" || proxy.openCount > 1);
}

for (const [name, options] of Object.entries({ Connect: { WebSocket: null }, "a socket": { WebSocket } })) {
  describe(`a watch over ${name}`, () => {
    test("gives every update once and in order, though it is cut again and again", async (t) => {
      const { proxy, client, game, direct } = await newGame(t, options);
      let messages = 0;

      const numbers = await numbersIn(client.watch(game), async () => {
        if (messages++ % 5 === 0) proxy.cut();
        await moveIfDue(direct, game.gameId);
      });

      assert.deepEqual(numbers, await numbersAfter(game, direct));
      assert(proxy.callsOf("watch").length > 1);
      await eventually(() => proxy.openCount === 0);
    });

    test("throws the server's reason if it cannot begin or resume", async (t) => {
      const { client, game } = await newGame(t, options);
      const beforeARestore = { ...game, updateTime: timestampFromMs(1) };

      await assert.rejects(client.watch(crypto.randomUUID()).next(), { reason: Reason.GAME_NOT_FOUND });
      await assert.rejects(client.watch(beforeARestore).next(), { reason: Reason.SNAPSHOT_NEEDED });
    });

    test("is closed by leaving its loop, and by its signal even while nobody reads", async (t) => {
      const { proxy, client, game } = await newGame(t, options);
      const reader = new AbortController();
      const watch = client.watch(game.gameId, { signal: reader.signal });
      assert.equal((await watch.next()).value?.snapshot?.gameId, game.gameId);

      for await (const _ of client.watch(game.gameId)) break;
      reader.abort();

      await eventually(() => proxy.openCount === 0);
      await assert.rejects(watch.next(), { name: "AbortError" });
    });
  });
}

test("a move takes its game's socket, and if the answer is lost goes again with the same id", async (t) => {
  const { proxy, client, game } = await newGame(t, { WebSocket, byProgram: true });
  await onItsSocket(proxy, client.watch(game));
  const tooFew = { ...passOf(game), cards: [] };
  await assert.rejects(client.table.passCards(tooFew), { reason: Reason.PASS_NEEDS_THREE_CARDS });
  proxy.fail("passCards", "lose the answer");

  const { updateNumber } = await client.table.passCards(passOf(game));

  const [refused, lost, repeated] = proxy.callsOf("passCards");
  assert.deepEqual([refused.via, lost.via, repeated.via], ["socket", "socket", "http"]);
  assert.deepEqual(repeated.request, lost.request);
  assert.equal(lost.request.byProgram, true);
  assert(updateNumber > game.updateNumber);
});

test("a reader that takes its time keeps its socket, and the clock is not set by old messages", async (t) => {
  const { proxy, client, game, direct } = await newGame(t, { WebSocket });
  const watch = client.watch(game);
  await onItsSocket(proxy, watch);
  await moveIfDue(direct, game.gameId);
  const began = performance.now();
  // For longer than a socket has to open.
  await eventually(() => performance.now() - began > 2200);

  const stopped = Date.now();
  t.mock.method(Date, "now", () => stopped);
  const before = client.now();
  await watch.next();

  assert.equal(client.now(), before);
  assert.equal(proxy.openCount, 1);
});

test("where sockets are blocked a watch takes Connect, and moves to one when it can", async (t) => {
  const { proxy, client, game, direct } = await newGame(t, { WebSocket });
  proxy.blocksSockets = true;
  const isOnASocket = () => proxy.callsOf("watch").some(({ via }) => via === "socket");

  const numbers = await numbersIn(client.watch(game), async () => {
    await moveIfDue(direct, game.gameId);
    if (proxy.callsOf("watch").length > 0 && proxy.blocksSockets) proxy.blocksSockets = false;
    else await eventually(isOnASocket);
  });

  assert.deepEqual(numbers, await numbersAfter(game, direct));
  assert.equal(proxy.callsOf("watch")[0].via, "http");
  assert(isOnASocket());
});

test("a stream that falls silent is given up, and opened again", async (t) => {
  const { proxy, client, game } = await newGame(t, {});
  proxy.fail("watch", "hang");

  const first = await client.table.watch({ gameId: game.gameId }, { timeoutMs: 500 }).next();

  assert.equal(first.value?.snapshot?.gameId, game.gameId);
});

test("notifications resume from their cursor, with what happened in the break", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const [ada, { admin }] = [proxy.client(), new Operator({ address, key: operatorKey })];
  const { player } = await ada.player.getPlayer({});
  const notifications = ada.notifications();
  const cursor = (await notifications.next()).value?.cursor;

  proxy.cut();
  const { game } = await admin.seatPlayers({ playerIds: [player?.playerId ?? "", "", "", ""] });
  const gameId = game?.gameId ?? "";

  for await (const message of notifications) {
    const seat = message.notifications.find(({ kind }) => kind === NotificationKind.SEATED);
    if (seat?.game?.gameId === gameId) break;
  }
  assert(cursor);
  assert.deepEqual(proxy.callsOf("watchNotifications")[1].request, { cursor });
  await admin.abortGame({ gameId });
});

test("a program that has finished exits, without closing its client", async () => {
  const program = fileURLToPath(new URL("finished-program.js", import.meta.url));

  // The flag gives Node 20 the WebSocket that later versions have.
  const { stdout } = await promisify(execFile)(process.execPath, ["--experimental-websocket", program]);

  assert.equal(stdout, "finished\n");
});
