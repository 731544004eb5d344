// Animates a game's updates on the table, one after another, at a pace that people can follow.

/** @import { CardPlayed, GameView, Update } from "../sdk.js" */
/** @import { Feed } from "../api/feed.js" */
/** @import { Mood } from "../art/characters.js" */
import { isHeavyLoss } from "../api/scoring.js";
import { isPerson, turnTime } from "../api/view.js";
import { moodOnTaking } from "../art/characters.js";
import { closeDialogs } from "../components/dialog.js";
import { announce, notice } from "../components/notice.js";
import { msg, say } from "../language/messages.js";
import { go } from "../router.js";
import { create, Mover, PassDirection, TurnSchema } from "../sdk.js";
import { markShown } from "./last-shown.js";
import { Pace } from "./pace.js";
import { openDealResult, recap } from "./scores/deal-result.js";
import { openGameResult } from "./scores/game-result.js";
import { practiceNotice } from "./scores/practice.js";
import { HAND_SIZE } from "./seats/seat.js";
import { announcementFor, noticeFor, trickTaken } from "./status/narration.js";
import { FLIGHT, Table } from "./table.js";

const TEXT = {
  resumed: msg("Your game is as you left it."),
  caughtUp: msg("Caught up with the game."),
  broken: msg("Hearts are broken!"),
  noPass: msg("No cards are passed in this deal."),
};
/** In milliseconds at normal speed. */
const DURATIONS = { dealtCard: 45, botThinking: 260, trick: 850, sweep: 380, reading: 1500, noPass: 900 };
const RECAP_TIME = 8000;

export class Animator {
  #feed;
  #view;
  #signal;
  #pace;
  #root;
  #table;
  /** Ends the table that is on show. */
  #seating = new AbortController();
  /** @type {HTMLElement | undefined} */
  #recap;

  /**
   * @param {HTMLElement} root
   * @param {Feed} feed
   * @param {GameView} view Where to begin.
   * @param {AbortSignal} signal
   */
  constructor(root, feed, view, signal) {
    this.#feed = feed;
    this.#view = view;
    this.#signal = signal;
    this.#pace = new Pace(feed, signal);
    this.#root = root;
    this.#table = this.#newTable();
    signal.addEventListener("abort", () => this.#seating.abort());
  }

  async run() {
    await this.#begin();
    while (!this.#view.outcome) {
      const { view, update } = await this.#feed.next();
      const before = this.#view;
      this.#view = view;
      if (view.deal?.number !== before.deal?.number) this.#pace.isHurrying = false;
      if (view.seat !== before.seat) this.#reseat();
      if (update) await this.#animate(before, update);
      else notice(say(TEXT.caughtUp));
      this.#signal.throwIfAborted();
      this.#table.show({ view });
    }
    await this.#end();
  }

  #newTable() {
    this.#signal.throwIfAborted();
    this.#seating.abort();
    this.#seating = new AbortController();
    return new Table(this.#root, this.#feed, this.#view, this.#pace, this.#seating.signal);
  }

  /** The viewer has taken a seat or lost one, so everything lies elsewhere. */
  #reseat() {
    closeDialogs();
    this.#pace.isHurrying = false;
    this.#table = this.#newTable();
    this.#root.focus({ preventScroll: true });
  }

