// When a player was banned or erased. A game's own updates say only that they left.

/** @import { Timestamp } from "../../../hearts_web/page/sdk.js" */
import { ActKind, timestampMs } from "../../../hearts_web/page/sdk.js";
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
  const [details, bans] = await Promise.all([playerWithId(playerId), actsOf(ActKind.BAN, { playerId })]);
  const unbans = bans.length > 0 ? await actsOf(ActKind.UNBAN, { playerId }) : [];
  /** @type {Sanction[]} */
  const sanctions = bans.map((ban) => {
    const lifted = unbans.filter(({ number }) => number > ban.number).at(-1)?.actTime;
    return {
      kind: "ban",
      from: ban.actTime ? timestampMs(ban.actTime) : Infinity,
      until: lifted ? timestampMs(lifted) : Infinity,
    };
  });
  if (details?.eraseTime)
    sanctions.unshift({ kind: "erasure", from: timestampMs(details.eraseTime), until: Infinity });
  return sanctions;
}

/**
 * @param {Sanction[]} sanctions
 * @param {Timestamp | undefined} timestamp Of something that happened in a game.
 */
export function sanctionAt(sanctions, timestamp) {
  if (!timestamp) return undefined;
  const at = timestampMs(timestamp);
  const holds = (/** @type {number} */ skew) =>
    sanctions.find(({ from, until }) => from - skew <= at && at <= until + skew)?.kind;
  return holds(0) ?? holds(CLOCK_SKEW);
}

/** @param {Sanction[]} sanctions */
export function sanctionNow(sanctions) {
  return sanctions.find(({ until }) => until === Infinity)?.kind;
}
