// Who is playing: a guest, made at the first call that needs one, whose credential this browser keeps.

/** @import { AccessToken } from "#api" */
import { loadItem, onReplacedElsewhere, saveItem } from "../browser/storage.js";
import { timeUntil } from "./clock.js";
import { unary } from "./connect.js";
import { isRefusal } from "./errors.js";

/** @type {{token: string, renewAt: number, credential: string} | undefined} */
let access;
/** @type {Promise<string> | undefined} */
let signingIn;
/** The saved credential, if the server has said that no player has it. */
let refused = "";
/** @type {(error: unknown) => void} */
let reportRefusal = () => {};

/** A credential that was copied by hand may have gained quotes, spaces or a byte order mark. */
function savedCredential() {
  return loadItem("credential").replace(/^[\s"']+|[\s"']+$/g, "");
}

/** Whether this browser has played before. Merely looking at the home screen makes no guest. */
export function hasGuest() {
  return savedCredential() !== "";
}

/** Tells this browser's guests apart. It is a short hash of a secret, so nothing leads from it to a player. */
export function guestTag() {
  const credential = savedCredential() || (access?.credential ?? "");
  return [...credential].reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) % 2 ** 32, 0);
}

/** @param {(error: unknown) => void} listener Told when the server does not know the saved credential. */
export function onSignInRefused(listener) {
  reportRefusal = listener;
}

/** @param {() => void} listener Told when another tab has become another guest, as this one then has too. */
export function onOtherGuest(listener) {
  onReplacedElsewhere("credential", () => {
    dropToken();
    listener();
  });
}

/** A token with time to spare. Calls that ask together share one sign-in. */
export async function token() {
  if (access && Date.now() < access.renewAt) return access.token;
  signingIn ??= (hasGuest() ? renew() : newGuest("")).finally(() => {
    signingIn = undefined;
  });
  return signingIn;
}

/** For when the server has refused the token, as it does after a change of keys. */
export function dropToken() {
  access = undefined;
}

/** Gives up the credential that was refused. Only the player may, since a restored server might know it again. */
export async function startAfresh() {
  if ([refused, ""].includes(savedCredential())) await newGuest(refused);
}

async function renew() {
  const credential = savedCredential();
  try {
    return hold((await unary("PlayerService/RenewToken", { credential })).accessToken, credential);
  } catch (error) {
    if (isRefusal(error, "CREDENTIAL_INVALID")) {
      refused = credential;
      reportRefusal(error);
    }
    throw error;
  }
}

/** @param {string} replaced The credential that may be overwritten. Another tab may save one meanwhile. */
async function newGuest(replaced) {
  const { credential, accessToken } = await unary("PlayerService/SignInAsGuest", {});
  if (![replaced, ""].includes(savedCredential())) return renew();
  saveItem("credential", credential);
  return hold(accessToken, credential);
}

/**
 * @param {AccessToken | undefined} accessToken
 * @param {string} credential
 */
function hold(accessToken, credential) {
  const { token, expireTime = "" } = /** @type {AccessToken} */ (accessToken);
  access = { token, renewAt: Date.now() + 0.8 * timeUntil(expireTime), credential };
  return token;
}
