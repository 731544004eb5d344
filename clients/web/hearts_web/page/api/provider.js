// The trip to the identity provider and back, and what the browser remembers meanwhile.

import { loadItem, loadList, saveList } from "../browser/storage.js";
import { beginBrowserSignIn, providerAnswer } from "../sdk.js";
import { client } from "./client.js";
import { playerTag } from "./saved-players.js";

/**
 * @typedef {object} Trip
 * @property {string} state
 * @property {string} codeVerifier
 * @property {string} address The page's, to come back to.
 * @property {number} [guest] The tag of the guest who agreed to come along.
 */

/** @typedef {{trip: Trip | undefined, address: string, error: string}} Answer No trip: this browser did not ask. */

/** Several tabs may each have one under way. */
const TRIPS_KEPT = 5;

export const REDIRECT_URI = `${location.origin}/`;

/**
 * Leaves the page, unless the browser keeps nothing and so could not take the answer.
 * @param {{bringsGuest: boolean, asksWho: boolean}} choices
 * @returns {Promise<boolean>} Whether it is leaving.
 */
export async function goToProvider({ bringsGuest, asksWho }) {
  const { url, attempt } = await beginBrowserSignIn(client, REDIRECT_URI);
  const { state, codeVerifier } = attempt;
  /** @type {Trip} */
  const trip = { state, codeVerifier, address: location.href, guest: bringsGuest ? playerTag() : undefined };
  const page = new URL(url);
  // The provider's own session outlasts a sign-out here, and would let the next person into the same account.
  if (asksWho || loadItem("signed-out")) page.searchParams.set("prompt", "login");
  if (!saveList("sign-ins", [trip, ...loadList("sign-ins")].slice(0, TRIPS_KEPT))) return false;
  location.assign(page);
  return true;
}

/**
 * Takes the provider's answer out of the address and the history, and puts back the address that was left.
 * @returns {Answer | undefined}
 */
export function takeAnswer() {
  const address = location.href;
  const answer = providerAnswer(address);
  if (!answer) return undefined;
  const { state, error } = answer;
  /** @type {Trip[]} */
  const trips = loadList("sign-ins");
  const trip = trips.find((each) => each.state === state);
  saveList(
    "sign-ins",
    trips.filter((each) => each !== trip),
  );
  history.replaceState(null, "", trip?.address ?? "/");
  return { trip, address, error };
}
