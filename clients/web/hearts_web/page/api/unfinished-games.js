import { pages } from "../sdk.js";
import { client } from "./client.js";

const REQUEST = { unfinishedOnly: true, pageSize: 100 };

/**
 * The player's unfinished games, from every page.
 * @param {{signal: AbortSignal, retryForMs?: number}} options
 */
export async function fetchUnfinished(options) {
  const games = [];
  for await (const page of pages(client.table.listGames, REQUEST, options)) games.push(...page.games);
  return games;
}
