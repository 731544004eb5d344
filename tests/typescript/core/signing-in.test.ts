import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { Client, type CredentialStore, type HeartsError, Operator, Reason } from "hearts-client";
import { FaultyProxy } from "../proxy.ts";
import { address, operatorKey } from "../system.ts";

const JSON_TYPE = { "content-type": "application/json" };

async function guest(displayName: string) {
  return new Client({ address }).player.signInAsGuest({ displayName });
}

async function nameOf(client: Client) {
  return (await client.player.getPlayer({})).player?.displayName;
}

function storeWith(kept: string): CredentialStore & { kept: string } {
  return {
    kept,
    get() {
      return this.kept;
    },
    set({ credential }) {
      this.kept = credential;
    },
  };
}

test("calls that begin together share one sign-in", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const client = proxy.client({ name: "Işık" });

  const names = await Promise.all([nameOf(client), nameOf(client), nameOf(client)]);

  assert.deepEqual(names, ["Işık", "Işık", "Işık"]);
  assert.deepEqual(proxy.rpcs, ["signInAsGuest", "getPlayer", "getPlayer", "getPlayer"]);
});

test("a call that needs no player makes no guest", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const client = proxy.client();

  assert((await client.player.getServerOptions({})).guests);

  assert.deepEqual([proxy.rpcs, client.credential], [["getServerOptions"], ""]);
});

test("aborting one call leaves the shared sign-in to the others", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const [client, impatient] = [proxy.client({ name: "Ada" }), new AbortController()];

  const [first, second] = [client.player.getPlayer({}, { signal: impatient.signal }), nameOf(client)];
  await Promise.resolve();
  impatient.abort();

  await assert.rejects(first, { name: "AbortError" });
  assert.equal(await second, "Ada");
  assert.equal(proxy.callsOf("signInAsGuest").length, 1);
});

test("a credential makes a later client the same player, even as read from a file", async () => {
  const first = new Client({ address });
  const { player } = await first.player.getPlayer({});

  const later = new Client({ address, credential: `${first.credential}\n` });

  assert.deepEqual((await later.player.getPlayer({})).player, player);
});

test("a store is given the new guest, and may change the player between calls", async () => {
  const store = storeWith("");
  const client = new Client({ address, name: "Ada", credential: store });
  assert.equal(await nameOf(client), "Ada");
  const ada = store.kept;

  store.kept = (await guest("Bob")).credential;
  assert.equal(await nameOf(client), "Bob");

  store.kept = ada;
  assert.equal(await nameOf(client), "Ada");
});

test("a link code brings a guest to another client", async () => {
  const [phone, laptop] = [new Client({ address, name: "Ada" }), new Client({ address, name: "Bob" })];
  assert.equal(await nameOf(laptop), "Bob");
  const { code } = await phone.player.createLinkCode({});

  laptop.become(await laptop.player.signInWithLinkCode({ code }));

  assert.equal(await nameOf(laptop), "Ada");
});

test("a token is renewed once, before it expires", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const client = proxy.client();
  await nameOf(client);
  const now = Date.now;
  t.mock.method(Date, "now", () => now() + 55 * 60_000);

  await Promise.all([nameOf(client), nameOf(client)]);

  assert.deepEqual(proxy.rpcs.slice(2), ["proveIssuer", "renewToken", "getPlayer", "getPlayer"]);
});

test("a refused token is renewed, but only once for a call", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const client = proxy.client({ name: "Ada", retryForMs: 0 });

  proxy.fail("getPlayer", "spoil the token");
  assert.equal(await nameOf(client), "Ada");

  proxy.fail("getPlayer", "spoil the token", "spoil the token");
  await assert.rejects(nameOf(client), { name: "RefusedError", reason: Reason.TOKEN_INVALID });
  assert.equal(proxy.callsOf("renewToken").length, 2);
});

test("an unknown credential is neither sent nor replaced by a new guest", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const told: HeartsError[] = [];
  const client = proxy.client({ credential: "of-another-server", onShutOut: (error) => told.push(error) });

  await assert.rejects(nameOf(client), { name: "RefusedError", reason: Reason.CREDENTIAL_INVALID });

  assert.deepEqual([proxy.rpcs, client.credential, told.length], [["proveIssuer"], "of-another-server", 1]);
});

test("a ban ends a player's stream and calls, and the app is told whose it is", async () => {
  const told: HeartsError[] = [];
  const client = new Client({ address, onShutOut: (error) => told.push(error) });
  const playerId = (await client.player.getPlayer({})).player?.playerId ?? "";
  const notifications = client.notifications();
  await notifications.next();

  await new Operator({ address, key: operatorKey }).admin.banPlayer({ playerId });

  const banned = { reason: Reason.BANNED, metadata: { player_id: playerId } };
  await assert.rejects(async () => {
    for await (const _ of notifications);
  }, banned);
  await assert.rejects(nameOf(client), banned);
  assert.equal(told[0].reason, Reason.BANNED);
});

test("whoever takes over the address in an outage gets neither token nor credential", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const client = proxy.client();
  const { game } = await client.table.hostGame({});
  const watch = client.watch(game?.gameId ?? "");
  await watch.next();
  const before = proxy.calls.length;

  proxy.fault = { status: 200, headers: JSON_TYPE, body: '{"proof": "AAAA"}' };
  proxy.cut();

  const notTheIssuer = { reason: Reason.CREDENTIAL_INVALID, message: /did not issue this sign-in/ };
  await assert.rejects(async () => {
    for await (const _ of watch);
  }, notTheIssuer);
  await assert.rejects(nameOf(client), notTheIssuer);
  await assert.rejects(client.player.signOut({ credential: client.credential }), notTheIssuer);
  const seen = proxy.calls.slice(before).map(({ rpc, token }) => [rpc, token]);
  assert.deepEqual(seen, Array(3).fill(["proveIssuer", ""]));
});

test("a redirect is not followed", async (t) => {
  const [proxy, elsewhere] = [await FaultyProxy.start(t), await FaultyProxy.start(t)];
  const location = `${elsewhere.address}/hearts.v1.PlayerService/GetPlayer`;
  proxy.fail("getPlayer", { status: 307, headers: { location } });

  await assert.rejects(nameOf(proxy.client({ retryForMs: 0 })), { message: /redirect/ });

  assert.deepEqual(elsewhere.calls, []);
});

test("printing a client or its error shows no secret", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const client = proxy.client({ retryForMs: 0 });
  proxy.fail("getPlayer", "hang up");

  const error = await nameOf(client).catch((error) => error);

  const printed = inspect([client, error], { depth: null, showHidden: true });
  assert.match(printed, /UnavailableError/);
  for (const secret of [client.credential, proxy.callsOf("getPlayer")[0].token]) {
    assert(!printed.includes(secret));
  }
});
