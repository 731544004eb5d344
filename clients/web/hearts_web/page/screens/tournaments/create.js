// The form that opens a private tournament.

/** @import { League, Tournament } from "../../sdk.js" */
/** @import { Screen } from "../../router.js" */
import { client } from "../../api/client.js";
import { h } from "../../browser/dom.js";
import { button, oneAtATime } from "../../components/button.js";
import { choice, stackedChoice } from "../../components/choice.js";
import { nameField } from "../../components/name-field.js";
import { explain } from "../../components/notice.js";
import { numberChoice } from "../../components/number-choice.js";
import { panel } from "../../components/panel.js";
import { topBar } from "../../components/top-bar.js";
import { rulesButton } from "../../house-rules/chooser.js";
import { requestedRules, tournamentSelection } from "../../house-rules/chosen.js";
import { msg, say } from "../../language/messages.js";
import { BOT_LEVELS, levelName } from "../../language/names.js";
import { preferences } from "../../preferences.js";
import { go } from "../../router.js";
import { isRefusal, Reason } from "../../sdk.js";
import { leagueAddress, leagueName } from "../leagues/words.js";
import { tournamentAddress } from "./addresses.js";
import { closingChoice } from "./closing-choice.js";

const USUAL_DEALS = 4;
const MAX_DEALS = 32;

const TEXT = {
  title: msg("New tournament"),
  name: msg("Tournament's name (optional)"),
  deals: msg("Number of deals"),
  bots: msg("Bots"),
  league: msg("Counts for a league"),
  noLeague: msg("No league"),
  cancel: msg("Cancel"),
  create: msg("Create"),
};

/** @type {Screen["show"]} */
export async function show(root, { league }, signal) {
  root.append(topBar(say(TEXT.title)));
  const [{ leagues }, { player }] = await Promise.all([
    client.league.listLeagues({}, { signal }),
    client.player.getPlayer({}, { signal }),
  ]);
  const origin = leagues.find(({ leagueId }) => leagueId === league);
  const chosen = {
    dealCount: USUAL_DEALS,
    level: preferences.level,
    leagueId: origin?.leagueId ?? "",
  };
  const name = h("input", { class: "field", autocomplete: "off" });
  const deals = numberChoice(say(TEXT.deals), [1, 4, 8, 16, 32], MAX_DEALS, (dealCount) =>
    Object.assign(chosen, { dealCount }),
  );
  deals.show(chosen.dealCount);
  const closing = closingChoice();
  const selection = tournamentSelection();
  // The invitation says who created it.
  const maker = nameField(player);
  const create = async () => {
    await maker.save();
    const rules = requestedRules(selection.get());
    const request = { ...chosen, name: name.value, rules, closeTime: closing.closeTime() };
    try {
      const { tournament } = await client.tournament.createTournament(request, { signal });
      go(tournamentAddress(/** @type {Tournament} */ (tournament)), { replace: true });
    } catch (error) {
      if (!isRefusal(error, Reason.INVALID_CLOSE_TIME)) throw error;
      closing.refuse(explain(error));
    }
  };
  const form = h(
    "form",
    { class: "panel-stack", onsubmit: oneAtATime(create) },
    h("label", {}, h("span", { class: "field-name" }, say(TEXT.name)), name),
    maker.element,
    maker.note,
    deals.element,
    choice(
      say(TEXT.bots),
      BOT_LEVELS.map((level) => [level, levelName(level)]),
      chosen.level,
      (level) => Object.assign(chosen, { level }),
    ),
    rulesButton({ selection }),
    closing.elements,
    leagues.length > 0 &&
      stackedChoice(say(TEXT.league), leagueOptions(leagues), chosen.leagueId, (leagueId) =>
        Object.assign(chosen, { leagueId }),
      ),
    h(
      "div",
      { class: "actions" },
      button(say(TEXT.cancel), origin ? leagueAddress(origin.code) : "#/tournaments"),
      h("button", { class: "button primary" }, say(TEXT.create)),
    ),
  );
  root.append(h("div", { class: "column" }, panel("", form)));
}

/**
 * @param {League[]} leagues
 * @returns {[string, string][]}
 */
function leagueOptions(leagues) {
  /** @type {[string, string][]} */
  const own = leagues.map((league) => [league.leagueId, leagueName(league)]);
  return [["", say(TEXT.noLeague)], ...own];
}
