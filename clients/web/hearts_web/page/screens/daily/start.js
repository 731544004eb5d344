// The button that starts a first attempt, resumes an unfinished one, or starts practice.

/** @import { Day, GameSummary } from "#api" */
/** @import { Attempts } from "./attempts.js" */
import { command } from "../../api/calls.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { panel } from "../../components/panel.js";
import { language, say } from "../../language/messages.js";
import { go } from "../../router.js";
import { isToday } from "./attempts.js";

const WORDS = {
  start: { en: "Play today's deal", tr: "Bugünün dağıtımını oyna" },
  resume: { en: "Resume your attempt", tr: "Denemene devam et" },
  resumePractice: { en: "Resume your practice", tr: "Alıştırmana devam et" },
  practise: { en: "Practise this deal", tr: "Bu dağıtımla alıştırma yap" },
  counts: {
    en: "Only your first attempt counts, and only without a hint.",
    tr: "Yalnızca ipucu almadan bitirdiğin ilk deneme sayılır.",
  },
  overnight: {
    en: "Yesterday's attempt is unfinished. Its cut-off is at {time}.",
    tr: "Dünkü denemen yarım. Bitirmek için son saat: {time}.",
  },
  finish: { en: "Finish yesterday's deal", tr: "Dünün dağıtımını bitir" },
  seeResult: { en: "See yesterday's result", tr: "Dünün sonucunu gör" },
};

/**
 * @param {Day} day
 * @param {Attempts} attempts
 * @param {AbortSignal} signal
 */
export function startButton(day, { unfinished, hasEnded }, signal) {
  if (unfinished) {
    const label = unfinished.daily?.practice ? WORDS.resumePractice : WORDS.resume;
    return button(say(label), `#/game/${unfinished.gameId}`, { kind: "primary", icon: "play" });
  }
  const start = async () => {
    const { game } = await command("TableService/StartDaily", { date: day.date }, { signal });
    go(`#/game/${game?.gameId}`);
  };
  if (hasEnded || !isToday(day))
    return button(say(WORDS.practise), start, { kind: hasEnded ? "plain" : "primary" });
  return [
    button(say(WORDS.start), start, { kind: "primary", icon: "play" }),
    h("p", { class: "soft daily-note" }, say(WORDS.counts)),
  ];
}

/**
 * For a player whose first attempt was still under way at midnight.
 * @param {GameSummary} attempt
 */
export function overnightPanel({ gameId, outcome, daily }) {
  if (outcome) return panel("", button(say(WORDS.seeResult), `#/daily/${daily?.day?.date}`));
  const time = new Date(daily?.day?.cutoffTime ?? 0).toLocaleTimeString(language(), { timeStyle: "short" });
  const finish = button(say(WORDS.finish), `#/game/${gameId}`, { kind: "primary" });
  return panel("", h("p", {}, say(WORDS.overnight, { time })), finish);
}
