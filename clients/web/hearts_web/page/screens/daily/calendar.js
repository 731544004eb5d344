// The date, the way to other days, and the time until the next.

/** @import { Day } from "../../sdk.js" */
import { timeUntil } from "../../api/clock.js";
import { fill, h } from "../../browser/dom.js";
import { every } from "../../browser/timers.js";
import { button } from "../../components/button.js";
import { icon } from "../../components/icons.js";
import { longDate } from "../../language/format.js";
import { msg, say, sayWithElements } from "../../language/messages.js";
import { go } from "../../router.js";
import { isToday } from "./attempts.js";

const TEXT = {
  days: msg("Days"),
  before: msg("The day before"),
  after: msg("The day after"),
  next: msg("Next deal in {time}"),
  isOut: msg("The next deal is out"),
  today: msg("Today's deal"),
};

/**
 * @param {Day} day
 * @param {(date: string) => string | (() => unknown)} wayTo A button's action for another day.
 */
export function dateLine(day, wayTo = (date) => `#/daily/${date}`) {
  const dayAt = (/** @type {number} */ days) => wayTo(daysAfter(day.date, days));
  return h(
    "nav",
    { class: "daily-date", "aria-label": say(TEXT.days) },
    button(say(TEXT.before), dayAt(-1), { kind: "round", icon: "back" }),
    h("h2", {}, h("time", { datetime: day.date }, longDate(day.date))),
    !isToday(day) && button(say(TEXT.after), dayAt(1), { kind: "round", icon: "next" }),
  );
}

/**
 * Counts down to the server's midnight. On a past day it leads to today's deal instead.
 * @param {Day} day
 * @param {AbortSignal} signal
 */
export function nextDeal(day, signal) {
  if (!isToday(day)) return button(say(TEXT.today), "#/daily", { icon: "calendar" });
  const digits = h("b", { role: "timer" });
  const line = h("p", { class: "daily-next" }, icon("clock"), sayWithElements(TEXT.next, { time: digits }));
  every(1000, signal, () => {
    const left = timeUntil(day.nextResetTime);
    if (left > 0) digits.textContent = clockFace(Math.ceil(left / 1000));
    else if (line.contains(digits))
      fill(
        line,
        button(say(TEXT.isOut), () => go("#/daily"), { kind: "primary" }),
      );
  });
  return line;
}

/** @param {number} seconds */
function clockFace(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/**
 * @param {string} date
 * @param {number} days
 */
function daysAfter(date, days) {
  const moved = new Date(date);
  moved.setUTCDate(moved.getUTCDate() + days);
  return moved.toISOString().slice(0, 10);
}
