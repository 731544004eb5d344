// How a table plays, as its host chose.

/** @import { GameView } from "#api" */
import { isBot, turnTime } from "../../api/view.js";
import { h } from "../../browser/dom.js";
import { msg, plural, say } from "../../language/messages.js";
import { levelName } from "../../language/names.js";

export const HOUSE_RULES = {
  title: msg("House rules"),
  queenBreaks: msg("The queen of spades breaks hearts"),
  earlyPoints: msg("Points may fall on the first trick"),
  hints: msg("Hints allowed"),
  lateSeats: msg("Latecomers may take a bot's seat"),
  seconds: msg("{count} s"),
};
const TEXT = {
  target: plural("To {count} point", "To {count} points"),
  bots: msg("Bots: {level}"),
  clock: msg("{count} s a move"),
  noClock: msg("No clock"),
  noHints: msg("No hints"),
  noPassing: msg("No passing"),
  rated: msg("Rated"),
};

/** @param {GameView} view */
export function houseRules(view) {
  const { targetScore = 0, passing, queenBreaksHearts, pointsOnFirstTrick } = view.rules ?? {};
  const level = view.lobby?.level ?? view.occupants.find(isBot)?.botLevel;
  const isShared = view.mode === "MODE_ONLINE";
  const labels = [
    !view.daily && say(TEXT.target, { count: targetScore }),
    level && say(TEXT.bots, { level: levelName(level) }),
    isShared && say(turnTime(view) ? TEXT.clock : TEXT.noClock, { count: turnTime(view) / 1000 }),
    isShared && say(view.hintsAllowed ? HOUSE_RULES.hints : TEXT.noHints),
    view.hosting?.lateSeats && say(HOUSE_RULES.lateSeats),
    view.rated && say(TEXT.rated),
    !passing && say(TEXT.noPassing),
    queenBreaksHearts && say(HOUSE_RULES.queenBreaks),
    pointsOnFirstTrick && say(HOUSE_RULES.earlyPoints),
  ];
  const items = labels.filter(Boolean).map((label) => h("li", {}, label));
  return h("ul", { class: "house-rules", "aria-label": say(HOUSE_RULES.title) }, items);
}
