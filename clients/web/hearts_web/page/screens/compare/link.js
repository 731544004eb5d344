/** @import { Column } from "../../components/board.js" */
import { button } from "../../components/button.js";
import { msg, say } from "../../language/messages.js";
import { comparisonAddress } from "./lines.js";

export const COMPARE = msg("Compare");
export const REPLAY = { own: msg("Replay yours"), par: msg("Replay par"), named: msg("Replay: {name}") };
const COMPARE_WITH = msg("Compare with {name}");

/**
 * A board's column that leads to each other player's line, once the player has one of their own.
 * @param {string | undefined} ownId
 * @returns {Column<{gameId: string, displayName: string}> | undefined}
 */
export function compareColumn(ownId) {
  if (!ownId) return undefined;
  return [
    say(COMPARE),
    ({ gameId, displayName: name }) =>
      gameId !== "" &&
      gameId !== ownId &&
      button(say(COMPARE_WITH, { name }), comparisonAddress(ownId, gameId), { kind: "round", icon: "fork" }),
  ];
}
