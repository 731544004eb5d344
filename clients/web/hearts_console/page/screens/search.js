/** @import { PlayerDetails } from "../../../hearts_web/page/sdk.js" */
/** @import { Request } from "../console.js" */
import { isRefusal, Reason } from "../../../hearts_web/page/sdk.js";
import { gameList } from "../games/list.js";
import { operator } from "../key.js";
import { GAMES } from "../parts/bar.js";
import { line, pagedList } from "../parts/lists.js";
import { address, playerLink, sentence, time } from "../parts/words.js";
import { h, msg, panel, plural, say } from "../web-page.js";

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const NO_PLAYER = msg("No player has that name or id. An erased player is found only by their id.");

/** @param {Request} request */
export async function searchScreen({ subject, signal }) {
  if (UUID.test(subject) && (await isAGame(subject))) {
    if (!signal.aborted) location.replace(address("game", subject));
    return [];
  }
  const [players, games] = await Promise.all([
    pagedList(
      (pageToken) => operator().admin.findPlayers({ query: subject, pageToken }),
      (page) => page.players.map(playerLine),
      NO_PLAYER,
    ),
    gameList({ label: subject }, msg("No game has that id or label.")),
  ]);
  return [panel(say(msg("Players")), players), panel(say(GAMES), games)];
}

/** @param {PlayerDetails} details */
export function playerLine({ player, createTime, games, banTime, eraseTime }) {
  return line(
    createTime && time(createTime),
    h(
      "p",
      {},
      player && h("strong", {}, playerLink(player.playerId, player.displayName)),
      " ",
      h("code", { class: "soft" }, player?.playerId),
    ),
    h(
      "p",
      {},
      sentence(eraseTime ? msg("Erased.") : player?.accountId ? msg("Has an account.") : msg("A guest.")),
      sentence(plural("{count} game.", "{count} games."), { count: games }),
      banTime && sentence(msg("Banned.")),
    ),
  );
}

/** @param {string} gameId */
async function isAGame(gameId) {
  try {
    await operator().table.getGame({ gameId });
    return true;
  } catch (error) {
    // Any other refusal is about a game that exists, and the game's own screen explains it.
    return !isRefusal(error, Reason.GAME_NOT_FOUND);
  }
}
