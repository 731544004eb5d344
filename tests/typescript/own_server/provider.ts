// A server that takes the tokens of an identity provider.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Reason, signInWithToken } from "hearts-client";
import { WebSocket } from "ws";
import { FaultyProxy } from "../proxy.ts";
import { setting } from "../system.ts";

const [good, expired] = [setting("GOOD_TOKEN"), setting("EXPIRED_TOKEN")];

test("a provider's token is sent in place of a guest's", async (t) => {
  const proxy = await FaultyProxy.start(t);

  const { player } = await proxy.client({ token: good }).player.getPlayer({});

  assert(player?.accountId);
  assert.deepEqual(proxy.rpcs, ["getPlayer"]);
});

test("a provider's token buys a credential for its account", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const client = proxy.client({});

  const { player } = await signInWithToken(client, good);

  for (const options of [{ credential: client.credential }, { token: good }]) {
    assert.equal((await proxy.client(options).player.getPlayer({})).player?.playerId, player.playerId);
  }
  assert.notEqual(player.accountId, "");
});

test("the app is asked once for a new token when the last has expired", async (t) => {
  const tokens = [expired, good, "one too many"];
  const { player } = (await FaultyProxy.start(t)).client({ token: async () => tokens.shift() ?? "" });

  await Promise.all([player.getPlayer({}), player.getPlayer({}), player.getPlayer({})]);

  assert.deepEqual(tokens, ["one too many"]);
});

test("a watch gets a new token too", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const { game } = await proxy.client({ token: good }).table.hostGame({});
  const tokens = [expired, good];

  const watch = proxy.client({ token: () => tokens.shift() ?? "", WebSocket }).watch(game?.gameId ?? "");

  assert.equal((await watch.next()).value?.snapshot?.seat, 0);
});

test("a token that cannot be renewed is refused, and no guest takes its place", async (t) => {
  const proxy = await FaultyProxy.start(t);
  const reasonWith = (token: string | (() => string)) =>
    proxy
      .client({ token })
      .player.getPlayer({})
      .catch(({ reason }) => reason);

  assert.equal(await reasonWith(expired), Reason.TOKEN_EXPIRED);
  assert.equal(await reasonWith(() => expired), Reason.TOKEN_EXPIRED);
  assert.equal(await reasonWith(() => "forged"), Reason.TOKEN_INVALID);
  assert.deepEqual(proxy.rpcs, Array(4).fill("getPlayer"));
});
