import assert from "node:assert/strict";
import { test } from "node:test";
import { Level, Operator, pages, Reason } from "hearts-client";
import { address, operatorKey } from "../system.ts";
import { idOf, moonDeal, newPlayer, ONE_DEAL, playOut, present, refused } from "./players.ts";

const PATIENTLY = { waitMs: 150_000 };

test("a daily's result and par are there once they are waited for", async (t) => {
  const ada = newPlayer(t);
  const game = await playOut(await ada.startDaily());

  const { result, par } = await ada.daily(game.view.daily?.day?.date, PATIENTLY);

  assert.equal(result?.gameId, game.id);
  assert.equal(result?.toPar, present(game.view.totals[0]) - present(par));
});

test("a tournament is played deal by deal from its link, and has standings", async (t) => {
  const ada = newPlayer(t);
  const made = await ada.tournament.createTournament({ dealCount: 2, level: Level.EASY });
  const tournament = `${address}/#/tournament/${made.tournament?.code}`;
  await assert.rejects(ada.dealResults({ tournament, deal: 1 }), refused(Reason.DEAL_NOT_PLAYED));

  const played: string[] = [];
  for await (const game of ada.tournamentDeals({ tournament })) played.push((await playOut(game)).id);

  const { ownResults, pending } = await ada.standings({ tournament }, PATIENTLY);
  assert.equal(pending, false);
  assert.deepEqual(
    ownResults.map(({ gameId }) => gameId),
    played,
  );
  assert.equal((await ada.dealResults({ tournament, deal: 2 }, PATIENTLY)).ownResult?.gameId, played[1]);
  await assert.rejects(ada.startTournamentDeal({ tournament }), refused(Reason.ALREADY_PLAYED));
});

test("a game is reviewed, and its record is tried again from a decision", async (t) => {
  const ada = newPlayer(t);
  const game = await playOut(await ada.createGame(ONE_DEAL));

  const { decisions } = await ada.review({ game: { case: "gameId", value: game.id } });
  const { complete, judgedDeals } = await ada.mistakes();
  const { record } = await ada.table.exportGame({ gameId: game.id });
  const { deal, trick } = present(decisions.at(-1));
  const again = await ada.tryAgain({ game: { case: "record", value: record }, deal, trick });

  assert.deepEqual([complete, judgedDeals], [true, 1]);
  assert.deepEqual(again.view.deal?.tricks, game.view.deal?.tricks.slice(0, trick - 1));
});

test("a game too long for one review is reviewed in parts", async (t) => {
  const deals = Array.from({ length: 51 }, moonDeal);
  const value = JSON.stringify({ format: "hearts-record/1", rules: { passing: false, deals: 51 }, deals });

  const { decisions } = await newPlayer(t).review({ game: { case: "record", value } });

  assert.deepEqual(
    [...new Set(decisions.map(({ deal }) => deal))],
    deals.map((_, index) => index + 1),
  );
});

test("a list is read page by page", async (t) => {
  const ada = newPlayer(t);
  const made = [await ada.hostGame(), await ada.createGame(ONE_DEAL), await ada.createGame(ONE_DEAL)];

  const listed: string[][] = [];
  for await (const { games } of pages(ada.table.listGames, { pageSize: 2 })) {
    listed.push(games.map(({ gameId }) => gameId));
  }

  assert.deepEqual(listed, [[made[2]?.id, made[1]?.id], [made[0]?.id]]);
});

test("an operator seats a player, hears of their turn, and collects the result", async (t) => {
  const [ada, operator] = [newPlayer(t, { name: "Ada" }), new Operator({ address, key: `${operatorKey}\n` })];
  t.after(() => operator.close());
  const [playerId, label] = [await idOf(ada), crypto.randomUUID()];
  await operator.admin.seatPlayers({ playerIds: ["", playerId, "", ""], options: ONE_DEAL, label });

  let gameId = "";
  for await (const { notifications } of operator.notifications(playerId)) {
    gameId = notifications[0]?.game?.gameId ?? "";
    if (gameId) break;
  }
  await playOut(await ada.openGame(gameId));

  for await (const { result, cursor } of operator.followResults()) {
    if (result.label !== label) continue;
    assert.equal(result.gameId, gameId);
    const { results } = await operator.admin.followResults({ cursor });
    assert(results.every((later) => later.label !== label));
    break;
  }
  assert.match(await operator.downloadData(playerId), new RegExp(gameId));
});

test("an operator without a good key is refused", async () => {
  assert.throws(() => new Operator({ address, key: "" }), /The key must be/);
  await assert.rejects(new Operator({ address, key: "wrong" }).admin.describeKey({}), {
    name: "RefusedError",
  });
});
