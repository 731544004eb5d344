// Hints: the warning before the first, and the games in which one comes with every turn.

/** @import { GameView } from "../../sdk.js" */
import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { loadItem, saveItem } from "../../browser/storage.js";
import { confirmed } from "../../components/dialog.js";
import { msg, say } from "../../language/messages.js";

export const TEACH = msg("Teach");
const TEXT = {
  title: msg("Hints make it practice"),
  offer: msg("I will mark the cards I would choose, and tell you why."),
  game: msg("With a hint this game becomes practice, and never counts as a win."),
  daily: msg("With a hint this attempt becomes practice: it gets no rank and no streak."),
  agree: msg("Teach me"),
};
/** Far more than a player can have unfinished, so only games long over are forgotten. */
const GAMES_REMEMBERED = 500;

/** @param {GameView} [view] Of the game, if it has begun. */
export function acceptsPractice(view) {
  const warning = h(
    "div",
    { class: "hint-warning" },
    h("div", { class: "avatar" }, portrait("hops", "talking")),
    h("p", {}, say(TEXT.offer), " ", h("strong", {}, say(view?.daily ? TEXT.daily : TEXT.game))),
  );
  return confirmed(say(TEXT.title), warning, say(TEXT.agree));
}

/** @param {string} gameId */
export function isTaught(gameId) {
  return taughtGames().includes(gameId);
}

/**
 * @param {string} gameId
 * @param {boolean} isOn
 */
export function setTaught(gameId, isOn) {
  const others = taughtGames().filter((other) => other !== gameId);
  saveItem("taught-game", (isOn ? [gameId, ...others] : others).slice(0, GAMES_REMEMBERED).join(" "));
}

function taughtGames() {
  return loadItem("taught-game").split(" ").filter(Boolean);
}
