// When a new tournament closes: after a usual time, or at any minute.

import { serverNow } from "../../api/clock.js";
import { h } from "../../browser/dom.js";
import { check, choice } from "../../components/choice.js";
import { fieldFault } from "../../components/field-fault.js";
import { msg, plural, say } from "../../language/messages.js";
import { timestampFromDate } from "../../sdk.js";

const MINUTE = 60_000;
const HOURS_IN_A_DAY = 24;
const USUAL_HOURS = [1, ...[1, 7, 30].map((days) => days * HOURS_IN_A_DAY)];
const DEFAULT_HOURS = 7 * HOURS_IN_A_DAY;

const TEXT = {
  after: msg("Open for"),
  hours: plural("{count} hour", "{count} hours"),
  days: plural("{count} day", "{count} days"),
  at: msg("Closing time"),
};

/** The server judges the time, and `refuse` shows what it has said. */
export function closingChoice() {
  const field = h("input", {
    class: "field",
    type: "datetime-local",
    required: true,
    // What a Timestamp can hold, in any time zone.
    min: "0001-01-02T00:00",
    max: "9999-12-30T23:59",
  });
  const { fault, complain } = fieldFault(field);
  const closeAfter = (/** @type {number} */ hours) => {
    field.value = onTheWallClock(new Date(serverNow() + hours * 60 * MINUTE));
    complain("");
  };
  const usual = choice(
    say(TEXT.after),
    USUAL_HOURS.map((hours) => [`${hours}`, duration(hours)]),
    `${DEFAULT_HOURS}`,
    (hours) => closeAfter(Number(hours)),
  );
  field.addEventListener("input", () => {
    check(usual, undefined);
    complain("");
  });
  closeAfter(DEFAULT_HOURS);
  const label = h("label", {}, h("span", { class: "field-name" }, say(TEXT.at)), field);
  return {
    elements: [usual, h("div", {}, label, fault)],
    closeTime: () => timestampFromDate(new Date(field.value)),
    /** @param {string} why */
    refuse(why) {
      check(usual, undefined);
      complain(why);
      field.focus();
    },
  };
}

/** @param {number} hours */
function duration(hours) {
  if (hours < HOURS_IN_A_DAY) return say(TEXT.hours, { count: hours });
  return say(TEXT.days, { count: hours / HOURS_IN_A_DAY });
}

/** @param {Date} moment As "2027-01-07T20:30", in the browser's time zone. */
function onTheWallClock(moment) {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
}
