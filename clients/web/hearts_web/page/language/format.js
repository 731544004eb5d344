// A day's date is the server's, written "2026-12-25", and must not shift with the browser's time zone.

import { language } from "./messages.js";

/** @param {string} date */
export function longDate(date) {
  return new Date(date).toLocaleDateString(language(), { dateStyle: "long", timeZone: "UTC" });
}

/** @param {string} date */
export function shortDate(date) {
  return new Date(date).toLocaleDateString(language(), { day: "numeric", month: "short", timeZone: "UTC" });
}

/**
 * @param {string} date
 * @param {number} days
 */
export function daysAfter(date, days) {
  const moved = new Date(date);
  moved.setUTCDate(moved.getUTCDate() + days);
  return moved.toISOString().slice(0, 10);
}
