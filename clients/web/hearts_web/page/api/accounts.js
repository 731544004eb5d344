// Changing who plays in this browser, by an account or a link code, without losing anyone's games.

/** @import { SignedIn, SignInAttempt } from "../sdk.js" */
import { saveItem } from "../browser/storage.js";
import { finishBrowserSignIn, GuestOutcome, isRefusal, Reason, signInWithLinkCode } from "../sdk.js";
import { client } from "./client.js";
import { forgetFormerGuest, keepFormerGuest } from "./former-guests.js";
import {
  currentPlayer,
  forgetSetAside,
  playersSetAside,
  saveDetails,
  savedCredential,
  switchTo,
  toSave,
} from "./saved-players.js";
import { serverOptions } from "./server-options.js";

/**
 * What a change of player would leave behind. A "spent" credential opens nothing that signing in does not.
 * @typedef {"nobody" | "guest" | "guest with games" | "account" | "spent" | "unknown" | "banned"} Standing
 */

/**
 * Unlike any other call for the player, this makes no guest, and no refusal stops the page.
 * @returns {Promise<Standing>}
 */
export async function standing() {
  const credential = savedCredential();
  if (credential === "") return "nobody";
  try {
    const { player, accessToken } = await client.player.renewToken({ credential });
    if (credential === savedCredential()) saveDetails(toSave({ credential, player }));
    if (player?.accountId) return "account";
    const { games } = await client.table.listGames({ pageSize: 1 }, { token: accessToken?.token });
    return games.length > 0 ? "guest with games" : "guest";
  } catch (error) {
    if (isRefusal(error, Reason.GUESTS_OFF)) return "guest with games";
    if (isRefusal(error, Reason.SIGN_IN_NEEDED)) return "spent";
    if (isRefusal(error, Reason.CREDENTIAL_INVALID)) return "unknown";
    if (isRefusal(error, Reason.BANNED)) return "banned";
    throw error;
  }
}

/**
 * @param {SignInAttempt} attempt
 * @param {string} address The one that the provider sent the browser back to.
 * @param {boolean} bringGuest Whether the browser's guest is the person who is signing in.
 */
export async function signIn(attempt, address, bringGuest) {
  const [credential, before] = [savedCredential(), await standing()];
  const guests = [currentPlayer() ?? [], playersSetAside()].flat().filter((each) => !each.isAccount);
  const signedIn = await finishBrowserSignIn(client, attempt, address, { bringGuest });
  const [player, { guestOutcome }] = [toSave(signedIn), signedIn];
  const isSpent = guestOutcome === GuestOutcome.KEPT || before === "spent";
  const isEmpty = bringGuest ? guestOutcome === GuestOutcome.NO_GAMES : before === "guest";
  for (const guest of guests) {
    if (guest.playerId === player.playerId || (isSpent && guest.credential === credential))
      keepFormerGuest({ ...guest, playerId: guest.playerId || player.playerId });
  }
  if (isSpent || isEmpty || before === "unknown") forgetSetAside(credential);
  saveItem("signed-out", "");
  return { player, setAside: setAsideBy(signedIn), guestOutcome };
}

/** @param {string} code */
export async function linkDevice(code) {
  const [credential, before] = [savedCredential(), await standing()];
  const signedIn = await signInWithLinkCode(client, code);
  if (before === "guest") forgetSetAside(credential);
  return { player: toSave(signedIn), setAside: setAsideBy(signedIn) };
}

/** @param {SignedIn} signedIn */
function setAsideBy({ earlierCredential }) {
  return playersSetAside().find(({ credential }) => credential === earlierCredential);
}

/**
 * Makes a guest, unless another tab has changed the player meanwhile.
 * @param {"set aside" | "forget"} fate Of the player until now. Only the person may choose to forget them.
 */
export async function becomeNewGuest(fate) {
  const replaced = savedCredential();
  const guest = await client.player.signInAsGuest({}, { retryForMs: 0 });
  if (savedCredential() !== replaced) return;
  switchTo(toSave(guest), fate);
  client.become(guest);
}

/** Gives the guest who was last set aside, and who now plays again, if there is one. */
export async function signOut() {
  const [credential, { guests }] = [savedCredential(), await serverOptions()];
  const guest = guests ? playersSetAside().find(({ isAccount }) => !isAccount) : undefined;
  // First, so that someone who walks away from a shared computer is signed out even if the server is down.
  switchTo(guest, "forget");
  saveItem("signed-out", "yes");
  client.player.signOut({ credential }).catch(() => {});
  return guest;
}

export async function eraseSelf() {
  const credential = savedCredential();
  const playerId = currentPlayer()?.playerId ?? "";
  await client.player.eraseSelf({});
  forgetFormerGuest(playerId);
  if (credential === savedCredential()) switchTo(undefined, "forget");
  saveItem("signed-out", "yes");
}
