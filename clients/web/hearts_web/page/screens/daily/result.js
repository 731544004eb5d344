// The player's result on a day: a verdict, the figures, and the line to share.

/** @import { DailyResult, Day, GameSummary, GetDailyResponse } from "../../sdk.js" */
/** @import { Mood } from "../../art/characters.js" */
/** @import { Attempts } from "./attempts.js" */
import { wasSeenByAnother } from "../../api/seen-days.js";
import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { button, copyButton } from "../../components/button.js";
import { NONE } from "../../language/format.js";
import { msg, plural, say } from "../../language/messages.js";
import { points } from "../../language/names.js";
import { Ending } from "../../sdk.js";
import { figures, streakFigure } from "../stats/figures.js";
import { isToday } from "./attempts.js";

const TEXT = {
  challenge: msg("Take on {name}!"),
  aim: msg("One deal, the same for everyone. Par is what {name} takes in your seat. Try to take less."),
  scoring: msg("Counting your points…"),
  under: msg("{by} under par!"),
  at: msg("At par"),
  over: msg("{by} over par"),
  took: plural("Your first attempt took {count} point.", "Your first attempt took {count} points."),
  noScore: msg("No score this time"),
  givenUp: msg("Your first attempt was given up."),
  aborted: msg("Your first attempt was called off."),
  voided: msg("Voided"),
  wasVoided: msg("The server's operator has voided your attempt, so it does not count."),
  assisted: msg("With hints, it does not count."),
  pastDay: msg("A past day is practice, so it does not count."),
  seen: msg("The device had shown this deal to another player, so it does not count."),
  byProgram: msg("Played by a program, it does not count."),
  late: msg("It ended after the cut-off, so it does not count."),
  practice: msg("Latest practice: {points}"),
  par: msg("Par"),
  setBy: msg("set by {name}"),
  pending: msg("{name} is playing"),
  rank: msg("Rank"),
  outOf: plural("of {count}", "of {count}", "players"),
  copy: msg("Copy your result"),
  share: msg("Share"),
};

/**
 * @param {GetDailyResponse} daily
 * @param {Attempts} attempts
 * @param {string} link To the day's deal, for other people.
 */
export function daySummary(
  { day, par, parBotName: name, result, spread, streak },
  { hasEnded, practice },
  link,
) {
  const { mood, headline, sentence } = verdict(result, /** @type {Day} */ (day), hasEnded, name);
  const players = spread.reduce((sum, { attempts }) => sum + attempts, 0);
  return [
    practice && practiceLine(practice, par),
    h(
      "div",
      { class: "remark daily-verdict", "data-under-par": !result?.voided && (result?.toPar ?? 0) < 0 },
      h("div", { class: "avatar" }, portrait("hops", mood)),
      h("div", {}, h("h3", {}, headline), h("p", {}, sentence)),
    ),
    figures(
      [say(TEXT.par), par ?? "…", say(par === undefined ? TEXT.pending : TEXT.setBy, { name })],
      [say(TEXT.rank), result?.rank ?? NONE, result?.rank ? say(TEXT.outOf, { count: players }) : ""],
      streakFigure(streak),
    ),
    result?.shareText && !result.voided ? shareLine(result.shareText, link) : undefined,
  ];
}

/**
 * @param {DailyResult | undefined} result
 * @param {Day} day
 * @param {boolean} hasEnded
 * @param {string} name Of the bot that sets par.
 * @returns {{mood: Mood, headline: string, sentence: string}}
 */
function verdict(result, day, hasEnded, name) {
  if (!result && hasEnded) return { mood: "calm", headline: say(TEXT.scoring), sentence: "" };
  if (!result)
    return { mood: "talking", headline: say(TEXT.challenge, { name }), sentence: say(TEXT.aim, { name }) };
  if (result.voided) return { mood: "worried", headline: say(TEXT.voided), sentence: say(TEXT.wasVoided) };
  if (result.points === undefined) {
    const why = result.ending === Ending.ABORTED ? TEXT.aborted : TEXT.givenUp;
    return { mood: "worried", headline: say(TEXT.noScore), sentence: say(why) };
  }
  const { toPar } = result;
  const took = say(TEXT.took, { count: result.points });
  return {
    mood: toPar !== undefined && toPar <= 0 ? "happy" : "calm",
    headline: toPar === undefined ? points(result.points) : againstPar(toPar),
    sentence: result.counted ? took : `${took} ${say(whyUncounted(result, day))}`,
  };
}

/**
 * @param {DailyResult} result
 * @param {Day} day
 */
function whyUncounted({ practice, assisted, byProgram }, day) {
  if (practice) return isToday(day) || wasSeenByAnother(day.date) ? TEXT.seen : TEXT.pastDay;
  if (assisted) return TEXT.assisted;
  return byProgram ? TEXT.byProgram : TEXT.late;
}

/** @param {number} toPar */
function againstPar(toPar) {
  if (toPar === 0) return say(TEXT.at);
  return say(toPar < 0 ? TEXT.under : TEXT.over, { by: Math.abs(toPar) });
}

/**
 * @param {GameSummary} game
 * @param {number | undefined} par
 */
function practiceLine({ totals, seat = 0 }, par) {
  const taken = totals[seat];
  return h(
    "p",
    { class: "daily-practice" },
    h("span", {}, say(TEXT.practice, { points: points(taken) })),
    " ",
    par !== undefined && h("b", {}, againstPar(taken - par)),
  );
}

/**
 * @param {string} text
 * @param {string} url
 */
function shareLine(text, url) {
  const [line, share] = [`${text} ${url}`, () => navigator.share({ text, url })];
  return h(
    "div",
    { class: "daily-share" },
    h("p", { class: "wrapping" }, text, " ", h("small", {}, url)),
    copyButton(say(TEXT.copy), line, { kind: "round" }),
    "share" in navigator && button(say(TEXT.share), share, { kind: "round", icon: "arrow" }),
  );
}
