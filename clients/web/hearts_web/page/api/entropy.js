// The player's share of each shuffle, so that the server cannot choose the cards.

/** @import { GameView } from "../sdk.js" */
import { loadItem, saveItem } from "../browser/storage.js";
import { command, randomBase64 } from "./calls.js";
import { isDuplicate, isPerson } from "./view.js";

const HASHES_KEPT = 20;

/**
 * Answers the published hash, once even across reloads. A refusal costs only the share, so none is reported.
 * @param {GameView} view
 * @param {AbortSignal} signal
 */
export async function addEntropy(view, signal) {
  const { gameId, nextSeedHash: seedHash } = view;
  if (!seedHash || isDuplicate(view) || view.outcome || !isPerson(view, view.seat)) return;
  const answered = loadItem("answered-hashes").split(" ");
  if (answered.includes(seedHash)) return;
  saveItem("answered-hashes", [seedHash, ...answered].slice(0, HASHES_KEPT).join(" "));
  await command("TableService/AddEntropy", { gameId, seedHash, entropy: randomBase64(32) }, { signal }).catch(
    () => {},
  );
}
