import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { toJson } from "@bufbuild/protobuf";
import {
  type Client,
  type Game,
  type GameView,
  GameViewSchema,
  isHost,
  isKeptByBot,
  Phrase,
  Reason,
} from "hearts-client";
import { address } from "../system.ts";
import { idOf, newPlayer, nextTurn, ONE_DEAL, playOut, present, refused } from "./players.ts";

async function twoAtATable(t: TestContext, options: Parameters<Client["hostGame"]>[0] = ONE_DEAL) {
  const [ada, bob] = [newPlayer(t, { name: "Ada" }), newPlayer(t, { name: "Bob", byProgram: true })];
  const hosted = await ada.hostGame(options);
  const code = present(hosted.view.hosting).inviteCode;
  return { ada, bob, code, hosted, joined: await bob.joinGame(`${address}/#/join/${code}`) };
}

async function viewWhere(game: Game, condition: (view: GameView) => unknown): Promise<GameView> {
  for await (const view of game.views()) if (condition(view)) return view;
  assert.fail("The game ended first.");
}

test("two friends play a deal before a spectator, with their own randomness, and then a rematch", async (t) => {
  const { ada, bob, code, hosted, joined } = await twoAtATable(t);
  const carol = newPlayer(t);
  const watched = await carol.openInvite(code);
  assert.deepEqual(
    [hosted, joined, watched].map(({ view }) => isHost(view)),
    [true, false, false],
  );

  await hosted.movePlayer(await idOf(bob), 2);
  await hosted.start();
  await hosted.start();
  assert.equal(await joined.waitForStart(), true);
  assert.equal(joined.view.seat, 2);
  await joined.say(Phrase.GOOD_LUCK);
  await Promise.all([hosted, joined, watched].map(playOut));

  const { deals } = await ada.table.replayGame({ gameId: hosted.id });
  assert.deepEqual(
    [hosted, joined, watched].map((game) => game.hasOwnShare(present(deals[0]))),
    [true, true, false],
  );
  assert.deepEqual(
    watched.view.occupants.map(({ byProgram }) => byProgram),
    [false, false, true, false],
  );
  for (const [client, game] of [
    [ada, hosted],
    [bob, joined],
    [carol, watched],
  ] as const) {
    const theServers = present((await client.table.getGame({ gameId: game.id })).game);
    assert.deepEqual(toJson(GameViewSchema, game.view), toJson(GameViewSchema, theServers));
  }

  const [offered, asked] = await Promise.all([joined.waitForRematch(), hosted.rematch()]);
  assert.equal(offered.id, asked.id);
  assert.equal(offered.view.seat, undefined);
  assert.equal(await joined.rematch(), offered);
  assert.equal(offered.view.seat, 2);
  assert.deepEqual(await Promise.all([offered.waitForStart(), asked.waitForStart()]), [true, true]);
  assert.equal((await nextTurn(offered)).legal.length, 13);
});

test("someone whom the host removes stops waiting, and cannot come back", async (t) => {
  const { bob, code, hosted, joined } = await twoAtATable(t);

  await assert.rejects(joined.start(), refused(Reason.NOT_HOST));
  const starting = joined.waitForStart();
  await hosted.removePlayer(await idOf(bob));

  assert.equal(await starting, false);
  await assert.rejects(bob.joinGame(code), { name: "RefusedError" });
});

test("a seat that a bot keeps has no turns until it is taken back", async (t) => {
  const { bob, hosted, joined } = await twoAtATable(t, { ...ONE_DEAL, turnTime: { seconds: 3600n } });
  await hosted.start();
  await nextTurn(joined);
  const timeLeft = present(joined.timeLeftMs());
  assert(timeLeft > 3_000_000 && timeLeft <= 3_600_000);

  await joined.leave();
  await viewWhere(hosted, (view) => isKeptByBot(view, joined.view.seat));
  const back = await bob.openGame(joined.id);
  assert.equal(back.turn, undefined);
  await back.takeSeat();

  assert.equal(isKeptByBot(back.view, back.view.seat), false);
  await Promise.all([hosted, back].map(playOut));
  assert.deepEqual(back.view.totals, hosted.view.totals);
});

test("a quick match seats the player, who can leave it", async (t) => {
  const ada = newPlayer(t);
  const game = await ada.quickMatch();
  const { seat, occupants, hosting } = game.view;
  assert.equal(occupants[present(seat)]?.playerId, await idOf(ada));
  assert.equal(hosting, undefined);

  await game.leave();

  // On a slow machine it has started by now, and a bot keeps the seat.
  assert(game.view.seat === undefined || isKeptByBot(game.view, seat) || game.view.outcome);
});
