// How a table plays, in a few words for each rule.

/** @import { GameView, Tournament } from "../sdk.js" */
/** @import { SomeRules } from "./chosen.js" */
import { isBot, isDuplicate, turnTime } from "../api/view.js";
import { h } from "../browser/dom.js";
import { msg, plural, say } from "../language/messages.js";
import { levelName } from "../language/names.js";
import { Mode } from "../sdk.js";
import { everyRule } from "./chosen.js";

export const HOUSE_RULES = {
  title: msg("House rules"),
  named: msg("House rules: {rules}"),
  jack: msg("The jack of diamonds is worth −10"),
  anyClub: msg("Any club may open"),
  queenBreaks: msg("The queen of spades breaks hearts"),
  earlyPoints: msg("Points may fall on the first trick"),
  hints: msg("Hints allowed"),
  lateSeats: msg("Latecomers may take a bot's seat"),
  seconds: msg("{count} s"),
};
const TEXT = {
  deals: plural("{count} deal", "{count} deals", "length of a game"),
  target: plural("To {count} point", "To {count} points"),
  anyTime: msg("Hearts may be led at any time"),
  insteadOfQueen: msg("A heart may be led instead of the queen"),
  subtracts: msg("A moon takes 26 off the shooter"),
  chooses: msg("The shooter chooses how a moon counts"),
  bots: msg("Bots: {level}"),
  clock: msg("{count} s a move"),
  noClock: msg("No clock"),
  noHints: msg("No hints"),
  noPassing: msg("No passing"),
  rated: msg("Rated"),
};

/**
 * The game's length, and then each rule that is not the standard one.
 * @param {SomeRules | undefined} rules
 */
export function ruleLabels(rules) {
  const { deals, targetScore } = everyRule(rules);
  return [
    deals ? say(TEXT.deals, { count: deals }) : say(TEXT.target, { count: targetScore }),
    ...ruleChanges(rules),
  ];
}

/**
 * Each rule of a deal that is not the standard one.
 * @param {SomeRules | undefined} rules
 */
export function ruleChanges(rules) {
  const all = everyRule(rules);
  const changes = [
    all.jackOfDiamonds && HOUSE_RULES.jack,
    all.moon === "subtracts" && TEXT.subtracts,
    all.moon === "shooter_chooses" && TEXT.chooses,
    !all.passing && TEXT.noPassing,
    all.anyClubOpens && HOUSE_RULES.anyClub,
    all.pointsOnFirstTrick && HOUSE_RULES.earlyPoints,
    all.heartsLead === "any_time" && TEXT.anyTime,
    all.heartsLead === "instead_of_queen" && TEXT.insteadOfQueen,
    all.queenBreaksHearts && all.heartsLead !== "any_time" && HOUSE_RULES.queenBreaks,
  ];
  return changes.flatMap((change) => (change ? [say(change)] : []));
}

/**
 * Its rules, and whatever else its host chose.
 * @param {GameView} view
 */
export function houseRules(view) {
  const level = view.lobby?.level ?? view.occupants.find(isBot)?.botLevel;
  const isShared = view.mode === Mode.ONLINE;
  return labelList([
    ...(isDuplicate(view) ? ruleChanges : ruleLabels)(view.rules),
    level !== undefined && say(TEXT.bots, { level: levelName(level) }),
    isShared && say(turnTime(view) ? TEXT.clock : TEXT.noClock, { count: turnTime(view) / 1000 }),
    isShared && say(view.hintsAllowed ? HOUSE_RULES.hints : TEXT.noHints),
    view.hosting?.lateSeats && say(HOUSE_RULES.lateSeats),
    view.rated && say(TEXT.rated),
  ]);
}

/** @param {Tournament} tournament */
export function tournamentRules({ rules, dealCount, level }) {
  return labelList([
    ...ruleLabels({ ...everyRule(rules), deals: dealCount }),
    say(TEXT.bots, { level: levelName(level) }),
    say(TEXT.noHints),
  ]);
}

/** @param {(string | false | undefined)[]} labels */
function labelList(labels) {
  const items = labels.filter(Boolean).map((label) => h("li", {}, label));
  return h("ul", { class: "house-rules", "aria-label": say(HOUSE_RULES.title) }, items);
}
