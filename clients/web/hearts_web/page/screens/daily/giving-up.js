// The question before a player gives up the one attempt of a day that counts.

/** @import { Day, GameView } from "../../sdk.js" */
import { client } from "../../api/client.js";
import { isPractice } from "../../api/view.js";
import { h } from "../../browser/dom.js";
import { confirmed } from "../../components/dialog.js";
import { dateAndTime } from "../../language/format.js";
import { msg, plural, say } from "../../language/messages.js";
import { isOpen, isToday } from "./attempts.js";

const TEXT = {
  title: msg("Give up your first attempt?"),
  cost: msg(
    "Only your first attempt counts. You will have no score and no rank for this day, and any further attempt is practice.",
  ),
  streak: plural("Your streak of {count} day will end.", "Your streak of {count} days will end."),
  noStreak: msg("The day will not count towards a streak."),
  waits: msg("If you go to Home instead, it waits for you. It counts if you finish it by {time}."),
  giveUp: msg("Give up"),
};
/** How long the question waits to learn the streak, in milliseconds. */
const STREAK_WAIT = 2000;

/** @param {GameView} view */
export function isCountedAttempt(view) {
  return Boolean(view.daily?.day && !view.daily.practice && !isPractice(view) && isOpen(view.daily.day));
}

/** @param {GameView} view Of an attempt that counts. */
export async function agreesToGiveUp(view) {
  const day = /** @type {Day} */ (view.daily?.day);
  // After midnight the streak may be a new one, which this attempt does not end.
  const count = isToday(day) ? await streakDays() : 0;
  const question = h(
    "div",
    { class: "panel-stack" },
    h("p", {}, say(TEXT.cost), " ", h("strong", {}, say(count > 0 ? TEXT.streak : TEXT.noStreak, { count }))),
    h("p", {}, say(TEXT.waits, { time: dateAndTime(day.cutoffTime) })),
  );
  return confirmed(say(TEXT.title), question, say(TEXT.giveUp), { isFinal: true });
}

/** 0 if scoring cannot say. */
function streakDays() {
  return client.scoring.getStatistics({}, { timeoutMs: STREAK_WAIT, retryForMs: 0 }).then(
    ({ streak }) => streak?.currentDays ?? 0,
    () => 0,
  );
}
