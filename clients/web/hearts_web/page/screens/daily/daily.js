// A day's deal: the way to play it, and afterwards how the player did beside Hops and everyone else.

/** @import { Day, GetDailyResponse } from "../../sdk.js" */
/** @import { Screen } from "../../router.js" */
/** @import { Attempts } from "./attempts.js" */
import { client } from "../../api/client.js";
import { fill, h } from "../../browser/dom.js";
import { publicLink } from "../../browser/links.js";
import { every } from "../../browser/timers.js";
import { panel } from "../../components/panel.js";
import { scoreChart } from "../../components/score-chart.js";
import { topBar } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";
import { redraw } from "../../router.js";
import { askUntil, Ending } from "../../sdk.js";
import { compareColumn } from "../compare/link.js";
import { dailyBoard } from "../stats/leaderboards.js";
import { attemptsAt, isOpen, isSettled } from "./attempts.js";
import { dateLine, nextDeal } from "./calendar.js";
import { comparisonPanel } from "./comparison.js";
import { daySummary } from "./result.js";
import { overnightPanel, startButton } from "./start.js";

const BOARD_SIZE = 5;
const LATEST_GAMES = 100;

const TEXT = {
  title: msg("Daily"),
  scores: msg("The day's scores"),
};

/** @type {Screen["show"]} */
export async function show(root, { date }, signal) {
  root.classList.add("daily");
  root.append(topBar(say(TEXT.title)));
  let [daily, { games }, site] = await Promise.all([
    client.scoring.getDaily({ date }, { signal }),
    client.table.listGames({ pageSize: LATEST_GAMES }, { signal }),
    publicLink(""),
  ]);
  const day = /** @type {Day} */ (daily.day);
  const attempts = attemptsAt(daily, games);
  const link = `${site}#/daily/${day.date}`;
  const summary = h(
    "div",
    { class: "panel-stack", "aria-live": "polite" },
    daySummary(daily, attempts, link),
  );
  const left = h(
    "div",
    { class: "panel-stack" },
    attempts.overnight && overnightPanel(attempts.overnight),
    panel("", dateLine(day), summary, startButton(day, attempts, signal), nextDeal(day, signal)),
  );
  const column = h("div", { class: "column" }, left);
  root.append(column);
  // A cut-off may end the streak, and with it the last chance of an attempt to count.
  const closing = attempts.overnight?.daily?.day ?? day;
  if (isOpen(closing)) every(1000, signal, () => isOpen(closing) || redraw());

  let scores = await scoresPanel(daily, signal);
  left.append(scores);
  const ask = () => client.scoring.getDaily({ date: day.date }, { signal, retryForMs: Infinity });
  const isComplete = (/** @type {GetDailyResponse} */ answer) => isSettled(answer, attempts);
  for await (const latest of isComplete(daily) ? [] : askUntil(ask, isComplete, { signal })) {
    const before = daily;
    daily = latest;
    if (daily.par === before.par && daily.result?.gameId === before.result?.gameId) continue;
    fill(summary, daySummary(daily, attempts, link));
    const stale = scores;
    scores = await scoresPanel(daily, signal);
    stale.replaceWith(scores);
  }
  const comparison = await comparisonWithPar(daily, attempts, signal);
  if (comparison) column.append(comparison);
}

/**
 * @param {GetDailyResponse} daily
 * @param {AbortSignal} signal
 */
async function scoresPanel({ day, spread, par, result }, signal) {
  const board = await dailyBoard(day?.date ?? "", BOARD_SIZE, signal, {
    action: compareColumn(result?.gameId),
  });
  const own = result?.counted ? result.points : undefined;
  return panel(say(TEXT.scores), spread.length > 0 && scoreChart(spread, par, own), board);
}

/**
 * @param {GetDailyResponse} daily
 * @param {Attempts} attempts
 * @param {AbortSignal} signal
 */
function comparisonWithPar({ parGameId, result }, { practice }, signal) {
  const first = result?.ending === Ending.FINISHED ? result.gameId : undefined;
  if (!parGameId || !(first || practice)) return undefined;
  return comparisonPanel(parGameId, { first, practice: practice?.gameId }, signal);
}
