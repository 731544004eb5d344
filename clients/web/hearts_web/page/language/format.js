// Dates, numbers and lists, as the player's language writes them.

/** @import { Timestamp } from "../sdk.js" */
import { timestampMs } from "../sdk.js";
import { language } from "./catalogue.js";

/** Stands where there is no number to show. */
export const NONE = "–";

/**
 * A daily's date is the server's, and must not shift with the browser's time zone.
 * @param {string} date Such as "2026-12-25".
 */
export function longDate(date) {
  return new Date(date).toLocaleDateString(language(), { dateStyle: "long", timeZone: "UTC" });
}

/** @param {string} date Such as "2026-12-25". */
export function shortDate(date) {
  return new Date(date).toLocaleDateString(language(), { day: "numeric", month: "short", timeZone: "UTC" });
}

/** @param {Timestamp | undefined} timestamp */
export function timeOfDay(timestamp) {
  return dateOf(timestamp).toLocaleTimeString(language(), { timeStyle: "short" });
}

/** @param {Timestamp | undefined} timestamp */
export function dateAndTime(timestamp) {
  return dateOf(timestamp).toLocaleString(language(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** @param {Timestamp | undefined} timestamp */
function dateOf(timestamp) {
  return new Date(timestamp ? timestampMs(timestamp) : 0);
}

/**
 * To one decimal place.
 * @param {number} value
 */
export function tenths(value) {
  // Adding zero turns the -0 of a rounded -0.04 into 0.
  const rounded = Math.round(value * 10) / 10 + 0;
  return rounded.toLocaleString(language(), { minimumFractionDigits: 1 }).replace("-", "−");
}

/** @param {number} share From 0 to 1. */
export function percent(share) {
  return share.toLocaleString(language(), { style: "percent" });
}

/** @param {number} value From 0 to 100, as the server gives a standing. */
export function exactPercent(value) {
  return (value / 100).toLocaleString(language(), { style: "percent", minimumFractionDigits: 2 });
}

/** @param {number} value As "3" or "2.5", for matchpoints. */
export function halves(value) {
  return value.toLocaleString(language());
}

/** @param {number} change As "+13", "+0" or "−10". */
export function signed(change) {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
}

/** @param {number} change As "+1.5" or "−0.3". */
export function signedTenths(change) {
  return `${change < 0 ? "−" : "+"}${tenths(Math.abs(change))}`;
}

/** @param {string[]} items As "Ada, Pip and Shelly". Our English is British, with no comma before "and". */
export function listed(items) {
  return new Intl.ListFormat(language() === "en" ? "en-GB" : language()).format(items);
}
