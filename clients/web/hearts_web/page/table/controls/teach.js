// Hints: the warning before the first, and the game in which one comes with every turn.

/** @import { GameView } from "#api" */
import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { loadItem, saveItem } from "../../browser/storage.js";
import { confirmed } from "../../components/dialog.js";
import { say } from "../../language/messages.js";

export const TEACH = { en: "Teach", tr: "Öğret" };
const WORDS = {
  title: { en: "Hints make it practice", tr: "İpucu alınca alıştırma olur" },
  offer: {
    en: "I will mark the cards I would choose, and tell you why.",
    tr: "Seçeceğim kartları işaretler, nedenini de söylerim.",
  },
  game: {
    en: "With a hint this game becomes practice, and never counts as a win.",
    tr: "İpucu alırsan bu oyun alıştırma olur ve galibiyet sayılmaz.",
  },
  daily: {
    en: "With a hint this attempt becomes practice: it gets no rank and no streak.",
    tr: "İpucu alırsan bu deneme alıştırma olur; sıralamaya ve seriye sayılmaz.",
  },
  agree: { en: "Teach me", tr: "Öğret bana" },
};

/** @param {GameView} [view] Of the game, if it has begun. */
export function acceptsPractice(view) {
  const warning = h(
    "div",
    { class: "hint-warning" },
    h("div", { class: "avatar" }, portrait("hops", "talking")),
    h("p", {}, say(WORDS.offer), " ", h("strong", {}, say(view?.daily ? WORDS.daily : WORDS.game))),
  );
  return confirmed(say(WORDS.title), warning, say(WORDS.agree));
}

/** @param {string} gameId */
export function isTaught(gameId) {
  return loadItem("taught-game") === gameId;
}

/**
 * @param {string} gameId
 * @param {boolean} isOn
 */
export function setTaught(gameId, isOn) {
  saveItem("taught-game", isOn ? gameId : "");
}
