// The credentials of guests who have become an account's player. The server refuses them, but they are
// the only way to those games if it is restored from a backup that is older than the sign-in.

/** @import { SavedPlayer } from "./saved-players.js" */
import { loadList, saveList } from "../browser/storage.js";
import { unary } from "./connect.js";
import { isRefusal } from "./errors.js";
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

/** Whoever is a guest again plays in place of their account, or of nobody, and otherwise is set aside. */
export async function recallFormerGuests() {
  for (const guest of formerGuests()) {
    if (!(await isAGuestAgain(guest))) continue;
    const playing = currentPlayer();
    if (!playing || playing.playerId === guest.playerId) switchTo(guest, "forget");
    else setAside(guest);
    forgetFormerGuest(guest.playerId);
  }
}

/** @param {SavedPlayer} guest */
async function isAGuestAgain({ credential }) {
  try {
    await unary("PlayerService/RenewToken", { credential });
  } catch (error) {
    if (isRefusal(error, "SIGN_IN_NEEDED", "CREDENTIAL_INVALID")) return false;
    if (!isRefusal(error, "GUESTS_OFF", "BANNED")) throw error;
  }
  return true;
}
