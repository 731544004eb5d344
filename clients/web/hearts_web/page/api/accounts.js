// Changing who plays in this browser, by an account or a link code, without losing anyone's games.

/** @import { AuthorizationCode } from "../sdk.js" */
import { saveItem } from "../browser/storage.js";
import { call, callAsNobody } from "./calls.js";
import { unary } from "./connect.js";
import { isRefusal } from "./errors.js";
import { forgetFormerGuest, keepFormerGuest } from "./former-guests.js";
import {
  currentPlayer,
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
    const { player, accessToken } = await callAsNobody("PlayerService/RenewToken", { credential });
    if (credential === savedCredential()) saveDetails(toSave({ credential, player }));
    if (player?.accountId) return "account";
    const { games } = await unary("TableService/ListGames", { pageSize: 1 }, { token: accessToken?.token });
    return games.length > 0 ? "guest with games" : "guest";
  } catch (error) {
    if (isRefusal(error, "GUESTS_OFF")) return "guest with games";
    if (isRefusal(error, "SIGN_IN_NEEDED")) return "spent";
    if (isRefusal(error, "CREDENTIAL_INVALID")) return "unknown";
    if (isRefusal(error, "BANNED")) return "banned";
    throw error;
  }
}

/**
 * @param {AuthorizationCode} authorizationCode
 * @param {boolean} bringsGuest Whether the browser's guest is the person who is signing in.
 */
export async function signIn(authorizationCode, bringsGuest) {
  const [credential, before] = [savedCredential(), await standing()];
  const guestCredential = bringsGuest ? credential : "";
  const response = await callAsNobody("PlayerService/FinishSignIn", { authorizationCode, guestCredential });
  const { guestOutcome } = response;
  const isSpent = guestOutcome === "GUEST_OUTCOME_KEPT" || before === "spent";
  const isEmpty = bringsGuest ? guestOutcome === "GUEST_OUTCOME_NO_GAMES" : before === "guest";
  const isReplaced = isSpent || isEmpty || before === "unknown";
  const player = toSave(response);
  for (const guest of [currentPlayer() ?? [], playersSetAside()].flat().filter((each) => !each.isAccount)) {
    if (guest.playerId === player.playerId || (isSpent && guest.credential === credential))
      keepFormerGuest({ ...guest, playerId: guest.playerId || player.playerId });
  }
  const setAside = switchTo(player, isReplaced && credential === savedCredential() ? "forget" : "set aside");
  saveItem("signed-out", "");
  return { player, setAside, guestOutcome };
}

/** @param {string} code */
export async function signInWithLinkCode(code) {
  const [credential, before] = [savedCredential(), await standing()];
  const player = toSave(await callAsNobody("PlayerService/SignInWithLinkCode", { code }));
  const hasNothing = before === "guest" && credential === savedCredential();
  return { player, setAside: switchTo(player, hasNothing ? "forget" : "set aside") };
}

/** Gives the guest who was last set aside, and who now plays again, if there is one. */
export async function signOut() {
  const [credential, { guests }] = [savedCredential(), await serverOptions()];
  const guest = guests ? playersSetAside().find(({ isAccount }) => !isAccount) : undefined;
  // First, so that someone who walks away from a shared computer is signed out even if the server is down.
  switchTo(guest, "forget");
  saveItem("signed-out", "yes");
  callAsNobody("PlayerService/SignOut", { credential }).catch(() => {});
  return guest;
}

export async function eraseSelf() {
  const credential = savedCredential();
  const playerId = currentPlayer()?.playerId ?? "";
  await call("PlayerService/EraseSelf", {});
  forgetFormerGuest(playerId);
  if (credential === savedCredential()) switchTo(undefined, "forget");
  saveItem("signed-out", "yes");
}
