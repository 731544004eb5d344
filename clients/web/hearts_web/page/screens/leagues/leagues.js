// The player's leagues, and the ways into another: founding it, or a friend's code.

/** @import { League } from "../../sdk.js" */
/** @import { Screen } from "../../router.js" */
import { client } from "../../api/client.js";
import { h } from "../../browser/dom.js";
import { codeForm } from "../../components/code-form.js";
import { icon } from "../../components/icons.js";
import { nameField } from "../../components/name-field.js";
import { panel } from "../../components/panel.js";
import { topBar } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";
import { go } from "../../router.js";
import { nameForm } from "./name-form.js";
import { LEAGUES, leagueAddress, leagueName, leagueSize, YOUR_LEAGUES } from "./words.js";

const TEXT = {
  none: msg("You are in no league yet."),
  about: msg("A league is a group of friends, with a table across its tournaments and its own daily board."),
  start: msg("Start a league"),
  create: msg("Create the league"),
  join: msg("Join a league"),
  code: msg("A league's code or link"),
};

/** @type {Screen["show"]} */
export async function show(root, _params, signal) {
  root.classList.add("leagues");
  root.append(topBar(say(LEAGUES)));
  const [{ leagues }, { player }] = await Promise.all([
    client.league.listLeagues({}, { signal }),
    client.player.getPlayer({}, { signal }),
  ]);
  const founder = nameField(player);
  const create = async (/** @type {string} */ name) => {
    await founder.save();
    const { league } = await client.league.createLeague({ name }, { signal });
    go(leagueAddress(league?.code ?? ""));
  };
  const list = leagues.length > 0 && h("ul", { class: "tournament-list" }, leagues.map(leagueRow));
  const follow = (/** @type {string} */ code) => go(leagueAddress(code));
  root.append(
    h(
      "div",
      { class: "column halves" },
      h(
        "div",
        {},
        panel(
          say(YOUR_LEAGUES),
          list || h("p", {}, say(TEXT.none)),
          h("p", { class: "soft" }, say(TEXT.about)),
        ),
      ),
      h(
        "div",
        {},
        panel(say(TEXT.start), nameForm("", say(TEXT.create), create, founder.element, founder.note)),
        panel(say(TEXT.join), codeForm("league", say(TEXT.code), follow)),
      ),
    ),
  );
}

/** @param {League} league */
function leagueRow(league) {
  const name = h("b", {}, h("bdi", {}, leagueName(league)));
  const words = h("span", { class: "wrapping" }, name, " ", h("span", { class: "soft" }, leagueSize(league)));
  return h(
    "li",
    {},
    h("a", { class: "tournament-link", href: leagueAddress(league.code) }, words, icon("next")),
  );
}
