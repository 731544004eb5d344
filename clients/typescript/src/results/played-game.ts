// Which game a review or a second try is about.

import { isObject } from "../checks.ts";
import { Game } from "../game/game.ts";

type Choice = { case: "gameId" | "record"; value: string };

/** `game` is a Game, its id, or the API's own `{ case, value }`. `record` is the text that `exportGame` gives. */
export type PlayedGame = { game: Game | string | Choice; record?: never } | { record: string; game?: never };

/** The request as the API takes it. */
export function withGameChoice<Rest extends object>(owner: string, request: PlayedGame & Rest) {
  const misuse = () =>
    new TypeError(`${owner} takes either { game }, a Game or its id, or { record }, a string.`);
  if (!isObject(request) || request instanceof Game) throw misuse();
  const { game, record, ...rest } = request;
  const choice = record === undefined ? gameChoice(game) : game === undefined && recordChoice(record);
  if (!choice) throw misuse();
  return { ...(rest as Rest), game: choice };
}

function gameChoice(game: unknown): Choice | undefined {
  if (game instanceof Game) return { case: "gameId", value: game.id };
  if (typeof game === "string") return { case: "gameId", value: game };
  return isObject(game) && "case" in game ? (game as Choice) : undefined;
}

function recordChoice(record: unknown): Choice | undefined {
  return typeof record === "string" ? { case: "record", value: record } : undefined;
}
