// The player's result on a day: a verdict, the figures, and the line to share.

/** @import { DailyResult, GameSummary, GetDailyResponse } from "#api" */
/** @import { Mood } from "../../art/characters.js" */
/** @import { Attempts } from "./attempts.js" */
import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { publicLink } from "../../browser/links.js";
import { button, copyButton } from "../../components/button.js";
import { say } from "../../language/messages.js";
import { points } from "../../language/names.js";
import { figures } from "../stats/figures.js";
import { NONE, streakFigure } from "../stats/numbers.js";

const WORDS = {
  challenge: { en: "Take on {name}!", tr: "{name} seni bekliyor!" },
  aim: {
    en: "One deal, the same for everyone. Par is what {name} takes in your seat. Try to take less.",
    tr: "Herkese aynı tek dağıtım. Par, {name} senin yerinde oynayınca aldığı puandır. Daha azını almaya çalış.",
  },
  scoring: { en: "Counting your points…", tr: "Puanların sayılıyor…" },
  under: { en: "{by} under par!", tr: "Parın {by} altında!" },
  at: { en: "At par", tr: "Tam par" },
  over: { en: "{by} over par", tr: "Parın {by} üstünde" },
  took: { en: "Your first attempt took {points}.", tr: "İlk denemende {points} aldın." },
  noScore: { en: "No score this time", tr: "Bu kez puan yok" },
  givenUp: { en: "Your first attempt was given up.", tr: "İlk denemen yarım kaldı." },
  aborted: { en: "Your first attempt was called off.", tr: "İlk denemen iptal edildi." },
  assisted: { en: "With hints, it does not count.", tr: "İpucu alındığı için sayılmaz." },
  pastDay: {
    en: "A past day is practice, so it does not count.",
    tr: "Geçmiş günler alıştırmadır, sayılmaz.",
  },
  late: {
    en: "It ended after the cut-off, so it does not count.",
    tr: "Süre dolduktan sonra bittiği için sayılmaz.",
  },
  practice: { en: "Latest practice: {points}", tr: "Son alıştırma: {points}" },
  par: { en: "Par", tr: "Par" },
  setBy: { en: "set by {name}", tr: "{name} belirledi" },
  pending: { en: "{name} is playing", tr: "{name} oynuyor" },
  rank: { en: "Rank", tr: "Sıra" },
  outOf: { en: "of {players}", tr: "{players} kişide" },
  copy: { en: "Copy your result", tr: "Sonucunu kopyala" },
  share: { en: "Share", tr: "Paylaş" },
};

/**
 * @param {GetDailyResponse} daily
 * @param {Attempts} attempts
 */
export function daySummary({ par, parBotName: name, result, spread, streak }, { hasEnded, practice }) {
  const { mood, headline, sentence } = verdict(result, hasEnded, name);
  const players = spread.reduce((sum, { attempts }) => sum + attempts, 0);
  return [
    practice && practiceLine(practice, par),
    h(
      "div",
      { class: "remark daily-verdict", "data-under-par": (result?.toPar ?? 0) < 0 },
      h("div", { class: "avatar" }, portrait("hops", mood)),
      h("div", {}, h("h3", {}, headline), h("p", {}, sentence)),
    ),
    figures(
      [say(WORDS.par), par ?? "…", say(par === undefined ? WORDS.pending : WORDS.setBy, { name })],
      [say(WORDS.rank), result?.rank ?? NONE, result?.rank ? say(WORDS.outOf, { players }) : ""],
      streakFigure(streak),
    ),
    result?.shareText ? shareLine(result.shareText) : undefined,
  ];
}

/**
 * @param {DailyResult | undefined} result
 * @param {boolean} hasEnded
 * @param {string} name Of the bot that sets par.
 * @returns {{mood: Mood, headline: string, sentence: string}}
 */
function verdict(result, hasEnded, name) {
  if (!result && hasEnded) return { mood: "calm", headline: say(WORDS.scoring), sentence: "" };
  if (!result)
    return { mood: "talking", headline: say(WORDS.challenge, { name }), sentence: say(WORDS.aim, { name }) };
  if (result.points === undefined) {
    const why = result.ending === "ENDING_ABORTED" ? WORDS.aborted : WORDS.givenUp;
    return { mood: "worried", headline: say(WORDS.noScore), sentence: say(why) };
  }
  const { toPar } = result;
  const took = say(WORDS.took, { points: points(result.points) });
  return {
    mood: toPar !== undefined && toPar <= 0 ? "happy" : "calm",
    headline: toPar === undefined ? points(result.points) : againstPar(toPar),
    sentence: result.counted ? took : `${took} ${say(whyUncounted(result))}`,
  };
}

/** @param {DailyResult} result */
function whyUncounted({ practice, assisted }) {
  if (practice) return WORDS.pastDay;
  return assisted ? WORDS.assisted : WORDS.late;
}

/** @param {number} toPar */
function againstPar(toPar) {
  if (toPar === 0) return say(WORDS.at);
  return say(toPar < 0 ? WORDS.under : WORDS.over, { by: Math.abs(toPar) });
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
    h("span", {}, say(WORDS.practice, { points: points(taken) })),
    " ",
    par !== undefined && h("b", {}, againstPar(taken - par)),
  );
}

/** @param {string} text */
function shareLine(text) {
  const share = async () => navigator.share({ text, url: await publicLink("#/daily") });
  return h(
    "div",
    { class: "daily-share" },
    h("p", {}, text),
    copyButton(say(WORDS.copy), text, { kind: "round" }),
    "share" in navigator && button(say(WORDS.share), share, { kind: "round", icon: "arrow" }),
  );
}
