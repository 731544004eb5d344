// When a player was banned or erased. A game's own updates say only that they left.

import { actsOf } from "../parts/acts.js";
import { playerWithId } from "../parts/players.js";

/** @typedef {{kind: "ban" | "erasure", from: number, until: number}} Sanction */

/** The database's clock dates an act, and the table service's a game. In milliseconds. */
const CLOCK_SKEW = 1000;

/**
 * @param {string} playerId
 * @returns {Promise<Sanction[]>} The latest first.
 */
export async function sanctionsOf(playerId) {
  const [details, bans] = await Promise.all([playerWithId(playerId), actsOf("ACT_KIND_BAN", { playerId })]);
  const unbans = bans.length > 0 ? await actsOf("ACT_KIND_UNBAN", { playerId }) : [];
  /** @type {Sanction[]} */
  const sanctions = bans.map((ban) => {
    const lifted = unbans.filter(({ number }) => number > ban.number).at(-1)?.actTime;
    return {
      kind: "ban",
      from: Date.parse(ban.actTime ?? ""),
      until: lifted ? Date.parse(lifted) : Infinity,
    };
  });
  if (details?.eraseTime)
    sanctions.unshift({ kind: "erasure", from: Date.parse(details.eraseTime), until: Infinity });
  return sanctions;
}

/**
 * @param {Sanction[]} sanctions
 * @param {string | undefined} timestamp Of something that happened in a game.
 */
export function sanctionAt(sanctions, timestamp) {
  const at = Date.parse(timestamp ?? "");
  const holds = (/** @type {number} */ skew) =>
    sanctions.find(({ from, until }) => from - skew <= at && at <= until + skew)?.kind;
  return holds(0) ?? holds(CLOCK_SKEW);
}

/** @param {Sanction[]} sanctions */
export function sanctionNow(sanctions) {
  return sanctions.find(({ until }) => until === Infinity)?.kind;
}
