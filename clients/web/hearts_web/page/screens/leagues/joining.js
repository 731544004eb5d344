// What a league's link shows to someone who is not a member.

/** @import { League, Player } from "../../sdk.js" */
import { client } from "../../api/client.js";
import { pondScene } from "../../art/scenery.js";
import { h } from "../../browser/dom.js";
import { button, oneAtATime } from "../../components/button.js";
import { nameField } from "../../components/name-field.js";
import { panel } from "../../components/panel.js";
import { msg, say } from "../../language/messages.js";
import { redraw } from "../../router.js";
import { leagueName, leagueSize, YOUR_LEAGUES } from "./words.js";

const TEXT = {
  invited: msg("You are invited to a league"),
  about: msg("Its members will see your name, and your results in its tournaments and in the daily."),
  join: msg("Join the league"),
  dead: msg("No league has this code"),
  deadAbout: msg(
    "The code may be incomplete, or the league may have a new one. Ask one of its members for the link.",
  ),
};

/**
 * @param {League} league
 * @param {Player | undefined} player
 * @param {AbortSignal} signal
 */
export function joiningPanel(league, player, signal) {
  const name = nameField(player);
  const join = async () => {
    await name.save();
    await client.league.joinLeague({ code: league.code }, { signal });
    await redraw();
  };
  return [
    pondScene(),
    panel(
      say(TEXT.invited),
      h(
        "div",
        { class: "league-heading" },
        h("h3", { class: "wrapping" }, h("bdi", {}, leagueName(league))),
        h("p", { class: "soft" }, leagueSize(league)),
      ),
      h(
        "form",
        { onsubmit: oneAtATime(join) },
        name.element,
        name.note,
        h("button", { class: "button primary" }, say(TEXT.join)),
      ),
      h("p", { class: "soft" }, say(TEXT.about)),
    ),
  ];
}

export function deadLink() {
  const onward = button(say(YOUR_LEAGUES), "#/leagues", { kind: "primary" });
  return [pondScene(), panel(say(TEXT.dead), h("p", {}, say(TEXT.deadAbout)), onward)];
}
