/** @import { Streak, Timestamp } from "../../sdk.js" */
import { h } from "../../browser/dom.js";
import { dateAndTime } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { timestampDate } from "../../sdk.js";

const STREAK = msg("Daily streak");
const LONGEST = msg("longest {days}");

/** @typedef {[name: string, value: string | number, remark?: string]} Figure */

/**
 * A few big numbers, side by side.
 * @param {...Figure} shown
 */
export function figures(...shown) {
  const tiles = shown.map(([name, value, remark]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, h("b", {}, value), " ", remark && h("small", {}, remark))),
  );
  return h("dl", { class: "figures" }, tiles);
}

/**
 * @param {Streak | undefined} streak
 * @returns {Figure}
 */
export function streakFigure(streak) {
  const days = streak?.longestDays;
  return [say(STREAK), streak?.currentDays ?? 0, days ? say(LONGEST, { days }) : ""];
}

/** @param {Timestamp | undefined} timestamp */
export function timeElement(timestamp) {
  return h("time", { datetime: timestamp && timestampDate(timestamp).toISOString() }, dateAndTime(timestamp));
}
