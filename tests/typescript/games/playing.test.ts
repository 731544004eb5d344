import assert from "node:assert/strict";
import { test } from "node:test";
import type { Interceptor } from "@connectrpc/connect";
import {
  applied,
  type Change,
  cardLabel,
  DECK,
  Ending,
  type GameView,
  GameViewSchema,
  Level,
  pointsOf,
  Reason,
  rankOf,
  sortedByRank,
  suitOf,
  toJson,
} from "hearts-client";
import { firstMove, moonDeal, newPlayer, nextTurn, ONE_DEAL, playOut, present, refused } from "./players.ts";

const json = (view: GameView | undefined) => toJson(GameViewSchema, present(view));

test("at every card of a game, and at its end, the view is the server's", async (t) => {
  const ada = newPlayer(t, { byProgram: true });
  const game = await ada.createGame({ level: Level.EASY, rules: { deals: 2 } });
  const theServers = async () => json((await ada.table.getGame({ gameId: game.id })).game);

  let cards = 0;
  for await (const turn of game.turns()) {
    // The bots may still be passing, but while a card is awaited nothing else moves.
    if (!turn.passing) assert.deepEqual(json(game.view), await theServers());
    cards += turn.passing ? 0 : 1;
    assert.equal(await firstMove(turn), true);
  }

  assert.equal(cards, 26);
  assert.equal((await game.waitForEnd()).ending, Ending.FINISHED);
  assert.deepEqual(json(game.view), await theServers());
  assert(game.view.occupants[0]?.byProgram);
});

test("a reader who comes late gets every change in order, and old views stay as they were", async (t) => {
  const game = await newPlayer(t).createGame(ONE_DEAL);
  const [first, firstAsItWas, changes] = [game.view, json(game.view), game.changes()];

  await playOut(game);

  let [view, cards] = [first, 0];
  for await (const change of changes) {
    const update = present(change.update);
    assert.equal(update.number, view.updateNumber + 1);
    view = applied(view, update);
    assert.deepEqual(change.view, view);
    cards += update.event.case === "cardPlayed" ? 1 : 0;
  }
  assert.equal(cards, 52);
  assert.deepEqual(json(first), firstAsItWas);
});

test("a forbidden move is refused with the server's reason, and its turn comes again", async (t) => {
  const game = await newPlayer(t).createGame({ level: Level.EASY, rules: { passing: false } });
  const turns = game.turns();
  const turn = present((await turns.next()).value || undefined);
  const notHeld = present(DECK.find((card) => !turn.view.hand?.cards.includes(card)));

  await assert.rejects(turn.play(notHeld), refused(Reason.CARD_NOT_HELD));
  await assert.rejects(turn.play(undefined as unknown as string), /play takes one card/);

  const again = present((await turns.next()).value || undefined);
  assert.equal(again.number, turn.number);
  assert.equal(await again.play(cardLabel(present(again.legal[0]))), true);
  assert.equal(game.view.hand?.cards.length, 12);
});

test("a loop that catches a move that was never sent lets timers run", async (t) => {
  const game = await newPlayer(t).createGame(ONE_DEAL);
  await nextTurn(game);
  setTimeout(() => game.close());

  let attempts = 0;
  for await (const turn of game.turns()) {
    await assert.rejects(turn.play(undefined as unknown as string), TypeError);
    attempts += 1;
    assert(attempts < 1000, "The timer never ran.");
  }

  assert.notEqual(attempts, 0);
});

test("a move with a signal of its own is given up alone", async (t) => {
  const game = await newPlayer(t).createGame({ level: Level.EASY, rules: { passing: false } });
  const turn = await nextTurn(game);

  await assert.rejects(turn.play(present(turn.legal[0]), { signal: AbortSignal.abort() }), {
    name: "AbortError",
  });

  assert.equal(await firstMove(await nextTurn(game)), true);
});

test("a turn that another device answers is over, and a move for it does nothing", async (t) => {
  const ada = newPlayer(t);
  const game = await ada.createGame({ level: Level.EASY, rules: { passing: false } });
  const turn = await nextTurn(game);
  const over = new Promise((resolve) => turn.signal.addEventListener("abort", resolve));
  const onPhone = await newPlayer(t, { credential: ada.credential }).openGame(game.id);

  await firstMove(await nextTurn(onPhone));
  await over;

  assert.equal(await firstMove(turn), false);
  assert.equal(await turn.hint(), undefined);
  assert.equal((await nextTurn(game)).view.hand?.cards.length, 12);
});

