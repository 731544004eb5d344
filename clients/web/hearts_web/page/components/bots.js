// The three bots, each with a line on how it plays.

/** @import { Character, Occupant } from "../sdk.js" */
import { isBot } from "../api/view.js";
import { portrait } from "../art/characters.js";
import { h } from "../browser/dom.js";
import { msg } from "../language/messages.js";
import { characterAt } from "../language/names.js";

export const THE_BOTS = msg("How the bots play");

/**
 * @param {Character[]} characters As the server lists them.
 * @param {Pick<Occupant, "playerId" | "displayName" | "botStyle">[]} [seated] By default, all three.
 */
export function botList(characters, seated) {
  const occupants =
    seated ?? characters.map(({ displayName, style }) => ({ playerId: "", displayName, botStyle: style }));
  const lines = occupants.flatMap((occupant, seat) => {
    const character = isBot(occupant) && characters.find(({ style }) => style === occupant.botStyle);
    if (!character) return [];
    return h(
      "div",
      { class: "remark" },
      h("div", { class: "avatar" }, portrait(characterAt({ occupants }, seat))),
      h("p", {}, h("b", {}, h("bdi", {}, occupant.displayName)), " ", character.description),
    );
  });
  return h("div", { class: "bot-list" }, lines);
}
