// The button that starts a first attempt, resumes an unfinished one, or starts practice.

/** @import { Day, GameSummary } from "../../sdk.js" */
/** @import { Attempts } from "./attempts.js" */
import { client } from "../../api/client.js";
import { wasSeenByAnother } from "../../api/seen-days.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { panel } from "../../components/panel.js";
import { timeOfDay } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { go } from "../../router.js";
import { isOpen, isToday } from "./attempts.js";

const TEXT = {
  start: msg("Play today's deal"),
  resume: msg("Resume your attempt"),
  resumePractice: msg("Resume your practice"),
  practise: msg("Practise this deal"),
  counts: msg("Only your first attempt counts, and only without a hint."),
  seen: msg("This browser has shown today's deal to another player, so your attempt is practice."),
  late: msg("The cut-off has passed, so this attempt no longer counts."),
  overnight: msg("Yesterday's attempt is unfinished. Its cut-off is at {time}."),
  finish: msg("Finish yesterday's deal"),
  seeResult: msg("See yesterday's result"),
};

/**
 * @param {Day} day
 * @param {Attempts} attempts
 * @param {AbortSignal} signal
 */
export function startButton(day, { unfinished, hasEnded }, signal) {
  if (unfinished) {
    const label = unfinished.daily?.practice ? TEXT.resumePractice : TEXT.resume;
    const isLate = !unfinished.daily?.practice && !isOpen(day);
    return [
      button(say(label), `#/game/${unfinished.gameId}`, { kind: "primary", icon: "play" }),
      isLate && h("p", { class: "soft daily-note" }, say(TEXT.late)),
    ];
  }
  const start = async () => {
    const seenDates = [day.date].filter(wasSeenByAnother);
    const { game } = await client.table.startDaily({ date: day.date, seenDates }, { signal });
    go(`#/game/${game?.gameId}`);
  };
  if (hasEnded || !isToday(day))
    return button(say(TEXT.practise), start, { kind: hasEnded ? "plain" : "primary" });
  const [label, note] = wasSeenByAnother(day.date) ? [TEXT.practise, TEXT.seen] : [TEXT.start, TEXT.counts];
  return [
    button(say(label), start, { kind: "primary", icon: "play" }),
    h("p", { class: "soft daily-note" }, say(note)),
  ];
}

/**
 * For a player whose first attempt was still under way at midnight.
 * @param {GameSummary} attempt
 */
export function overnightPanel({ gameId, outcome, daily }) {
  if (outcome) return panel("", button(say(TEXT.seeResult), `#/daily/${daily?.day?.date}`));
  const time = timeOfDay(daily?.day?.cutoffTime);
  const finish = button(say(TEXT.finish), `#/game/${gameId}`, { kind: "primary" });
  return panel("", h("p", {}, say(TEXT.overnight, { time })), finish);
}
