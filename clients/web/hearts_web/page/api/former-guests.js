// The credentials of guests who have become an account's player. The server refuses them, but they are
// the only way to those games if it is restored from a backup that is older than the sign-in.

/** @import { Client } from "../sdk.js" */
/** @import { SavedPlayer } from "./saved-players.js" */
import { loadList, saveList } from "../browser/storage.js";
import { isRefusal, Reason } from "../sdk.js";
import { currentPlayer, setAside, switchTo } from "./saved-players.js";

const KEY = "former-guests";

/** @returns {SavedPlayer[]} The latest first. */
const formerGuests = () => loadList(KEY);

/** @param {SavedPlayer} guest */
export function keepFormerGuest(guest) {
  saveList(KEY, [guest, ...formerGuests().filter(({ credential }) => credential !== guest.credential)]);
}

/** @param {string} playerId */
export function forgetFormerGuest(playerId) {
  saveList(
    KEY,
    formerGuests().filter((guest) => guest.playerId !== playerId),
  );
}

/**
 * Whoever is a guest again plays in place of their account, or of nobody, and otherwise is set aside.
 * @param {Client} client
 */
export async function recallFormerGuests(client) {
  for (const guest of formerGuests()) {
    if (!(await isAGuestAgain(client, guest))) continue;
    const playing = currentPlayer();
    if (!playing || playing.playerId === guest.playerId) switchTo(guest, "forget");
    else setAside(guest);
    forgetFormerGuest(guest.playerId);
  }
}

/**
 * @param {Client} client
 * @param {SavedPlayer} guest
 */
async function isAGuestAgain(client, { credential }) {
  try {
    await client.player.renewToken({ credential }, { retryForMs: 0 });
  } catch (error) {
    if (isRefusal(error, Reason.SIGN_IN_NEEDED, Reason.CREDENTIAL_INVALID)) return false;
    if (!isRefusal(error, Reason.GUESTS_OFF, Reason.BANNED)) throw error;
  }
  return true;
}
