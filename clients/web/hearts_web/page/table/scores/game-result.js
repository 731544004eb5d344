// The result of the game: who won, and what to do next.

/** @import { GameView } from "../../sdk.js" */
/** @import { Message } from "../../language/messages.js" */
/** @import { SeatMessage } from "../status/narration.js" */
import { client } from "../../api/client.js";
import { serverOptions } from "../../api/server-options.js";
import { wasEndedByClosing } from "../../api/tournaments.js";
import { isDuplicate, isPractice, tiedSeats } from "../../api/view.js";
import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { inTwoColumns, openDialog } from "../../components/dialog.js";
import { REMATCH } from "../../components/invitees.js";
import { joinRematch } from "../../components/rematch.js";
import { giveWayToOffer } from "../../components/rematch-offer.js";
import { reportButton } from "../../components/report.js";
import { HOME } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";
import { characterAt, points } from "../../language/names.js";
import { go } from "../../router.js";
import { Ending, Level, Mode } from "../../sdk.js";
import { isTaught, setTaught } from "../controls/teach.js";
import { resultCourse } from "../course/result-course.js";
import { about, tieText } from "../status/narration.js";
import { confetti } from "./deal-result.js";
import { openPracticeResult } from "./practice.js";
import { standings } from "./standings.js";
import { openTournamentResult } from "./tournament.js";

/** @type {SeatMessage} */
const WINS = [msg("You win!"), msg("{name} wins!")];
/** @type {SeatMessage} */
const SEAT_WINS = [msg("The bot in your seat wins."), msg("The bot in {name}'s seat wins.")];
const TEXT = {
  over: msg("Game over"),
  lowest: msg("Lowest total: {points}"),
  yours: msg("Your total: {points}"),
  practiceWon: msg("Well practised!"),
  lessonOver: msg("You have played a whole deal!"),
  lesson: msg(
    "In a real game, deals go on until someone has 100 points, and the lowest total wins. Whoever takes all 26 points of a deal “shoots the moon”: they score 0, and everyone else 26.",
  ),
  realGame: msg("Play a real game"),
  byProgram: msg("A practice game: with a program's moves it never counts as a win."),
  practice: msg("A practice game: with hints it never counts as a win."),
  leavers: msg("Whoever left ranks last."),
  neverStarted: msg("The table was closed before its game began."),
  abandoned: msg("The game was abandoned: all its people left."),
  closed: msg("The tournament closed before this deal was finished."),
  aborted: msg("The server's operator ended the game."),
  again: msg("Play again"),
  replay: msg("Replay"),
};

/**
 * @param {GameView} view Of a game that has ended.
 * @param {AbortSignal} signal
 */
export async function openGameResult(view, signal) {
  if (view.tournament && view.seat !== undefined) return openTournamentResult(view.tournament, signal);
  const isOwnTry = view.seat !== undefined && view.outcome?.ending === Ending.FINISHED;
  if (view.origin && isOwnTry) return openPracticeResult(view, view.origin, signal);
  const mayPlayAgain = view.mode !== Mode.ONLINE || (await serverOptions()).playerTables;
  signal.throwIfAborted();
  const hasLeavers = view.outcome?.ending === Ending.FINISHED && leavers(view).length > 0;
  const notes = [practiceNote(view), hasLeavers && say(TEXT.leavers)].filter(Boolean).join(" ");
  const again = button(...nextGame(view, signal), { kind: "primary" });
  again.autofocus = true;
  const showing = new AbortController();
  const hasCourse = view.scores.length > 0 && !view.lesson && !isDuplicate(view) && !view.origin;
  const dialog = openDialog(
    say(TEXT.over),
    h("div", { class: "result" }, verdict(view), view.scores.length > 0 && standings(view)),
    notes !== "" && h("p", { class: "soft" }, notes),
    h(
      "div",
      { class: "actions" },
      exits(view),
      view.seat !== undefined && view.deal && mayPlayAgain && again,
    ),
    hasCourse && resultCourse(view, showing.signal),
  );
  dialog.addEventListener("close", () => showing.abort());
  giveWayToOffer(dialog, again, view.gameId);
  if (view.deal) dialog.querySelector("h2")?.after(reportButton(() => view, { kind: "round" }));
  if (view.scores.length > 0) inTwoColumns(dialog);
  if (hasLowestTotal(view) && !practiceNote(view)) dialog.append(confetti());
}

