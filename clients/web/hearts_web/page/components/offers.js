// Tells the player, on any screen, of a shared game that this browser has not opened, and of a rematch.

/** @import { Notification } from "#api" */
import { onNotifications } from "../api/notifications.js";
import { currentPlayer, onPlayerChange, tagOf } from "../api/saved-players.js";
import { h, topDialog } from "../browser/dom.js";
import { loadList, onChangedElsewhere, saveList } from "../browser/storage.js";
import { msg, say } from "../language/messages.js";
import { button } from "./button.js";
import { announce } from "./notice.js";
import { noteRematchOffer } from "./rematch.js";
import { rematchOffer } from "./rematch-offer.js";

const TEXT = {
  toTable: msg("Go to the table"),
  dismiss: msg("Not now"),
};
const ANSWERS_KEPT = 50;

const list = h("div", { class: "offers" });
/** @type {Map<string, AbortController>} By the id of the game on offer. */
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
  const [{ gameId }, isRematch] = [game, kind === "NOTIFICATION_KIND_REMATCH_OFFERED"];
  if (isRematch) noteRematchOffer(rematchOfGameId, gameId);
  if (game.outcome || outdated || shown.has(gameId) || isAnswered(gameId)) return;
  const settle = () => answer(gameId);
  if (isRematch) offer(gameId, message, (signal) => rematchOffer(notification, settle, signal));
  else if (game.mode === "MODE_ONLINE" && game.phase !== "PHASE_LOBBY") {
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
 * @param {string} gameId
 * @param {string} text
 * @param {(signal: AbortSignal) => HTMLElement[]} content The signal aborts when the offer is withdrawn.
 */
function offer(gameId, text, content) {
  const showing = new AbortController();
  const element = h("section", { class: "offer panel", "aria-label": text }, content(showing.signal));
  showing.signal.addEventListener("abort", () => element.remove());
  shown.set(gameId, showing);
  list.append(element);
  announce(text);
}

function answerByVisiting() {
  const gameId = /^#\/game\/([^/?]+)/.exec(location.hash)?.[1];
  if (gameId && !isAnswered(gameId)) answer(gameId);
}

/** @param {string} gameId Is offered in no tab again. */
function answer(gameId) {
  saveList("answered-offers", [entryFor(gameId), ...loadList("answered-offers")].slice(0, ANSWERS_KEPT));
  withdraw(isAnswered);
}

/** @param {string} gameId */
function isAnswered(gameId) {
  return loadList("answered-offers").includes(entryFor(gameId));
}

/** @param {string} gameId */
function entryFor(gameId) {
  return `${gameId}/${tagOf(currentPlayer()?.playerId ?? "")}`;
}

/** @param {(gameId: string) => boolean} isOver */
function withdraw(isOver) {
  for (const gameId of [...shown.keys()].filter(isOver)) {
    shown.get(gameId)?.abort();
    shown.delete(gameId);
  }
}