  async #begin() {
    const view = this.#view;
    const wasShown = markShown(view.gameId);
    this.#table.show({ view });
    if (wasShown || !view.deal || view.outcome) return;
    const isAtOrigin = view.origin && view.deal.tricks.length < Math.max(view.origin.trick, 1);
    if (view.origin && isAtOrigin && view.seat !== undefined) notice(practiceNotice(view.origin));
    else if (view.turn?.number === 0) await this.#deal();
    else if (isPerson(view, view.seat)) notice(say(TEXT.resumed));
  }

  async #end() {
    const { daily, seat } = this.#view;
    this.#recap?.remove();
    closeDialogs();
    if (daily && seat !== undefined) go(`#/daily/${daily.day?.date}`, { replace: true });
    else await openGameResult(this.#view, this.#signal);
  }

  /**
   * @param {GameView} before
   * @param {Update} update
   */
  async #animate(before, update) {
    const { event } = update;
    if (event.case === "cardPlayed" && event.value.mover !== Mover.PERSON)
      await this.#pace.pause(DURATIONS.botThinking);
    const [announcement, message] = [
      announcementFor(this.#view, update),
      noticeFor(before, this.#view, update),
    ];
    if (announcement) announce(announcement);
    if (message) notice(message);
    switch (event.case) {
      case "dealStarted":
        return this.#deal();
      case "passesExchanged":
        return this.#exchange();
      case "cardPlayed":
        return this.#play(before, event.value);
      case "dealEnded":
        return this.#score();
    }
  }

  async #deal() {
    const [view, table, pace] = [this.#view, this.#table, this.#pace];
    const hasNoPass = view.rules?.passing && view.deal?.direction === PassDirection.NONE;
    table.show(hasNoPass ? { view: withoutTurn(view), caption: say(TEXT.noPass) } : { view });
    const deck = table.playArea.element.getBoundingClientRect();
    const [flight, interval] = [pace.motion(FLIGHT), pace.motion(DURATIONS.dealtCard)];
    for (const seat of table.seats) seat.deal(deck, flight, interval);
    for (const [index, card] of (view.hand?.cards ?? []).entries()) {
      table.hand.flyFrom(card, deck, flight, 1 + index * interval);
    }
    await pace.pause(HAND_SIZE * DURATIONS.dealtCard + (hasNoPass ? DURATIONS.noPass : 0));
  }

  async #exchange() {
    const [view, table, pace] = [this.#view, this.#table, this.#pace];
    if (view.deal?.passToSeat === undefined) return;
    this.#recap?.remove();
    await pace.pause(FLIGHT);
    table.playArea.sweepTo(table.rectOf(view.deal.passToSeat), pace.motion(DURATIONS.sweep));
    await pace.pause(DURATIONS.sweep);
    table.show({ view: withoutTurn(view), isReceiving: true, caption: "" });
    await pace.pause(DURATIONS.reading);
    table.show({ view });
    await pace.pause(FLIGHT);
  }

  /**
   * @param {GameView} before
   * @param {CardPlayed} played
   */
  async #play(before, { trick, heartsBroken }) {
    const [view, table, pace] = [this.#view, this.#table, this.#pace];
    if (!before.deal) return;
    // Without a pass the next deal's first card comes at once, too soon for a moon to have been seen.
    if (view.scores.at(-1)?.moonSeat === undefined) this.#recap?.remove();
    if (heartsBroken && !before.deal.heartsBroken) table.showBanner(say(TEXT.broken));
    if (trick?.winner === undefined) {
      table.show({ view });
      return pace.pause(FLIGHT);
    }
    // The view has already cleared the trick away, so it is put back for everyone to see.
    const full = { ...withoutTurn(view), deal: { ...before.deal, currentTrick: trick, heartsBroken } };
    table.show({
      view: full,
      caption: trickTaken(view, trick),
      moods: moodsAfter(view, trick.winner, trick.points),
    });
    await pace.pause(FLIGHT + DURATIONS.trick);
    table.playArea.sweepTo(table.rectOf(trick.winner), pace.motion(DURATIONS.sweep));
    await pace.pause(DURATIONS.sweep);
  }

  async #score() {
    const view = this.#view;
    const isLast = Boolean(this.#feed.latest.outcome);
    this.#table.show({ view });
    if (isLast) return openDealResult(view, true);
    if (isPerson(view, view.seat) && turnTime(this.#feed.latest) === 0) return this.#awaitReading();
    const shown = recap(view);
    this.#recap = shown;
    this.#table.felt.append(shown);
    setTimeout(() => shown.remove(), this.#pace.timeForScores(RECAP_TIME));
    await this.#pace.pause(DURATIONS.reading);
  }

  /** With no clock the scores wait to be dismissed, unless a late arrival starts one or the seat is lost. */
  async #awaitReading() {
    const [feed, reading] = [this.#feed, new AbortController()];
    const mayWait = () => isPerson(feed.latest, feed.latest.seat) && turnTime(feed.latest) === 0;
    feed.onUpdates(() => mayWait() || closeDialogs(), reading.signal);
    await openDealResult(this.#view, false);
    reading.abort();
  }
}

/**
 * The view with nobody on turn, for while something else is being shown.
 * @param {GameView} view
 * @returns {GameView}
 */
function withoutTurn(view) {
  return { ...view, turn: create(TurnSchema, { number: view.turn?.number }) };
}

/**
 * Whoever takes points looks worried, and the others enjoy a heavy loss.
 * @param {GameView} view
 * @param {number} winner
 * @param {number} points
 * @returns {Record<number, Mood>}
 */
function moodsAfter(view, winner, points) {
  const others = isHeavyLoss(view, points) ? "happy" : "calm";
  return { 0: others, 1: others, 2: others, 3: others, [winner]: moodOnTaking(points) };
}
