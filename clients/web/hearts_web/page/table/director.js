// Plays a game's updates out on the table, one after another, at a pace that people can follow.

/** @import { CardPlayed, GameView, Update } from "#api" */
/** @import { Feed } from "../api/feed.js" */
/** @import { Mood } from "./seat.js" */
import { isPerson, turnTime } from "../api/view.js";
import { announce, notice } from "../components/notice.js";
import { say } from "../language.js";
import { go } from "../router.js";
import { openEnding } from "./ending.js";
import { commentary, tidings, trickTaken } from "./narration.js";
import { closeDeal, recap } from "./occasions.js";
import { FLIGHT, Table } from "./table.js";
import { Tempo } from "./tempo.js";

const WORDS = {
  resumed: { en: "Your game is as you left it.", tr: "Oyunun kaldığı yerden sürüyor." },
  caughtUp: { en: "Caught up with the game.", tr: "Oyuna yetiştin." },
  broken: { en: "Hearts are broken!", tr: "Kupa açıldı!" },
  noPass: { en: "No cards are passed in this deal.", tr: "Bu dağıtımda kart geçilmez." },
};
/** In milliseconds at normal speed. */
const BEATS = { dealtCard: 45, thought: 260, trick: 850, sweep: 380, gift: 1500, noPass: 900 };
const RECAP_TIME = 5000;

/** @type {string | undefined} The game last shown, which a switch of language shows again. */
let familiarGame;

export class Director {
  #feed;
  #view;
  #signal;
  #tempo;
  #table;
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
    this.#tempo = new Tempo(feed, signal);
    this.#table = new Table(root, feed, view, this.#tempo, signal);
  }

  async run() {
    await this.#begin();
    while (!this.#view.outcome) {
      const { view, update } = await this.#feed.next();
      const before = this.#view;
      this.#view = view;
      if (view.deal?.number !== before.deal?.number) this.#tempo.isHurrying = false;
      if (update) await this.#perform(before, update);
      else notice(say(WORDS.caughtUp));
      this.#signal.throwIfAborted();
      this.#table.show({ view });
    }
    this.#end();
  }

  async #begin() {
    const view = this.#view;
    const isFamiliar = familiarGame === view.gameId;
    familiarGame = view.gameId;
    this.#table.show({ view });
    if (isFamiliar || !view.deal || view.outcome) return;
    if (view.turn?.number === 0) await this.#deal();
    else if (view.seat !== undefined) notice(say(WORDS.resumed));
  }

  #end() {
    const { daily, seat } = this.#view;
    this.#recap?.remove();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    if (daily && seat !== undefined) go(`#/daily/${daily.day?.date}`, { replace: true });
    else openEnding(this.#view, this.#signal);
  }

  /**
   * @param {GameView} before
   * @param {Update} update
   */
  async #perform(before, update) {
    const played = update.cardPlayed;
    if (played && played.mover !== "MOVER_PERSON") await this.#tempo.pause(BEATS.thought);
    const [comment, news] = [commentary(this.#view, update), tidings(before, this.#view, update)];
    if (comment) announce(comment);
    if (news) notice(news);
    if (update.dealStarted) await this.#deal();
    else if (update.passesExchanged) await this.#exchange();
    else if (played) await this.#play(before, played);
    else if (update.dealEnded) await this.#score();
  }

  async #deal() {
    const [view, table, tempo] = [this.#view, this.#table, this.#tempo];
    const hasNoPass = view.rules?.passing && view.deal?.direction === "PASS_DIRECTION_NONE";
    table.show(hasNoPass ? { view: atRest(view), caption: say(WORDS.noPass) } : { view });
    const deck = table.middle.element.getBoundingClientRect();
    const [flight, interval] = [tempo.motion(FLIGHT), tempo.motion(BEATS.dealtCard)];
    for (const seat of table.seats) seat.deal(deck, flight, interval);
    for (const [index, card] of (view.hand?.cards ?? []).entries()) {
      table.hand.welcome(card, deck, flight, 1 + index * interval);
    }
    await tempo.pause(13 * BEATS.dealtCard + (hasNoPass ? BEATS.noPass : 0));
  }

  async #exchange() {
    const [view, table, tempo] = [this.#view, this.#table, this.#tempo];
    if (view.deal?.passToSeat === undefined) return;
    this.#recap?.remove();
    await tempo.pause(FLIGHT);
    table.middle.sweepTo(table.spotOf(view.deal.passToSeat), tempo.motion(BEATS.sweep));
    await tempo.pause(BEATS.sweep);
    table.show({ view: atRest(view), isReceiving: true, caption: "" });
    await tempo.pause(BEATS.gift);
    const gifts = view.deal.receivedCards.map((card) => ({ card, spot: table.middle.spotOf(card) }));
    table.show({ view });
    for (const { card, spot } of gifts) if (spot) table.hand.welcome(card, spot, tempo.motion(FLIGHT));
    await tempo.pause(FLIGHT);
  }

  /**
   * @param {GameView} before
   * @param {CardPlayed} played
   */
  async #play(before, { trick, heartsBroken }) {
    const [view, table, tempo] = [this.#view, this.#table, this.#tempo];
    if (!before.deal) return;
    // Without a pass the next deal's first card comes at once, too soon for a moon to have been seen.
    if (view.scores.at(-1)?.moonSeat === undefined) this.#recap?.remove();
    if (heartsBroken && !before.deal.heartsBroken) table.proclaim(say(WORDS.broken));
    if (trick?.winner === undefined) {
      table.show({ view });
      return tempo.pause(FLIGHT);
    }
    // The view has already cleared the trick away, so it is put back for everyone to see.
    const full = { ...atRest(view), deal: { ...before.deal, currentTrick: trick, heartsBroken } };
    table.show({
      view: full,
      caption: trickTaken(view, trick),
      moods: moodsAfter(trick.winner, trick.points),
    });
    await tempo.pause(FLIGHT + BEATS.trick);
    table.middle.sweepTo(table.spotOf(trick.winner), tempo.motion(BEATS.sweep));
    await tempo.pause(BEATS.sweep);
  }

  async #score() {
    const view = this.#view;
    const isLast = Boolean(this.#feed.latest.outcome);
    this.#table.show({ view });
    if (isLast || (isPerson(view, view.seat) && turnTime(view) === 0)) return closeDeal(view, isLast);
    const shown = recap(view);
    this.#recap = shown;
    this.#table.felt.append(shown);
    setTimeout(() => shown.remove(), RECAP_TIME);
    await this.#tempo.pause(BEATS.gift);
  }
}

/**
 * The view with nobody on turn, for while something else is being shown.
 * @param {GameView} view
 * @returns {GameView}
 */
function atRest(view) {
  return { ...view, turn: { number: view.turn?.number ?? 0, seats: [] } };
}

/**
 * The taker of points frets, and the others enjoy a trick that holds the queen.
 * @param {number} winner
 * @param {number} points
 * @returns {Record<number, Mood>}
 */
function moodsAfter(winner, points) {
  const others = points > 4 ? "happy" : "calm";
  return { 0: others, 1: others, 2: others, 3: others, [winner]: points > 0 ? "worried" : "calm" };
}
