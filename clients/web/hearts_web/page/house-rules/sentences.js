// The rules of a game in brief, in sentences that are true under its house rules.

/** @import { GameView } from "../sdk.js" */
/** @import { Message } from "../language/messages.js" */
/** @import { SomeRules } from "./chosen.js" */
import { isDuplicate } from "../api/view.js";
import { h } from "../browser/dom.js";
import { openDialog } from "../components/dialog.js";
import { msg, plural, say } from "../language/messages.js";
import { everyRule } from "./chosen.js";
import { houseRules } from "./labels.js";

export const GAME_RULES = msg("Rules of this game");

const POINTS = {
  title: msg("Take as few points as you can"),
  text: msg(
    "Four play, each alone, with 13 cards. Every heart that you take costs 1 point, and the queen of spades costs 13.",
  ),
  jack: msg("The jack of diamonds takes 10 points off, so try to win it."),
};
const PASS = {
  title: msg("Pass three cards"),
  text: msg(
    "Before each deal is played, pass three cards: left, then right, then across. Every fourth deal has no pass.",
  ),
  noneTitle: msg("No passing"),
  none: msg("You play the cards that you are dealt."),
};
const FOLLOW = {
  title: msg("Follow suit"),
  text: msg(
    "Play the suit led if you have it, or else any card. The highest card of the suit led takes the trick, and leads the next. Aces are high, and nothing is trump.",
  ),
};
const OPENING = {
  twoTitle: msg("The two of clubs opens"),
  two: msg("Whoever holds it leads it."),
  anyTitle: msg("Any club may open"),
  any: msg("Whoever holds the two of clubs leads first, with any club."),
  noPoints: msg("No heart or queen of spades may fall on the first trick, unless you hold nothing else."),
  points: msg("If you have no clubs you may play any card on the first trick, even a heart or the queen."),
};
const HEARTS = {
  title: msg("Hearts must be broken"),
  onceBroken: msg("You may not lead a heart until one has been played, unless you hold only hearts."),
  insteadOfQueen: msg(
    "You may not lead a heart until one has been played, unless you hold only hearts, or only hearts and the queen of spades.",
  ),
  queenBreaks: msg("Playing the queen of spades breaks them too."),
  queenDoesNot: msg("The queen of spades does not break them."),
  anyTimeTitle: msg("Hearts need not be broken"),
  anyTime: msg("After the first trick you may lead a heart whenever you like."),
};
const MOON = {
  title: msg("Or shoot the moon"),
  adds: msg("Take all 13 hearts and the queen of spades, and you score 0 while everyone else scores 26."),
  subtracts: msg("Take all 13 hearts and the queen of spades, and 26 points come off your total."),
  chooses: msg(
    "Take all 13 hearts and the queen of spades, and you choose: everyone else scores 26, or 26 points come off your total.",
  ),
  jack: msg("You do not need the jack of diamonds, which still counts for whoever takes it."),
};
const END = {
  title: msg("The lowest total wins"),
  target: msg(
    "The game ends after the deal in which someone reaches {points}. If the lowest total is shared, you play another deal.",
  ),
  deals: plural(
    "The game ends after {count} deal. If the lowest total is shared, it is a tie.",
    "The game ends after {count} deals. If the lowest total is shared, it is a tie.",
  ),
};

/**
 * A title and a paragraph for each part of the rules.
 * @param {SomeRules | undefined} rules
 */
export function ruleSentences(rules) {
  const all = everyRule(rules);
  const part = (/** @type {Message} */ title, /** @type {(Message | false)[]} */ ...sentences) => ({
    title: say(title),
    text: sentences
      .flatMap((each) => (each ? [say(each, { count: all.deals, points: all.targetScore })] : []))
      .join(" "),
  });
  const firstTrick = all.pointsOnFirstTrick ? OPENING.points : OPENING.noPoints;
  const lead = all.heartsLead === "instead_of_queen" ? HEARTS.insteadOfQueen : HEARTS.onceBroken;
  const moon = { subtracts: MOON.subtracts, shooter_chooses: MOON.chooses }[all.moon] ?? MOON.adds;
  return {
    points: part(POINTS.title, POINTS.text, all.jackOfDiamonds && POINTS.jack),
    pass: all.passing ? part(PASS.title, PASS.text) : part(PASS.noneTitle, PASS.none),
    follow: part(FOLLOW.title, FOLLOW.text),
    opening: all.anyClubOpens
      ? part(OPENING.anyTitle, OPENING.any, firstTrick)
      : part(OPENING.twoTitle, OPENING.two, firstTrick),
    hearts:
      all.heartsLead === "any_time"
        ? part(HEARTS.anyTimeTitle, HEARTS.anyTime)
        : part(HEARTS.title, lead, all.queenBreaksHearts ? HEARTS.queenBreaks : HEARTS.queenDoesNot),
    moon: part(MOON.title, moon, all.jackOfDiamonds && MOON.jack),
    end: part(END.title, all.deals ? END.deals : END.target),
  };
}

/**
 * A dialog, since a player who went to another screen would be away from their table.
 * @param {GameView} view
 */
export function openGameRules(view) {
  const all = ruleSentences(view.rules);
  // One deal is compared with other people's, so it has no round of passes and no total.
  const parts = Object.values(all).filter(
    (part) => !isDuplicate(view) || (part !== all.pass && part !== all.end),
  );
  const list = h(
    "dl",
    { class: "rules-in-brief", tabindex: 0 },
    parts.flatMap(({ title, text }) => [h("dt", {}, title), h("dd", {}, text)]),
  );
  openDialog(say(GAME_RULES), houseRules(view), list);
}
