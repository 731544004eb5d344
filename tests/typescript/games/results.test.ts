import assert from "node:assert/strict";
import { test } from "node:test";
import {
  askUntil,
  type Interceptor,
  Level,
  Operator,
  pages,
  Reason,
  type ReviewGameRequest,
  type ReviewRequest,
} from "hearts-client";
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

  const { ownResults, pending } = await ada.standings(tournament, PATIENTLY);
  assert.equal(pending, false);
  assert.deepEqual(
    ownResults.map(({ gameId }) => gameId),
    played,
  );
  assert.equal((await ada.dealResults({ tournament, deal: 2 }, PATIENTLY)).ownResult?.gameId, played[1]);
  await assert.rejects(ada.startTournamentDeal(tournament), refused(Reason.ALREADY_PLAYED));
  assert.equal((await ada.tournamentDeals(tournament).next()).done, true);
});

test("a game is reviewed, and its record is tried again from a decision", async (t) => {
  const ada = newPlayer(t);
  const game = await playOut(await ada.createGame(ONE_DEAL));

  const { decisions } = await ada.review({ game });
  const { complete, judgedDeals } = await ada.mistakes();
  const { record } = await ada.table.exportGame({ gameId: game.id });
  const { deal, trick } = present(decisions.at(-1));
  const again = await ada.tryAgain({ game: { case: "record", value: record }, deal, trick });

  assert.deepEqual([complete, judgedDeals], [true, 1]);
  assert.deepEqual(again.view.deal?.tricks, game.view.deal?.tricks.slice(0, trick - 1));
  assert.equal((await ada.tryAgain({ game: game.id, deal, trick })).view.origin?.gameId, game.id);
  for (const wrong of [game, game.id, {}, { game: game.view }, { game, record }]) {
    await assert.rejects(ada.review(wrong as ReviewRequest), /review takes either/);
  }
});

test("a game too long for one review is reviewed in parts", async (t) => {
  const deals = Array.from({ length: 51 }, moonDeal);
  const record = JSON.stringify({ format: "hearts-record/1", rules: { passing: false, deals: 51 }, deals });
  const judged: (number | undefined)[][] = [];
  // To spare the bots, the server is asked only for the last deal of each part.
  const shorten: Interceptor = (next) => async (request) => {
    if (request.stream || request.method.name !== "ReviewGame") return next(request);
    const { deal, lastDeal } = request.message as ReviewGameRequest;
    const message = { ...request.message, deal: lastDeal };
    const response = await next({ ...request, message });
    judged.push([deal, lastDeal]);
    return response;
  };

  const { decisions } = await newPlayer(t, { interceptors: [shorten] }).review({ record });

  assert.deepEqual(judged, [
    [1, 20],
    [21, 40],
    [41, 50],
    [51, 51],
  ]);
  assert.deepEqual([...new Set(decisions.map(({ deal }) => deal))], [20, 40, 50, 51]);
});

test("a question is asked until its answer is complete, and each answer is given", async (t) => {
  const ada = newPlayer(t);
  const ask = async () => (await ada.table.listGames({})).games.length;

  const answers: number[] = [];
  for await (const count of askUntil(ask, (games) => games === 2)) {
    answers.push(count);
    await ada.table.hostGame({});
  }

  assert.deepEqual(answers, [0, 1, 2]);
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
