// The result of the game: who won, and what to do next.

/** @import { GameView } from "#api" */
/** @import { SeatMessage } from "../status/narration.js" */
import { command } from "../../api/calls.js";
import { serverOptions } from "../../api/server-options.js";
import { isPractice } from "../../api/view.js";
import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { openDialog } from "../../components/dialog.js";
import { reportButton } from "../../components/report.js";
import { HOME } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";
import { characterAt, points } from "../../language/names.js";
import { go } from "../../router.js";
import { isTaught, setTaught } from "../controls/teach.js";
import { about } from "../status/narration.js";
import { confetti } from "./deal-result.js";
import { standings } from "./standings.js";

/** @type {SeatMessage} */
const WINS = [msg("You win!"), msg("{name} wins!")];
/** @type {SeatMessage} */
const SEAT_WINS = [msg("The bot in your seat wins."), msg("The bot in {name}'s seat wins.")];
const TEXT = {
  over: msg("Game over"),
  lowest: msg("Lowest total: {points}"),
  practice: msg("A practice game: with hints it never counts as a win."),
  leavers: msg("Whoever left ranks last."),
  neverStarted: msg("The table was closed before its game began."),
  abandoned: msg("The game was abandoned: all its people left."),
  aborted: msg("The server's operator ended the game."),
  again: msg("Play again"),
  rematch: msg("Rematch"),
  replay: msg("Replay"),
};

/**
 * @param {GameView} view Of a game that has ended.
 * @param {AbortSignal} signal
 */
export async function openGameResult(view, signal) {
  const mayPlayAgain = view.mode !== "MODE_ONLINE" || (await serverOptions()).playerTables;
  signal.throwIfAborted();
  const winner = view.outcome?.winner;
  const hasLeavers = winner !== undefined && leavers(view).length > 0;
  const notes = [isPractice(view) && say(TEXT.practice), hasLeavers && say(TEXT.leavers)]
    .filter(Boolean)
    .join(" ");
  const dialog = openDialog(
    say(TEXT.over),
    h("div", { class: "result" }, verdict(view), view.scores.length > 0 && standings(view)),
    notes !== "" && h("p", { class: "soft" }, notes),
    h("div", { class: "actions" }, actions(view, mayPlayAgain, signal)),
  );
  if (view.deal) dialog.querySelector("h2")?.after(reportButton(() => view, { kind: "round" }));
  dialog.classList.toggle("two-columns", view.scores.length > 0);
  if (winner !== undefined && winner === view.seat && !leavers(view).includes(winner))
    dialog.append(confetti());
}

/** @param {GameView} view */
function leavers(view) {
  return view.outcome?.leaverSeats ?? [];
}

/** @param {GameView} view */
function verdict(view) {
  const { winner, ending } = view.outcome ?? {};
  if (winner === undefined) {
    const cutShort = ending === "ENDING_ABORTED" ? TEXT.aborted : TEXT.abandoned;
    return ending !== "ENDING_FINISHED" && h("p", {}, say(view.deal ? cutShort : TEXT.neverStarted));
  }
  return h(
    "div",
    { class: "winner-banner", "data-seat": winner },
    h("div", { class: "avatar" }, portrait(characterAt(view, winner), "happy")),
    h("h3", {}, about(view, winner, leavers(view).includes(winner) ? SEAT_WINS : WINS)),
    h("p", {}, say(TEXT.lowest, { points: points(view.totals[winner] ?? 0) })),
  );
}

/**
 * @param {GameView} view
 * @param {boolean} mayPlayAgain
 * @param {AbortSignal} signal
 */
function actions({ gameId, seat, mode, deal, scores }, mayPlayAgain, signal) {
  const playAgain = async () => {
    const { game } = await command("TableService/Rematch", { gameId }, { signal });
    if (game && isTaught(gameId)) setTaught(game.gameId, true);
    go(`#/game/${game?.gameId}`, { replace: true });
  };
  const again = button(say(mode === "MODE_ONLINE" ? TEXT.rematch : TEXT.again), playAgain, {
    kind: "primary",
  });
  again.autofocus = true;
  return [
    button(say(HOME), "#/"),
    scores.length > 0 && button(say(TEXT.replay), `#/replay/${gameId}`),
    seat !== undefined && deal && mayPlayAgain && again,
  ];
}
