// The ways into a tournament: this week's, the player's own, a code, or a new one.

/** @import { Screen } from "../../router.js" */
import { client } from "../../api/client.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { panel } from "../../components/panel.js";
import { topBar } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";
import { LEAGUES, YOUR_LEAGUES } from "../leagues/words.js";
import { tournamentCodeForm } from "./finding.js";
import { tournamentLink, tournamentList } from "./list.js";
import { TOURNAMENTS, WEEKLY } from "./words.js";

const TEXT = {
  weeklyAbout: msg("Open to everyone. You all play the same cards against the same bots, whenever you like."),
  own: msg("Your tournaments"),
  noneOwn: msg("Those that you create or enter will be here."),
  friends: msg("With friends"),
  friendsAbout: msg("Set the deals and a closing time, and share the link."),
  create: msg("Create a tournament"),
  leaguesAbout: msg("A league keeps one table across a group's tournaments, and has its own daily board."),
  past: msg("Past weeks"),
};

/** @type {Screen["show"]} */
export async function show(root, _params, signal) {
  root.classList.add("tournaments");
  root.append(topBar(say(TOURNAMENTS)));
  const [thisWeek, own] = await Promise.all([
    client.tournament.listTournaments({ weekly: true, pageSize: 1 }, { signal }),
    tournamentList({}, say(TEXT.noneOwn), signal),
  ]);
  const about = (/** @type {string} */ text) => h("p", { class: "soft" }, text);
  const left = h(
    "div",
    {},
    panel(say(WEEKLY), about(say(TEXT.weeklyAbout)), thisWeek.tournaments.map(tournamentLink)),
    panel(say(TEXT.own), own),
  );
  const right = h(
    "div",
    {},
    panel(
      say(TEXT.friends),
      about(say(TEXT.friendsAbout)),
      button(say(TEXT.create), "#/tournaments/new", { kind: "primary", icon: "trophy" }),
      tournamentCodeForm(signal),
    ),
    panel(
      say(LEAGUES),
      about(say(TEXT.leaguesAbout)),
      button(say(YOUR_LEAGUES), "#/leagues", { icon: "people" }),
    ),
  );
  root.append(h("div", { class: "column halves" }, left, right));
  const pageToken = thisWeek.nextPageToken;
  if (pageToken)
    right.append(panel(say(TEXT.past), await tournamentList({ weekly: true, pageToken }, "", signal)));
}
