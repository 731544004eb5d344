// The way to the deal that teaches the rules.

import { client } from "../../api/client.js";
import { fetchUnfinished } from "../../api/unfinished-games.js";
import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { oneAtATime } from "../../components/button.js";
import { icon } from "../../components/icons.js";
import { msg, say } from "../../language/messages.js";
import { go } from "../../router.js";

export const LESSON = msg("Lesson");
const TEXT = {
  offer: msg("New to Hearts?"),
  about: msg("Learn the rules in one short deal."),
};

/**
 * Goes on with an unfinished lesson, if there is one.
 * @param {AbortSignal} signal
 */
export async function openLesson(signal) {
  const unfinished = (await fetchUnfinished({ signal })).find((game) => game.lesson);
  const game = unfinished ?? (await client.table.createGame({ lesson: true }, { signal })).game;
  go(`#/game/${game?.gameId}`);
}

/** @param {AbortSignal} signal */
export function lessonOffer(signal) {
  return h(
    "button",
    { type: "button", class: "lesson-offer panel", onclick: oneAtATime(() => openLesson(signal)) },
    h("span", { class: "avatar" }, portrait("hops", "talking")),
    h("span", {}, h("b", {}, say(TEXT.offer)), " ", h("span", { class: "soft" }, say(TEXT.about))),
    icon("next"),
  );
}