test("the lesson can be played by its hints", async (t) => {
  const game = await newPlayer(t).createGame({ lesson: true });

  for await (const turn of game.turns()) {
    const { cards, message } = present(await turn.hint());
    assert.notEqual(message, "");
    await (turn.passing ? turn.passCards(cards) : turn.play(present(cards[0])));
  }

  assert(game.view.lesson && game.view.assisted && game.view.outcome);
});

test("a shooter chooses how the moon is scored, in a deal that is tried again", async (t) => {
  const rules = { moon: "shooter_chooses" };
  const deals = [{ ...moonDeal(), moon_choice: "adds" }];
  const record = JSON.stringify({ format: "hearts-record/1", rules, deals });
  const game = await newPlayer(t).tryAgain({ record, deal: 1, trick: 12, level: Level.EASY });

  for await (const turn of game.turns()) {
    if (turn.moonOptions.length > 0)
      await assert.rejects(turn.play(turn.legal[0] as string), /call chooseMoon/);
    await (turn.moonOptions.length > 0 ? turn.chooseMoon("subtracts") : firstMove(turn));
  }

  assert.deepEqual(game.view.totals, [-26, 0, 0, 0]);
});

test("if the server's history is not the client's, the view jumps and play goes on", async (t) => {
  // To the server, an update with another time looks like one from before a restore.
  const misremember: Interceptor = (next) => (request) => {
    if (!request.stream) return next(request);
    const { message } = request;
    async function* changed() {
      for await (const each of message) {
        const { afterUpdateTime } = each as { afterUpdateTime?: object };
        yield { ...each, afterUpdateTime: afterUpdateTime && { ...afterUpdateTime, seconds: 1n } };
      }
    }
    return next({ ...request, message: changed() });
  };
  const game = await newPlayer(t, { interceptors: [misremember], WebSocket: null }).createGame(ONE_DEAL);
  const changes: Change[] = [];
  game.onChange((arrived) => changes.push(...arrived));

  await playOut(game);

  assert(changes.some(({ update }) => !update));
  assert.equal(game.view.outcome?.ending, Ending.FINISHED);
});

test("closing a game ends its loops, and the player can return to it", async (t) => {
  const ada = newPlayer(t);
  const game = await ada.createGame(ONE_DEAL);
  const end = assert.rejects(game.waitForEnd(), { name: "AbortError" });

  let turns = 0;
  for await (const _ of game.turns()) {
    turns += 1;
    game.close();
  }

  await end;
  assert.equal(turns, 1);
  assert.equal(game.turn, undefined);
  assert((await playOut(await ada.openGame(game.id))).view.outcome);
});

test("a signal's reason, or a listener's own error, comes out of the game's loops", async (t) => {
  const [ada, screen, reason] = [newPlayer(t), new AbortController(), new Error("the reason")];
  const [aborted, broken] = [
    await ada.createGame(ONE_DEAL, { signal: screen.signal }),
    await ada.createGame(ONE_DEAL),
  ];
  const end = aborted.waitForEnd();

  screen.abort(reason);
  await assert.rejects(end, reason);
  broken.onChange(() => {
    throw reason;
  });
  await assert.rejects(playOut(broken), reason);
});

test("a mistake in a call is named, and makes no game", async (t) => {
  const ada = newPlayer(t);

  // @ts-expect-error: the option is misspelt
  await assert.rejects(ada.createGame({}, { checkdeals: false }), /Did you mean checkDeals/);
  // @ts-expect-error: the rule is misspelt
  await assert.rejects(ada.hostGame({ rules: { target_score: 50 } }), /Did you mean targetScore/);
  // @ts-expect-error: it takes no object
  await assert.rejects(ada.joinGame({ inviteCode: "ABCDEF" }), /must be a string/);
  await assert.rejects(ada.openGame(crypto.randomUUID()), refused(Reason.GAME_NOT_FOUND));

  assert.deepEqual((await ada.table.listGames({})).games, []);
});

test("a card has a suit, a rank, a label and its table's points", async (t) => {
  const { view } = await newPlayer(t).createGame({ level: Level.EASY, rules: { jackOfDiamonds: true } });

  assert.deepEqual(
    [suitOf("TH"), rankOf("TH"), rankOf("2C"), rankOf("AS"), cardLabel("TH")],
    ["H", 10, 2, 14, "10♥"],
  );
  assert.deepEqual(sortedByRank(["AC", "TD", "9H"]), ["9H", "TD", "AC"]);
  assert.deepEqual(
    ["QS", "2H", "JD", "AC"].map((card) => pointsOf(card, view)),
    [13, 1, -10, 0],
  );
  assert.deepEqual(
    view.hand?.cards,
    DECK.filter((card) => view.hand?.cards.includes(card)),
  );
  assert.throws(() => suitOf("10H"), /"10H" is no card/);
});
