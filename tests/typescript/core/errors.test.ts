import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, Code, HeartsError, isRefusal, Reason, RefusedError } from "hearts-client";
import { FaultyProxy } from "../proxy.ts";
import { address } from "../system.ts";

const client = new Client({ address });

/** Where a client of that address would send a call. Nothing is sent. */
async function urlFor(address: string): Promise<string> {
  let asked = "";
  async function fetch(url: unknown): Promise<Response> {
    asked = String(url);
    return Response.json({});
  }
  await new Client({ address, fetch }).player.getServerOptions({});
  return asked.replace("/hearts.v1.PlayerService/GetServerOptions", "");
}

test("a refusal has the server's status, reason, and sentence in the client's language", async () => {
  const { table } = new Client({ address, language: "tr" });

  const error: unknown = await table.getGame({ gameId: crypto.randomUUID() }).catch((error) => error);

  assert(error instanceof RefusedError && error instanceof HeartsError);
  assert.deepEqual(
    [error.code, error.reason, error.message],
    [Code.NotFound, Reason.GAME_NOT_FOUND, "Böyle bir oyun yok."],
  );
});

test("reasons are typed", async () => {
  const error: unknown = await client.table.getGame({ gameId: "none" }).catch((error) => error);

  assert(!isRefusal(error, Reason.GAME_NOT_FOUND) && !isRefusal(new Error(), Reason.INVALID_GAME_ID));
  // @ts-expect-error: a reason is no string
  assert(!isRefusal(error, "INVALID_GAME_ID"));
  assert(isRefusal(error, Reason.GAME_OVER, Reason.INVALID_GAME_ID));
  // @ts-expect-error: it can only be one of those two
  assert(error.reason !== Reason.BANNED);
});

test("a refusal by the scoring service is read like the table's", async () => {
  await assert.rejects(client.scoring.listResults({ pageSize: -1 }), { reason: Reason.INVALID_PAGE });
});

test("the answer of some other web server says what to check", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const { player } = proxy.client({ retryForMs: 0 });
  const page = { status: 200, headers: { "content-type": "text/html" }, body: "<h1>Welcome</h1>" };
  proxy.fail("signInAsGuest", { status: 404 }, page);

  await assert.rejects(player.getPlayer({}), { message: /answered HTTP 404\. The address must be/ });
  await assert.rejects(player.getPlayer({}), {
    message: /^No Hearts server answers at http.*The address must/,
  });
});

test("the page's own file is an address, and a path that leads nowhere is named", async () => {
  const playerAt = (path: string) =>
    new Client({ address: address + path, retryForMs: 0 }).player.getPlayer({});

  assert((await playerAt("/index.html#/rules")).player);
  await assert.rejects(playerAt("/play"), { name: "UnavailableError", message: /without \/play\.$/ });
});

test("without a scheme, only this machine is spoken to in the clear", async () => {
  const urls = {
    "localhost:8080": "http://localhost:8080",
    "[::1]:8080": "http://[::1]:8080",
    "hearts.example": "https://hearts.example",
    "localhost.example": "https://localhost.example",
    "127.0.0.1.example:8080": "https://127.0.0.1.example:8080",
    "http://hearts.example:8080": "http://hearts.example:8080",
    " https://hearts.example/games/#/join/ABCD2345\n": "https://hearts.example/games",
  };

  for (const [address, url] of Object.entries(urls)) assert.equal(await urlFor(address), url);
});

test("a bad option is named, and its value is not shown", () => {
  const mistakes: [object, RegExp][] = [
    [{ address: undefined }, /address must be that of the server's web page/],
    [{ address: "tls://hearts.example:50051" }, /address must be that of the server's web page/],
    [{ address: "https://ada:secret@hearts.example" }, /no user name or password/],
    [{ timeout: 5 }, /no option timeout\. Did you mean timeoutMs\?/],
    [{ retryForMs: Number.NaN }, /retryForMs of Client must be a number/],
    [{ language: "Turkish!" }, /language of Client must be a language tag/],
    [{ credential: "" }, /credential must be one line/],
    [{ token: "secret\nsecret" }, /token must be one line/],
    [{ token: "secret", credential: "secret" }, /either/],
  ];

  for (const [options, message] of mistakes) {
    assert.throws(() => new Client({ address, ...options }), { name: "TypeError", message });
    assert.throws(() => new Client({ address, ...options }), { message: /^(?!.*secret)/s });
  }
});

test("a request that would be misread is not sent", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const { table } = proxy.client();
  const mistakes: [(request: object) => Promise<unknown>, object, RegExp][] = [
    [
      table.createGame,
      { rules: { target_score: 50 } },
      /rules has no field target_score\. Did you mean targetScore/,
    ],
    [table.createGame, { rules: { targetScore: Number.NaN } }, /target_score.*NaN/],
    [table.createGame, { level: "hard" }, /CreateGameRequest is not valid.*Level/],
    [table.hostGame, { options: { turnTime: 30 } }, /turnTime must be a Duration/],
    [table.joinGame, { inviteCode: "ABCD2345" }, /table: \{ case: "inviteCode", value \}/],
    [table.passCards, { cards: "2C 3C 4C" }, /cards must be an array/],
  ];

  for (const [call, request, message] of mistakes) {
    await assert.rejects(call(request), { name: "TypeError", message });
  }
  // @ts-expect-error: it is timeoutMs
  await assert.rejects(table.listGames({}, { timeout: 5 }), { message: /listGames has no option timeout/ });
  assert.deepEqual(proxy.calls, []);
});
