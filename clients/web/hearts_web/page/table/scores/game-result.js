// The result of the game: who won, and what to do next.

/** @import { GameView } from "#api" */
/** @import { Persons } from "../status/narration.js" */
import { command } from "../../api/calls.js";
import { isPractice } from "../../api/view.js";
import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { openDialog } from "../../components/dialog.js";
import { HOME } from "../../components/top-bar.js";
import { say } from "../../language/messages.js";
import { characterAt, points } from "../../language/names.js";
import { go } from "../../router.js";
import { isTaught, setTaught } from "../controls/teach.js";
import { about } from "../status/narration.js";
import { confetti } from "./deal-result.js";
import { standings } from "./standings.js";

/** @type {Persons} */
const WINS = [
  { en: "You win!", tr: "Kazandın!" },
  { en: "{name} wins!", tr: "{name} kazandı!" },
];
/** @type {Persons} */
const SEAT_WINS = [
  { en: "The bot in your seat wins.", tr: "Yerine oynayan bot kazandı." },
  { en: "The bot in {name}'s seat wins.", tr: "{name} yerine oynayan bot kazandı." },
];
const WORDS = {
  over: { en: "Game over", tr: "Oyun bitti" },
  lowest: { en: "Lowest total: {points}", tr: "En düşük toplam: {points}" },
  practice: {
    en: "A practice game: with hints it never counts as a win.",
    tr: "Alıştırma oyunu: ipucuyla galibiyet sayılmaz.",
  },
  leavers: { en: "Whoever left ranks last.", tr: "Ayrılanlar sonuncu sayılır." },
  neverStarted: { en: "The table was closed before its game began.", tr: "Masa, oyun başlamadan kapandı." },
  abandoned: {
    en: "The game was abandoned: all its people left.",
    tr: "Herkes ayrıldığı için oyun yarıda kaldı.",
  },
  aborted: { en: "The server's operator ended the game.", tr: "Oyunu sunucunun yöneticisi bitirdi." },
  again: { en: "Play again", tr: "Yeniden oyna" },
  rematch: { en: "Rematch", tr: "Rövanş" },
  replay: { en: "Replay", tr: "Tekrar izle" },
};

/**
 * @param {GameView} view Of a game that has ended.
 * @param {AbortSignal} signal
 */
export function openGameResult(view, signal) {
  const winner = view.outcome?.winner;
  const hasLeavers = winner !== undefined && leavers(view).length > 0;
  const notes = [isPractice(view) && say(WORDS.practice), hasLeavers && say(WORDS.leavers)]
    .filter(Boolean)
    .join(" ");
  const dialog = openDialog(
    say(WORDS.over),
    h("div", { class: "result" }, verdict(view), view.scores.length > 0 && standings(view)),
    notes !== "" && h("p", { class: "soft" }, notes),
    h("div", { class: "actions" }, actions(view, signal)),
  );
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
    const cutShort = ending === "ENDING_ABORTED" ? WORDS.aborted : WORDS.abandoned;
    return ending !== "ENDING_FINISHED" && h("p", {}, say(view.deal ? cutShort : WORDS.neverStarted));
  }
  return h(
    "div",
    { class: "winner-banner", "data-seat": winner },
    h("div", { class: "avatar" }, portrait(characterAt(view, winner), "happy")),
    h("h3", {}, about(view, winner, leavers(view).includes(winner) ? SEAT_WINS : WINS)),
    h("p", {}, say(WORDS.lowest, { points: points(view.totals[winner] ?? 0) })),
  );
}

/**
 * @param {GameView} view
 * @param {AbortSignal} signal
 */
function actions({ gameId, seat, mode, deal, scores }, signal) {
  const playAgain = async () => {
    const { game } = await command("TableService/Rematch", { gameId }, { signal });
    if (game && isTaught(gameId)) setTaught(game.gameId, true);
    go(`#/game/${game?.gameId}`, { replace: true });
  };
  const again = button(say(mode === "MODE_ONLINE" ? WORDS.rematch : WORDS.again), playAgain, {
    kind: "primary",
  });
  again.autofocus = true;
  return [
    button(say(HOME), "#/"),
    scores.length > 0 && button(say(WORDS.replay), `#/replay/${gameId}`),
    seat !== undefined && deal && again,
  ];
}
