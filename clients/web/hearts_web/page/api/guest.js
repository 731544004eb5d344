// Who is playing: a guest, made at the first call that needs one, whose credential this browser keeps.

/** @import { AccessToken } from "#api" */
import { loadItem, saveItem } from "../browser/storage.js";
import { timeUntil } from "./clock.js";
import { unary } from "./connect.js";
import { isRefusal } from "./errors.js";

/** @type {{token: string, renewAt: number} | undefined} */
let access;
/** @type {Promise<string> | undefined} */
let signingIn;

/** Whether this browser has played before. Merely looking at the home screen makes no guest. */
export function hasGuest() {
  return loadItem("credential") !== "";
}

/** A token with time to spare. Calls that ask together share one sign-in. */
export async function token() {
  if (access && Date.now() < access.renewAt) return access.token;
  signingIn ??= signIn().finally(() => {
    signingIn = undefined;
  });
  return signingIn;
}

/** For when the server has refused the token, as it does after a change of keys. */
export function dropToken() {
  access = undefined;
}

async function signIn() {
  const { token, expireTime = "" } = /** @type {AccessToken} */ ((await renewed()) ?? (await newGuest()));
  access = { token, renewAt: Date.now() + 0.8 * timeUntil(expireTime) };
  return token;
}

async function renewed() {
  if (!hasGuest()) return undefined;
  try {
    return (await unary("PlayerService/RenewToken", { credential: loadItem("credential") })).accessToken;
  } catch (error) {
    // The guest was erased, or this address now serves another store.
    if (isRefusal(error, "CREDENTIAL_INVALID")) return undefined;
    throw error;
  }
}

async function newGuest() {
  const { credential, accessToken } = await unary("PlayerService/SignInAsGuest", {});
  saveItem("credential", credential);
  return accessToken;
}