/**
 * Why the game cannot be the player's win; empty if it can.
 * @param {GameView} view
 */
function practiceNote(view) {
  if (view.seat === undefined || view.origin) return "";
  if (view.lesson) return say(TEXT.lesson);
  if (isPractice(view)) return say(TEXT.practice);
  return view.occupants[view.seat].byProgram ? say(TEXT.byProgram) : "";
}

/** @param {GameView} view */
function hasLowestTotal(view) {
  const winner = view.outcome?.winner;
  return winner !== undefined && winner === view.seat && !leavers(view).includes(winner);
}

/** @param {GameView} view */
function leavers(view) {
  return view.outcome?.leaverSeats ?? [];
}

/** @param {GameView} view */
function verdict(view) {
  const { winner, ending } = view.outcome ?? {};
  // A lesson has no loser, and may end in a tie.
  if (view.lesson && view.seat !== undefined && ending === Ending.FINISHED)
    return banner(view, view.seat, say(TEXT.lessonOver), TEXT.yours);
  const tied = tiedSeats(view);
  if (tied.length > 0)
    return banner(view, tied.find((seat) => seat === view.seat) ?? tied[0], tieText(view), TEXT.lowest);
  if (winner === undefined) {
    const abandoned = wasEndedByClosing(view.tournament, view.updateTime) ? TEXT.closed : TEXT.abandoned;
    const cutShort = ending === Ending.ABORTED ? TEXT.aborted : abandoned;
    return ending !== Ending.FINISHED && h("p", {}, say(view.deal ? cutShort : TEXT.neverStarted));
  }
  if (hasLowestTotal(view) && practiceNote(view))
    return banner(view, winner, say(TEXT.practiceWon), TEXT.lowest);
  const wins = about(view, winner, leavers(view).includes(winner) ? SEAT_WINS : WINS);
  return banner(view, winner, wins, TEXT.lowest);
}

/**
 * @param {GameView} view
 * @param {number} seat
 * @param {string} headline
 * @param {Message} total Has a place for the seat's {points}.
 */
function banner(view, seat, headline, total) {
  return h(
    "div",
    { class: "winner-banner", "data-seat": seat },
    h("div", { class: "avatar" }, portrait(characterAt(view, seat), "happy")),
    h("h3", {}, headline),
    h("p", {}, say(total, { points: points(view.totals[seat] ?? 0) })),
  );
}

/** @param {GameView} view */
function exits({ gameId, scores }) {
  return [button(say(HOME), "#/"), scores.length > 0 && button(say(TEXT.replay), `#/replay/${gameId}`)];
}

/**
 * @param {GameView} view
 * @param {AbortSignal} signal
 * @returns {[label: string, action: () => Promise<unknown>]}
 */
function nextGame({ gameId, mode, lesson }, signal) {
  if (mode === Mode.ONLINE) return [say(REMATCH), () => joinRematch(gameId)];
  const playRealGame = async () => {
    const { game } = await client.table.createGame({ level: Level.EASY }, { signal });
    go(`#/game/${game?.gameId}`, { replace: true });
  };
  const playAgain = async () => {
    const { game } = await client.table.rematch({ gameId }, { signal });
    if (game && isTaught(gameId)) setTaught(game.gameId, true);
    go(`#/game/${game?.gameId}`, { replace: true });
  };
  return lesson ? [say(TEXT.realGame), playRealGame] : [say(TEXT.again), playAgain];
}
