// What leagues are called, and where they are.

/** @import { League } from "../../sdk.js" */
import { msg, plural, say } from "../../language/messages.js";

export const LEAGUES = msg("Leagues");
export const YOUR_LEAGUES = msg("Your leagues");
const UNNAMED = msg("League {code}");
const MEMBERS = plural("{count} member", "{count} members");

/** @param {League} league Its name is gone if whoever typed it has been erased. */
export function leagueName({ name, code }) {
  return name || say(UNNAMED, { code });
}

/** @param {League} league */
export function leagueSize({ memberCount }) {
  return say(MEMBERS, { count: memberCount });
}

/** @param {string} code */
export function leagueAddress(code) {
  return `#/league/${encodeURIComponent(code)}`;
}
