import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { create, toBinary } from "@bufbuild/protobuf";
import { durationFromMs } from "@bufbuild/protobuf/wkt";
import { Code, type HeartsError, Operator, type Outage, Reason, RefusalSchema } from "hearts-client";
import { type Answer, eventually, FaultyProxy } from "../proxy.ts";
import { address, operatorKey } from "../system.ts";

/** As the server's, whose own delays are too long for a test. */
function limit(reason: Reason, delayMs: number): Answer {
  const fields = { code: Code.ResourceExhausted, reason, retryDelay: durationFromMs(delayMs) };
  const value = Buffer.from(toBinary(RefusalSchema, create(RefusalSchema, fields))).toString("base64");
  const error = { code: "resource_exhausted", details: [{ type: RefusalSchema.typeName, value }] };
  return { status: 429, headers: { "content-type": "application/json" }, body: JSON.stringify(error) };
}

test("a command whose answers are lost is sent again as it was, and happens once", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const client = proxy.client();
  proxy.fail("hostGame", "lose the answer", { status: 502, body: "<h1>Bad gateway</h1>" }, "lose the answer");
  const request = { options: { rules: { targetScore: 50 } } };

  const hosting = client.table.hostGame(request);
  request.options.rules.targetScore = 60;
  const { game } = await hosting;

  const sent = proxy.callsOf("hostGame").map(({ request }) => request);
  assert.deepEqual(sent, Array(4).fill(sent[0]));
  assert.equal(game?.rules?.targetScore, 50);
  const { games } = await client.table.listGames({});
  assert.deepEqual(
    games.map(({ gameId }) => gameId),
    [game?.gameId],
  );
});

test("each command has an id of its own, unless the caller gives one", async (t) => {
  const { table } = (await FaultyProxy.start(t)).client();
  const [plain, named] = [{}, { requestId: crypto.randomUUID() }];

  const ids = [];
  for (const request of [plain, plain, named, named])
    ids.push((await table.createGame(request)).game?.gameId);

  assert.notEqual(ids[0], ids[1]);
  assert.equal(ids[2], ids[3]);
});

test("a sign-in and a call that get no answer are tried again", async (t) => {
  const proxy = await FaultyProxy.start(t);
  proxy.fail("signInAsGuest", "hang up");
  proxy.fail("getPlayer", "hang");

  const { player } = await proxy.client({ name: "Ada" }).player.getPlayer({}, { timeoutMs: 1000 });

  assert.equal(player?.displayName, "Ada");
});

test("the delay that the server or a proxy asks for is waited out", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const busy = { status: 503, headers: { "retry-after": "1" } };
  proxy.fail("getServerOptions", limit(Reason.RATE_LIMITED, 400), busy);

  await proxy.client().player.getServerOptions({});

  const [first, second, third] = proxy.calls.map(({ time }) => time);
  assert(second - first >= 400 && third - second >= 1000, `${[first, second, third]}`);
});

test("a limit that outlasts the caller's patience is thrown, with its name and delay", async (t) => {
  const client = (await FaultyProxy.start(t)).client();
  const download = () => client.downloadData({ retryForMs: 0 });
  assert.equal(JSON.parse(await download()).format, "hearts-data/1");

  const error: HeartsError = await Promise.all([download(), download(), download(), download()]).then(
    () => assert.fail("No limit was met."),
    (error) => error,
  );

  assert.deepEqual([error.reason, error.code], [Reason.RATE_LIMITED, Code.ResourceExhausted]);
  assert.match(error.metadata.limit, /downloads_per_minute/i);
  assert(error.retryDelayMs > 0);
});

test("an app is told that it is slowed down, and an abort ends the wait", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const waiting = new AbortController();
  const client = proxy.client({ onSlowedDown: ({ reason }) => waiting.abort(Reason[reason]) });
  proxy.fail("listMistakes", limit(Reason.TOO_MANY_REVIEWS, 0));

  const thrown = await client.table.listMistakes({}, { signal: waiting.signal }).catch((error) => error);

  assert.equal(thrown, "TOO_MANY_REVIEWS");
  assert.equal(proxy.callsOf("listMistakes").length, 1);
});

