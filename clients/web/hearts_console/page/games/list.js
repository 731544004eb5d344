/** @import { FindGamesRequest, GameSummary } from "../../../hearts_web/page/sdk.js" */
/** @import { Message } from "../web-page.js" */
import { operator } from "../key.js";
import { line, pagedList } from "../parts/lists.js";
import { gameLink, isTaken, modeName, occupantName, time, withCommas } from "../parts/words.js";
import { h } from "../web-page.js";
import { fate } from "./fate.js";
import { sanctionsOf } from "./sanctions.js";
import { isAway, timeline } from "./timeline.js";

/**
 * @param {Partial<Pick<FindGamesRequest, "playerId" | "label" | "overdueBy" | "unfinishedOnly">>} filter
 * @param {Message} ifEmpty
 */
export function gameList(filter, ifEmpty) {
  return pagedList(
    (pageToken) => operator().admin.findGames({ ...filter, pageToken }),
    ({ games }) => games.map(gameLine),
    ifEmpty,
  );
}

/** @param {GameSummary} game */
async function gameLine(game) {
  return line(
    time(game.createTime),
    h(
      "p",
      {},
      h("strong", {}, gameLink(game.gameId, modeName(game.mode))),
      game.label && [" · ", h("code", {}, game.label)],
      " · ",
      withCommas(game.occupants.filter(isTaken).map(occupantName)),
    ),
    h("p", {}, await fate(game, await departuresFrom(game))),
  );
}

/**
 * Only the updates say why someone left. They are read only for the player whose list this is,
 * and for anyone whom a ban or an erasure may have put out.
 * @param {GameSummary} summary
 */
async function departuresFrom({ gameId, seat, occupants }) {
  if (seat === undefined || !occupants[seat] || !isAway(occupants[seat])) {
    const sanctions = await Promise.all(
      occupants.filter(isAway).map(({ playerId }) => sanctionsOf(playerId)),
    );
    if (sanctions.flat().length === 0) return undefined;
  }
  const { game } = await operator().table.getGame({ gameId });
  return game && (await timeline(game)).departures;
}
