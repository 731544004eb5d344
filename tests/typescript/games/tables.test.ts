import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import {
  type Client,
  codeIn,
  durationFromMs,
  type Game,
  type GameView,
  GameViewSchema,
  isHost,
  isKeptByBot,
  Phrase,
  Reason,
  toJson,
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
  const { bob, hosted, joined } = await twoAtATable(t, { ...ONE_DEAL, turnTime: durationFromMs(3_600_000) });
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

test("the host gives the seat of someone who has gone to a bot, but not their own", async (t) => {
  const [ada, bob] = [newPlayer(t), newPlayer(t, { awayWhenClosed: true })];
  const hosted = await ada.hostGame({ ...ONE_DEAL, turnTime: durationFromMs(0) });
  const joined = await bob.joinGame(present(hosted.view.hosting).inviteCode);
  const [bobsId, seat] = [await idOf(bob), present(joined.view.seat)];
  await hosted.start();
  await nextTurn(joined);
  await assert.rejects(hosted.giveSeatToBot(await idOf(ada)), refused(Reason.NOT_ABSENT));

  joined.close();
  await viewWhere(hosted, ({ occupants }) => occupants[seat]?.away);
  await hosted.giveSeatToBot(bobsId);

  assert(isKeptByBot(hosted.view, seat));
});

test("closing a game that has ended ends the wait for its rematch", async (t) => {
  const { hosted, joined } = await twoAtATable(t);
  await hosted.start();
  await Promise.all([hosted, joined].map(playOut));

  const waiting = joined.waitForRematch({ signal: new AbortController().signal });
  joined.close();

  await assert.rejects(waiting, { name: "AbortError" });
});

test("a code is found only in a link of the kind that is asked for", () => {
  const links = [
    "AB",
    "https://a.example/#/league/AB?x",
    "a.example/league/x/#/league/AB/",
    "a.example/%23/league/AB",
    "A.EXAMPLE/#/LEAGUE/AB",
  ];

  assert.deepEqual(
    links.map((link) => codeIn(link, "league")),
    ["AB", "AB", "AB", "AB", "AB"],
  );
  assert.equal(codeIn("a.example/#/league/AB"), "a.example/#/league/AB");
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
