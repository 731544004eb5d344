import { client } from "./client.js";

const PAGE_SIZE = 100;

/**
 * The player's unfinished games, from every page.
 * @param {{signal: AbortSignal, retryForMs?: number}} options
 */
export async function fetchUnfinished(options) {
  const games = [];
  let pageToken = "";
  do {
    const request = { unfinishedOnly: true, pageSize: PAGE_SIZE, pageToken };
    const page = await client.table.listGames(request, options);
    games.push(...page.games);
    pageToken = page.nextPageToken;
  } while (pageToken !== "");
  return games;
}
