// Finding a tournament by what a player has typed or followed, and what they see if that is refused.

/** @import { Tournament } from "../../sdk.js" */
import { client } from "../../api/client.js";
import { button } from "../../components/button.js";
import { codeForm } from "../../components/code-form.js";
import { hopsSays } from "../../components/hops-says.js";
import { explain } from "../../components/notice.js";
import { msg, say } from "../../language/messages.js";
import { decoded, go } from "../../router.js";
import { isRefusal, Reason } from "../../sdk.js";
import { tournamentAddress } from "./addresses.js";
import { TOURNAMENTS } from "./words.js";

const CODE = msg("Tournament's code or link");

/** @param {AbortSignal} signal */
export function tournamentCodeForm(signal) {
  return codeForm("tournament", say(CODE), async (typed) => go(tournamentAddress(await find(typed, signal))));
}

/**
 * The tournament that the address names. If there is none, the screen says so.
 * @param {HTMLElement} root
 * @param {string} code
 * @param {AbortSignal} signal
 */
export async function addressedTournament(root, code, signal) {
  try {
    return await find(decoded(code), signal);
  } catch (error) {
    if (!isRefusal(error, Reason.TOURNAMENT_NOT_FOUND, Reason.INVALID_INVITE_CODE)) throw error;
    const overview = button(say(TOURNAMENTS), "#/tournaments");
    root.append(hopsSays(explain(error), tournamentCodeForm(signal), overview));
    return undefined;
  }
}

/**
 * @param {string} tournament
 * @param {AbortSignal} signal
 */
async function find(tournament, signal) {
  const found = await client.tournament.getTournament({ tournament }, { signal });
  return /** @type {Tournament} */ (found.tournament);
}
