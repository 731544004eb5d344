// The date, the way to other days, and the time until the next.

/** @import { Day } from "#api" */
import { timeUntil } from "../../api/clock.js";
import { fill, h } from "../../browser/dom.js";
import { every } from "../../browser/timers.js";
import { button } from "../../components/button.js";
import { icon } from "../../components/icons.js";
import { daysAfter, longDate } from "../../language/format.js";
import { say } from "../../language/messages.js";
import { go } from "../../router.js";
import { isToday } from "./attempts.js";

const WORDS = {
  days: { en: "Days", tr: "Günler" },
  before: { en: "The day before", tr: "Önceki gün" },
  after: { en: "The day after", tr: "Sonraki gün" },
  next: { en: "Next deal in", tr: "Yeni dağıtıma kalan" },
  isOut: { en: "The next deal is out", tr: "Yeni dağıtım hazır" },
  today: { en: "Today's deal", tr: "Bugünün dağıtımı" },
};

/** @param {Day} day */
export function dateLine(day) {
  const dayAt = (/** @type {number} */ days) => `#/daily/${daysAfter(day.date, days)}`;
  return h(
    "nav",
    { class: "daily-date", "aria-label": say(WORDS.days) },
    button(say(WORDS.before), dayAt(-1), { kind: "round", icon: "back" }),
    h("h2", {}, h("time", { datetime: day.date }, longDate(day.date))),
    !isToday(day) && button(say(WORDS.after), dayAt(1), { kind: "round", icon: "next" }),
  );
}

/**
 * Counts down to the server's midnight. On a past day it leads to today's deal instead.
 * @param {Day} day
 * @param {AbortSignal} signal
 */
export function nextDeal(day, signal) {
  if (!isToday(day)) return button(say(WORDS.today), "#/daily", { icon: "calendar" });
  const digits = h("b", { role: "timer" });
  const line = h("p", { class: "daily-next" }, icon("clock"), say(WORDS.next), " ", digits);
  every(1000, signal, () => {
    const left = timeUntil(day.nextResetTime ?? "");
    if (left > 0) digits.textContent = clockFace(Math.ceil(left / 1000));
    else if (line.contains(digits))
      fill(
        line,
        button(say(WORDS.isOut), () => go("#/daily"), { kind: "primary" }),
      );
  });
  return line;
}

/** @param {number} seconds */
function clockFace(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
