// Making a client the player of an account, or a guest who is on another device.

import type { MessageInitShape } from "@bufbuild/protobuf";
import { base64Encode } from "@bufbuild/protobuf/wire";
import { durationMs, timestampMs } from "@bufbuild/protobuf/wkt";
import { Code } from "@connectrpc/connect";
import { checkOptions, FLAG, sendable } from "./checks.ts";
import type { Client } from "./client.ts";
import { pause } from "./connection/timers.ts";
import { RefusedError } from "./errors.ts";
import { Reason } from "./generated/hearts/v1/errors_pb.ts";
import {
  type BeginDeviceSignInResponse,
  type FinishSignInRequestSchema,
  type FinishSignInResponse,
  GuestOutcome,
  type Player,
} from "./generated/hearts/v1/player_service_pb.ts";
import { RETRY_OPTIONS, type RetryOptions } from "./options.ts";
import { randomBytes } from "./random.ts";
import { sha256 } from "./sha256.ts";
import type { Grant } from "./tokens/player-tokens.ts";

const [SHORTEST_INTERVAL, SLOW_DOWN_BY] = [1000, 5000];
/** For the server to ask its provider. A code works once, so a call that is only slow must not be repeated. */
const PROVIDER_TIMEOUT = 30_000;

export interface SignInOptions extends RetryOptions {
  /** Whether the client's guest is the person who signs in, and keeps their games. Default true. */
  bringGuest?: boolean | undefined;
}

/** Who a client has become. */
export interface SignedIn {
  player: Player;
  credential: string;
  guestOutcome: GuestOutcome;
  /** The client's credential until now, if any. Keep it too: it may be the only way to a guest's games. */
  earlierCredential: string;
}

/** What a page keeps while the browser is at the provider. It is plain JSON. */
export interface SignInAttempt {
  state: string;
  codeVerifier: string;
  redirectUri: string;
}

/** OpenID Connect's code flow with PKCE. Keep the attempt, and send the browser to the url. */
export async function beginBrowserSignIn(
  client: Client,
  redirectUri: string,
  options: RetryOptions = {},
): Promise<{ url: string; attempt: SignInAttempt }> {
  const [state, codeVerifier] = [base64Encode(randomBytes(18), "url"), base64Encode(randomBytes(32), "url")];
  const codeChallenge = base64Encode(sha256(new TextEncoder().encode(codeVerifier)), "url");
  const begun = await client.player.beginBrowserSignIn({ redirectUri, codeChallenge, state }, options);
  return { url: begun.authorizationUrl, attempt: { state, codeVerifier, redirectUri } };
}

/** What the provider put in the address that it sent the browser back to, if anything. */
export function providerAnswer(address: string): { state: string; code: string; error: string } | undefined {
  const read = (name: string) => new URL(address).searchParams.get(name) ?? "";
  const answer = { state: read("state"), code: read("code"), error: read("error") };
  return answer.code || answer.error ? answer : undefined;
}

/** From the address that the browser came back to. One that does not answer the attempt is `SIGN_IN_FAILED`. */
export async function finishBrowserSignIn(
  client: Client,
  { state, codeVerifier, redirectUri }: SignInAttempt,
  address: string,
  options: SignInOptions = {},
): Promise<SignedIn> {
  checkSignInOptions("finishBrowserSignIn", options);
  const answer = providerAnswer(address);
  if (!state || answer?.state !== state) throw failed("The address does not answer this sign-in.");
  if (answer.error) throw failed(`The identity provider refused the sign-in (${answer.error}).`);
  const value = { code: answer.code, codeVerifier, redirectUri };
  return become(client, await finish(client, { case: "authorizationCode", value }, options));
}

/**
 * Signs in to an account on another screen, and waits until the person has. `showCode` is called once, to show its
 * argument's `userCode` and `verificationUri`. If they decline or the code expires, the reason is `SIGN_IN_FAILED`.
 */
export async function signInWithDeviceCode(
  client: Client,
  showCode: (begun: BeginDeviceSignInResponse) => void,
  options: SignInOptions = {},
): Promise<SignedIn> {
  checkSignInOptions("signInWithDeviceCode", options);
  const begun = await client.player.beginDeviceSignIn({}, callOptions(options));
  let interval = Math.max(begun.interval ? durationMs(begun.interval) : 0, SHORTEST_INTERVAL);
  showCode(begun);
  while (!begun.expireTime || client.now() < timestampMs(begun.expireTime)) {
    await pause(interval, options.signal);
    const finished = await finish(client, { case: "deviceCode", value: begun.deviceCode }, options);
    if (finished.slowDown) interval += SLOW_DOWN_BY;
    else if (!finished.pending) return become(client, finished);
  }
  throw failed("The code expired before anyone signed in with it.");
}

/** For an app that already has a token from the identity provider, and wants its guest to keep their games. */
export async function signInWithToken(
  client: Client,
  token: string,
  options: SignInOptions = {},
): Promise<SignedIn> {
  checkSignInOptions("signInWithToken", options);
  return become(
    client,
    await finish(client, { case: "providerToken", value: sendable(token, "token") }, options),
  );
}

/** Becomes the guest who called `player.createLinkCode`. The client's own guest is left as it is. */
export async function signInWithLinkCode(
  client: Client,
  code: string,
  options: RetryOptions = {},
): Promise<SignedIn> {
  return become(client, await client.player.signInWithLinkCode({ code }, options));
}

function finish(
  client: Client,
  proof: NonNullable<MessageInitShape<typeof FinishSignInRequestSchema>["proof"]>,
  options: SignInOptions,
): Promise<FinishSignInResponse> {
  const guestCredential = options.bringGuest === false ? "" : client.credential;
  return client.player.finishSignIn({ proof, guestCredential }, callOptions(options));
}

function become(client: Client, answer: Grant & { guestOutcome?: GuestOutcome }): SignedIn {
  const { player, credential, guestOutcome = GuestOutcome.UNSPECIFIED } = answer;
  if (!player) throw failed("The server named no player.");
  const earlierCredential = client.credential;
  client.become(answer);
  return { player, credential, guestOutcome, earlierCredential };
}

function checkSignInOptions(owner: string, options: SignInOptions): void {
  checkOptions(owner, options, { ...RETRY_OPTIONS, bringGuest: FLAG });
}

function callOptions({ bringGuest, ...options }: SignInOptions) {
  return { ...options, timeoutMs: PROVIDER_TIMEOUT };
}

function failed(message: string): RefusedError {
  return new RefusedError(message, { code: Code.Unauthenticated, reason: Reason.SIGN_IN_FAILED });
}
