// The cards picked for a pass that has not been sent, kept across a reload.

/** @import { GameView } from "../../sdk.js" */
import { loadList, saveList } from "../../browser/storage.js";
import { Phase } from "../../sdk.js";

const GAMES_KEPT = 100;

/**
 * @param {GameView} view
 * @returns {string[]}
 */
export function savedPicks({ gameId, phase, turn, hand }) {
  if (phase !== Phase.PASSING) return [];
  const saved = loadList("picks").find((each) => each.gameId === gameId && each.turn === turn?.number);
  return hand?.cards.filter((card) => saved?.cards?.includes(card)) ?? [];
}

/**
 * @param {GameView} view
 * @param {string[]} cards
 */
export function savePicks({ gameId, turn }, cards) {
  const others = loadList("picks").filter((each) => each.gameId !== gameId);
  saveList("picks", [{ gameId, turn: turn?.number, cards }, ...others].slice(0, GAMES_KEPT));
}
