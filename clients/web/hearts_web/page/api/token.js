// The player's token. A browser that has no player makes a guest at the first call that needs one.

/** @import { AccessToken } from "../sdk.js" */
import { timeUntil } from "./clock.js";
import { unary } from "./connect.js";
import { isRefusal } from "./errors.js";
import { recallFormerGuests } from "./former-guests.js";
import { onPlayerChange, saveDetails, savedCredential, switchTo, tagOf, toSave } from "./saved-players.js";

/** The reasons for which this browser's player gets no token. Only the person or the operator can cure them. */
export const SHUT_OUT = ["CREDENTIAL_INVALID", "SIGN_IN_NEEDED", "GUESTS_OFF", "BANNED"];

/** @type {{token: string, renewAt: number, credential: string} | undefined} */
let access;
/** @type {Promise<string> | undefined} */
let signingIn;
/** @type {unknown} */
let reported;
/** @type {(error: unknown) => void} */
let report = () => {};

onPlayerChange(dropToken);

/** @param {(error: unknown) => void} listener Told when the player is refused a token. */
export function onShutOut(listener) {
  report = listener;
}

/** @param {unknown} error Whether it is the one that the listener of `onShutOut` was told of. */
export function isShutOut(error) {
  return error === reported;
}

/** Tells this browser's players apart. It is a hash of a secret, so nothing leads from it to a player. */
export function playerTag() {
  return tagOf(savedCredential() || (access?.credential ?? ""));
}

/** A token with time to spare. Calls that ask together share one sign-in. */
export async function token() {
  if (access && Date.now() < access.renewAt && tagOf(access.credential) === playerTag()) return access.token;
  signingIn ??= fetchToken().finally(() => {
    signingIn = undefined;
  });
  return signingIn;
}

/** For when the server has refused the token, as it does after a change of keys. */
export function dropToken() {
  access = undefined;
}

/**
 * Makes a guest, unless another tab has changed the player meanwhile.
 * @param {"set aside" | "forget"} fate Of the player until now. Only the person may choose to forget them.
 */
export async function becomeNewGuest(fate) {
  const replaced = savedCredential();
  const guest = await unary("PlayerService/SignInAsGuest", {});
  if (savedCredential() !== replaced) return;
  switchTo(toSave(guest), fate);
  hold(guest.accessToken, guest.credential);
}

/** The player may change while the server answers, and then neither its token nor its refusal is theirs. */
async function fetchToken() {
  for (;;) {
    const credential = savedCredential();
    try {
      await (credential ? renew(credential) : becomeGuest());
      if (access?.credential === savedCredential()) return access.token;
    } catch (error) {
      if (isRefusal(error, "CREDENTIAL_INVALID")) await recallFormerGuests();
      if (credential === savedCredential()) throw reportedIfShutOut(error);
    }
    // Nobody asked for a guest in place of a player who has just signed out, or been erased.
    if (savedCredential() === "") throw new DOMException("The player has gone.", "AbortError");
  }
}

async function becomeGuest() {
  await recallFormerGuests();
  if (savedCredential() === "") await becomeNewGuest("set aside");
}

/** @param {unknown} error */
function reportedIfShutOut(error) {
  if (isRefusal(error, ...SHUT_OUT)) {
    reported = error;
    report(error);
  }
  return error;
}

/** @param {string} credential */
async function renew(credential) {
  const { accessToken, player } = await unary("PlayerService/RenewToken", { credential });
  if (credential !== savedCredential()) return;
  saveDetails(toSave({ credential, player }));
  hold(accessToken, credential);
}

/**
 * @param {AccessToken | undefined} accessToken
 * @param {string} credential
 */
function hold(accessToken, credential) {
  const { token, expireTime = "" } = /** @type {AccessToken} */ (accessToken);
  access = { token, renewAt: Date.now() + 0.8 * timeUntil(expireTime), credential };
}
