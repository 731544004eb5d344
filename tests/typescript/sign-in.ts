// test_sign_in.py runs these. It is the person at the provider: it reads each "visit" line, and answers with an address.

import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import {
  beginBrowserSignIn,
  Client,
  finishBrowserSignIn,
  GuestOutcome,
  Reason,
  signInWithDeviceCode,
  signInWithLinkCode,
  signInWithToken,
} from "hearts-client";

const [address = "", redirectUri = ""] = process.argv.slice(2);
const input = createInterface({ input: process.stdin });
const answers = input[Symbol.asyncIterator]();
after(() => input.close());

async function visit(url: string, name: string, agree = true): Promise<string> {
  console.log(`\nvisit ${JSON.stringify({ url, name, agree })}`);
  return (await answers.next()).value;
}

async function guestWithGame() {
  const client = new Client({ address });
  await client.table.createGame({});
  return { client, guest: (await client.player.getPlayer({})).player, credential: client.credential };
}

test("a guest signs in by the browser's flow, and keeps their games", async () => {
  const { client, guest, credential } = await guestWithGame();
  const { url, attempt } = await beginBrowserSignIn(client, redirectUri);

  const signedIn = await finishBrowserSignIn(client, attempt, await visit(url, "ada"));

  assert.deepEqual([signedIn.guestOutcome, signedIn.earlierCredential], [GuestOutcome.KEPT, credential]);
  const { player } = await new Client({ address, credential: client.credential }).player.getPlayer({});
  assert.equal(player?.playerId, guest?.playerId);
  assert.notEqual(player?.accountId, "");
});

test("an answer to someone else's attempt, or a person's no, signs nobody in", async () => {
  const client = new Client({ address });
  const [own, foreign] = [
    await beginBrowserSignIn(client, redirectUri),
    await beginBrowserSignIn(client, redirectUri),
  ];

  await assert.rejects(finishBrowserSignIn(client, own.attempt, await visit(foreign.url, "eve")), {
    reason: Reason.SIGN_IN_FAILED,
    message: /does not answer this sign-in/,
  });
  await assert.rejects(finishBrowserSignIn(client, own.attempt, await visit(own.url, "bob", false)), {
    reason: Reason.SIGN_IN_FAILED,
    message: /access_denied/,
  });
  assert.equal(client.credential, "");
});

test("someone signs in on another screen, and leaves the device's guest behind", async () => {
  const { client, guest } = await guestWithGame();

  const { player, earlierCredential } = await signInWithDeviceCode(
    client,
    ({ verificationUriComplete }) => visit(verificationUriComplete, "carol"),
    { bringGuest: false },
  );

  assert.notEqual(player.playerId, guest?.playerId);
  assert.deepEqual((await client.player.getPlayer({})).player, player);
  assert.deepEqual(
    (await new Client({ address, credential: earlierCredential }).player.getPlayer({})).player,
    guest,
  );
});

test("a link code makes a second device the guest, and a bad token changes nobody", async () => {
  const [{ client, guest }, phone] = [await guestWithGame(), new Client({ address })];

  await signInWithLinkCode(phone, (await client.player.createLinkCode({})).code);
  await assert.rejects(signInWithToken(phone, "not.a.token"), { name: "RefusedError" });

  assert.deepEqual((await phone.player.getPlayer({})).player, guest);
});