test("a refusal is not tried again, and neither is a review after a break", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const { table } = proxy.client();
  proxy.fail("reviewGame", "hang up");

  await assert.rejects(table.getGame({ gameId: crypto.randomUUID() }), { name: "RefusedError" });
  await assert.rejects(table.reviewGame({}), { name: "UnavailableError" });

  assert.deepEqual(proxy.rpcs, ["signInAsGuest", "getGame", "reviewGame"]);
});

test("a long poll may take longer than the client's timeout", async () => {
  const { admin } = new Operator({ address, key: operatorKey, timeoutMs: 1, retryForMs: 0 });
  const signal = AbortSignal.timeout(300);

  const outcome = await admin
    .followResults({ wait: durationFromMs(20_000) }, { signal })
    .catch((error) => error);

  assert(outcome === signal.reason || "results" in outcome, outcome);
});

test("a download that is cut short begins again", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const part = Buffer.from('\0\0\0\0\x0f{"text":"half"}').toString();
  proxy.fail("downloadData", {
    status: 200,
    headers: { "content-type": "application/connect+json" },
    body: part,
  });

  const document = await proxy.client({ name: "Ada" }).downloadData();

  assert.equal(JSON.parse(document).format, "hearts-data/1");
});

test("an outage is reported once, however many calls wait for its end", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const told: Outage[] = [];
  const { player } = proxy.client({ onOutage: (outage) => told.push(outage) });
  proxy.fault = "hang up";

  const calls = Promise.all([player.getServerOptions({}), player.signInAsGuest({})]);
  // By its fifth attempt, a call has waited noticeably.
  await eventually(() =>
    ["getServerOptions", "signInAsGuest"].every((rpc) => proxy.callsOf(rpc).length >= 5),
  );
  proxy.fault = undefined;
  await calls;

  assert.deepEqual(told, ["begun", "over"]);
});

test("a call gives up when its patience is spent", async (t) => {
  const proxy = await FaultyProxy.start(t);
  proxy.fault = { status: 503 };

  await assert.rejects(proxy.client({ retryForMs: 200 }).player.getServerOptions({}), {
    name: "UnavailableError",
    code: Code.Unavailable,
    reason: Reason.UNSPECIFIED,
  });

  assert(proxy.calls.length > 1);
});

test("an abort ends a call under way with the signal's reason, and frees its connection", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const [{ player }, caller, reason] = [proxy.client(), new AbortController(), new Error("Never mind.")];
  proxy.fault = "hang";
  const call = () => player.getServerOptions({}, { signal: caller.signal }).catch((error) => error);
  const underWay = call();
  await eventually(() => proxy.calls.length === 1);

  caller.abort(reason);

  assert.equal(await underWay, reason);
  assert.equal(await call(), reason);
  await eventually(() => proxy.openCount === 0);
  assert.equal(proxy.calls.length, 1);
});

test("many calls may share a signal, and leave no listener on it", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const [{ player }, caller] = [proxy.client(), new AbortController()];
  const call = () => player.getServerOptions({}, { signal: caller.signal }).catch((error) => error);
  const listeners = () => getEventListeners(caller.signal, "abort").length;
  await call();
  assert.equal(listeners(), 0);

  proxy.fault = "hang";
  const calls = Array.from({ length: 20 }, call);
  assert.equal(listeners(), 1);

  caller.abort("enough");
  assert.deepEqual(await Promise.all(calls), Array(20).fill("enough"));
});

test("closing a client ends its calls, now and later", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const client = proxy.client();
  proxy.fault = "hang";
  const underWay = client.player.getPlayer({});
  await eventually(() => proxy.calls.length === 1);

  client.close();

  const closed = { name: "AbortError", message: "The client is closed." };
  await assert.rejects(underWay, closed);
  await assert.rejects(client.notifications().next(), closed);
  await eventually(() => proxy.openCount === 0);
});
