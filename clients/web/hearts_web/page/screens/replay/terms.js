// What sets a game apart from a standard one, with the way back to where it came from.

/** @import { GameView } from "../../sdk.js" */
/** @import { Child } from "../../browser/dom.js" */
import { isDuplicate } from "../../api/view.js";
import { h } from "../../browser/dom.js";
import { isStandard } from "../../house-rules/chosen.js";
import { HOUSE_RULES, ruleChanges, ruleLabels } from "../../house-rules/labels.js";
import { listed, longDate } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { seatNames } from "../../language/names.js";
import { TO_REVIEW } from "../../table/scores/practice.js";
import { dealAddress } from "../tournaments/addresses.js";
import { reviewAddress, startOf } from "./mistake.js";

const TEXT = {
  practice: msg("This is another try at a deal, as practice. It began here: {place}."),
  daily: msg("Back to the daily of {date}"),
  tournament: msg("Back to the tournament's deal {number}"),
  programs: msg("Played by a program: {names}."),
};

/** @param {GameView} view */
export function terms(view) {
  const { origin, daily, tournament } = view;
  const line = (/** @type {Child} */ content) => h("p", { class: "replay-state" }, content);
  const link = (/** @type {string} */ href, /** @type {string} */ text) => h("a", { href }, text);
  const first = origin?.gameId && link(reviewAddress(origin.gameId, origin.seat, origin), say(TO_REVIEW));
  const date = daily?.day?.date;
  const rules = unusualRules(view).join(" · ");
  const programs = seatNames(view).filter((_, seat) => view.occupants[seat].byProgram);
  return [
    origin && line([say(TEXT.practice, { place: startOf(origin) }), " ", first]),
    date && line(link(`#/daily/${date}`, say(TEXT.daily, { date: longDate(date) }))),
    tournament &&
      line(link(dealAddress(tournament, tournament.deal), say(TEXT.tournament, { number: tournament.deal }))),
    rules && line(say(HOUSE_RULES.named, { rules })),
    programs.length > 0 && line(say(TEXT.programs, { names: listed(programs) })),
  ];
}

/** @param {GameView} view */
function unusualRules(view) {
  if (isDuplicate(view)) return ruleChanges(view.rules);
  return view.lesson || isStandard(view.rules) ? [] : ruleLabels(view.rules);
}
