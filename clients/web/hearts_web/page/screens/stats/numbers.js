/** @import { Streak } from "#api" */
/** @import { Figure } from "./figures.js" */
import { language, say } from "../../language/messages.js";

const STREAK = { en: "Daily streak", tr: "Günlük seri" };
const LONGEST = { en: "longest {days}", tr: "en uzun {days}" };

/** Stands where there is no number to show. */
export const NONE = "–";

/**
 * To one decimal place, with the language's own mark.
 * @param {number} value
 */
export function tenths(value) {
  // Adding zero turns the -0 of a rounded -0.04 into 0.
  const rounded = Math.round(value * 10) / 10 + 0;
  return rounded.toLocaleString(language(), { minimumFractionDigits: 1 }).replace("-", "−");
}

/**
 * @param {Streak | undefined} streak
 * @returns {Figure}
 */
export function streakFigure(streak) {
  const days = streak?.longestDays;
  return [say(STREAK), streak?.currentDays ?? 0, days ? say(LONGEST, { days }) : ""];
}
