// Tells the player, on any screen, of a shared game that this browser has not opened, of one that started
// without them, and of a rematch.

/** @import { Notification } from "../sdk.js" */
import { client } from "../api/client.js";
import { onNotifications } from "../api/notifications.js";
import { currentPlayer, onPlayerChange, tagOf } from "../api/saved-players.js";
import { h, topDialog } from "../browser/dom.js";
import { loadList, onChangedElsewhere, saveList } from "../browser/storage.js";
import { msg, say } from "../language/messages.js";
import { addressedGame, go } from "../router.js";
import { Mode, NotificationKind, Phase } from "../sdk.js";
import { markShown } from "../table/last-shown.js";
import { button } from "./button.js";
import { announce } from "./notice.js";
import { noteRematchOffer } from "./rematch.js";
import { DECLINE, rematchOffer } from "./rematch-offer.js";
import { LEFT_OUT, TAKE_A_SEAT } from "./watching.js";

const TEXT = {
  toTable: msg("Go to the table"),
  dismiss: msg("Not now"),
};
const ANSWERS_KEPT = 50;

const list = h("div", { class: "offers" });
/** @type {Map<string, AbortController>} By key: the id of the game on offer, or its `leftOutKey`. */
const shown = new Map();

export function showOffers() {
  // An open dialog makes everything outside it inert.
  const place = () => {
    const parent = topDialog() ?? document.body;
    if (list.parentElement !== parent) parent.append(list);
  };
  new MutationObserver(place).observe(document.body, { childList: true });
  place();
  onNotifications((notifications) => {
    answerByVisiting();
    for (const notification of notifications) consider(notification);
  });
  onPlayerChange(withdrawOffers);
  onChangedElsewhere("answered-offers", () => withdraw(isAnswered));
  addEventListener("hashchange", answerByVisiting);
}

export function withdrawOffers() {
  withdraw(() => true);
}

/** @param {Notification} notification */
function consider(notification) {
  const { kind, game, outdated, message, rematchOfGameId } = notification;
  if (!game) return;
  const [{ gameId }, isRematch] = [game, kind === NotificationKind.REMATCH_OFFERED];
  if (isRematch) noteRematchOffer(rematchOfGameId, gameId);
  if (game.outcome || game.seat !== undefined) withdraw((each) => each === leftOutKey(gameId));
  const key = kind === NotificationKind.LEFT_OUT ? leftOutKey(gameId) : gameId;
  if (game.outcome || outdated || shown.has(key) || isAnswered(key)) return;
  const settle = () => answer(key);
  if (kind === NotificationKind.LEFT_OUT) offerSeat(gameId, settle);
  else if (isRematch) offer(gameId, message, (signal) => rematchOffer(notification, settle, signal));
  else if (game.mode === Mode.ONLINE && game.phase !== Phase.LOBBY) {
    // People take a seat in a waiting room themselves. A page that was closed when the operator gave one hears
    // only of the turn that waits.
    const toTable = button(say(TEXT.toTable), `#/game/${gameId}`, { kind: "primary" });
    offer(gameId, message, () => [
      h("p", { class: "wrapping" }, message),
      h("div", { class: "actions" }, button(say(TEXT.dismiss), settle), toTable),
    ]);
  }
}

/**
 * @param {string} gameId Of a game that started without the player. Its own screen makes the same offer.
 * @param {() => void} settle
 */
function offerSeat(gameId, settle) {
  if (addressedGame() === gameId) return settle();
  const sit = async () => {
    await client.table.joinGame({ table: { case: "gameId", value: gameId } });
    markShown(gameId);
    go(`#/game/${gameId}`);
  };
  offer(leftOutKey(gameId), say(LEFT_OUT), () => [
    h("p", {}, say(LEFT_OUT)),
    h(
      "div",
      { class: "actions" },
      button(say(DECLINE), settle),
      button(say(TAKE_A_SEAT), sit, { kind: "primary" }),
    ),
  ]);
}

/** @param {string} gameId Has been visited as a waiting room, which does not answer this offer. */
function leftOutKey(gameId) {
  return `${gameId}/left-out`;
}

/**
 * @param {string} key
 * @param {string} text
 * @param {(signal: AbortSignal) => HTMLElement[]} content The signal aborts when the offer is withdrawn.
 */
function offer(key, text, content) {
  const showing = new AbortController();
  const element = h("section", { class: "offer panel", "aria-label": text }, content(showing.signal));
  showing.signal.addEventListener("abort", () => element.remove());
  shown.set(key, showing);
  list.append(element);
  announce(text);
}

function answerByVisiting() {
  const gameId = addressedGame();
  if (!gameId) return;
  if (!isAnswered(gameId)) answer(gameId);
  if (shown.has(leftOutKey(gameId))) answer(leftOutKey(gameId));
}

/** @param {string} key Is offered in no tab again. */
function answer(key) {
  saveList("answered-offers", [entryFor(key), ...loadList("answered-offers")].slice(0, ANSWERS_KEPT));
  withdraw(isAnswered);
}

/** @param {string} key */
function isAnswered(key) {
  return loadList("answered-offers").includes(entryFor(key));
}

/** @param {string} key */
function entryFor(key) {
  return `${key}/${tagOf(currentPlayer()?.playerId ?? "")}`;
}

/** @param {(key: string) => boolean} isOver */
function withdraw(isOver) {
  for (const key of [...shown.keys()].filter(isOver)) {
    shown.get(key)?.abort();
    shown.delete(key);
  }
}
