// The table on screen. It draws one scene at a time, and turns taps into moves.

/** @import { GameView } from "#api" */
/** @import { Feed } from "../api/feed.js" */
/** @import { Laid } from "./middle.js" */
/** @import { Mood } from "./seat.js" */
/** @import { Line } from "./talk.js" */
/** @import { Tempo } from "./tempo.js" */
import { isPerson } from "../api/view.js";
import { suitIcon } from "../art/cards.js";
import { announce } from "../components/notice.js";
import { panel } from "../components/panel.js";
import { fill, h } from "../dom.js";
import { listed, say } from "../language.js";
import { cardName, seatNames, teacherName } from "../terms.js";
import { every } from "../time.js";
import { Controls } from "./controls.js";
import { Hand } from "./hand.js";
import { heading } from "./heading.js";
import { listenForKeys, wantsFocusInHand } from "./keys.js";
import { LAST_TRICK, lastTrick } from "./last-trick.js";
import { Middle } from "./middle.js";
import { Moves } from "./moves.js";
import { Pass } from "./pass.js";
import { placeOf, playsIn } from "./places.js";
import { SCORE_SHEET, scoreSheet } from "./score-sheet.js";
import { Seat } from "./seat.js";
import { prompt, Talk } from "./talk.js";

const CAN_HURRY = {
  en: "All the points are out, so you can hurry on.",
  tr: "Bütün puanlar çıktı; istersen hızlanabilirsin.",
};
const PASS_IS_FULL = {
  en: "That would be four. Put one back first.",
  tr: "Dört kart olmaz. Önce birini geri koy.",
};
export const FLIGHT = 320;
const PROCLAMATION_TIME = 1800;
/** A tap this soon after a card was played is the second half of a double tap. */
const DOUBLE_TAP = 400;

/**
 * @typedef {object} Scene
 * @property {GameView} view
 * @property {string} [caption] In place of the prompt.
 * @property {boolean} [isReceiving] Whether the cards passed to the player lie in the middle.
 * @property {Record<number, Mood>} [moods] By seat.
 */

export class Table {
  #tempo;
  #signal;
  #moves;
  #controls;
  #pass;
  /** @type {Scene} */
  #scene;
  #talk = new Talk();
  #heading = h("div", { class: "heading" });
  #sides = h("aside", { class: "sides" });
  #drawn = { sides: "", call: "" };
  /** @type {{turn: number | undefined, text: string} | undefined} */
  #objection;
  #playedAt = Number.NEGATIVE_INFINITY;
  middle = new Middle();
  hand = new Hand((card, event) => this.#tryCard(card, event));

  /**
   * @param {HTMLElement} root
   * @param {Feed} feed
   * @param {GameView} view
   * @param {Tempo} tempo
   * @param {AbortSignal} signal
   */
  constructor(root, feed, view, tempo, signal) {
    this.#tempo = tempo;
    this.#signal = signal;
    this.#scene = { view };
    this.#moves = new Moves(feed, signal, () => this.show(this.#scene));
    this.#pass = new Pass(() => this.#moves.pass());
    const hurry = () => {
      tempo.isHurrying = true;
      this.show(this.#scene);
    };
    const controls = new Controls(() => this.#scene.view, this.#moves, hurry, signal);
    this.#controls = controls;
    this.seats = view.occupants.map((_, seat) => new Seat(seat, placeOf(view, seat)));
    const [own, ...others] = [0, 1, 2, 3].map((step) => this.seats[((view.seat ?? 0) + step) % 4]?.element);
    const isSeated = view.seat !== undefined;
    this.felt = h("div", { class: "felt" }, others, !isSeated && own, this.middle.element);
    root.className = isSeated ? "screen table" : "screen table watched";
    fill(
      root,
      h("header", { class: "table-bar" }, controls.home, this.#heading, controls.menu),
      this.felt,
      this.#talk.element,
      isSeated && this.hand.element,
      h("div", { class: "pass-spot" }, this.#pass.element),
      h("div", { class: "dock" }, isSeated && own, controls.tools),
      this.#sides,
    );
    const { hint, lastTrick, scores } = controls;
    listenForKeys(
      this.hand,
      { P: this.#pass.button, H: hint, L: lastTrick, S: scores, F: controls.hurry },
      signal,
    );
    every(250, signal, () => {
      for (const seat of this.seats) seat.tick(this.#scene.view);
    });
  }

  /** @param {number | undefined} seat */
  spotOf(seat) {
    return this.seats[seat ?? -1]?.spot ?? this.middle.element.getBoundingClientRect();
  }

  /** @param {string} text Shown for a moment, while play goes on. */
  proclaim(text) {
    const banner = h("p", { class: "proclamation", "aria-hidden": true }, suitIcon("H"), text);
    this.felt.append(banner);
    setTimeout(() => banner.remove(), PROCLAMATION_TIME);
    announce(text);
  }

  /** @param {Scene} scene */
  show(scene) {
    if (this.#signal.aborted) return;
    const { view, moods, isReceiving = false } = scene;
    const moves = this.#moves;
    this.#scene = scene;
    moves.follow(view);
    const { isOpen, choice } = moves;
    const isPassing = view.phase === "PHASE_PASSING";
    const picked = isOpen && isPassing ? choice.picked : undefined;
    // The middle comes first, since a card flies there from its place in the hand.
    const laid = isPassing || isReceiving ? this.#passLaid() : this.#trickLaid();
    this.middle.draw(laid, this.#tempo.motion(FLIGHT));
    this.hand.draw({
      cards: view.hand?.cards.filter((card) => !laid.some((each) => each.card === card)) ?? [],
      legal: isOpen ? view.hand?.legalCards : undefined,
      picked,
      advised: (isOpen && choice.advice?.cards) || [],
      received: view.deal?.tricks.length === 0 ? view.deal.receivedCards : [],
    });
    this.#pass.draw(view, { picked: picked?.length, hasGiven: laid.length > 0, isReceiving });
    for (const seat of this.seats) seat.draw(view, moods?.[seat.number] ?? "calm");
    fill(this.#heading, heading(view));
    this.#controls.hint.hidden = !view.hintsAllowed || !isPerson(view, view.seat) || Boolean(view.outcome);
    this.#drawSides();
    this.#drawTalk();
    if (!isOpen || choice.hasFailed) return;
    if (this.#tempo.isHurrying) moves.play(view.hand?.legalCards[0] ?? "");
    // Once all the points are out there is nothing left to teach.
    else if (moves.isTaught && !this.#controls.hurry.isConnected) moves.askAdvice();
  }

  /** @returns {Laid[]} */
  #passLaid() {
    const { view, isReceiving } = this.#scene;
    const { givenCards = [], receivedCards = [], passFromSeat } = view.deal ?? {};
    const given = givenCards.length > 0 ? givenCards : (this.#moves.choice.sent ?? []);
    return (isReceiving ? receivedCards : given).map((card, index) => ({
      card,
      place: `passed-${index}`,
      from: () => this.hand.spotOf(card) ?? this.spotOf(isReceiving ? passFromSeat : view.seat),
    }));
  }

  /** @returns {Laid[]} */
  #trickLaid() {
    const { view } = this.#scene;
    const [trick, names] = [view.deal?.currentTrick, seatNames(view)];
    const sent = this.#moves.choice.sent?.map((card) => ({ card, seat: view.seat ?? 0 })) ?? [];
    return [...playsIn(trick), ...sent].map(({ card, seat }) => ({
      card,
      place: placeOf(view, seat),
      from: () => this.hand.spotOf(card) ?? this.spotOf(seat),
      owner: names[seat],
      isWinner: seat === trick?.winner,
    }));
  }

  #drawSides() {
    const { view } = this.#scene;
    const { number, tricks, givenCards, receivedCards } = view.deal ?? {};
    const sides = [
      number,
      tricks?.length,
      givenCards,
      receivedCards,
      view.scores.length,
      !view.outcome,
    ].join();
    if (this.#drawn.sides === sides) return;
    this.#drawn.sides = sides;
    fill(this.#sides, panel(say(LAST_TRICK), lastTrick(view)), panel(say(SCORE_SHEET), scoreSheet(view)));
  }

  #drawTalk() {
    const { view } = this.#scene;
    const { isOpen, choice } = this.#moves;
    const line = this.#line();
    const offer = this.#controls.offer(view, this.#tempo.isHurrying);
    if (offer === this.#controls.hurry && !offer.isConnected) announce(say(CAN_HURRY));
    this.#talk.draw(line, offer);
    document.title = isOpen ? `${prompt(view, true)} · Hearts` : "Hearts";
    const call = isOpen && !this.#tempo.isHurrying ? `${choice.turn} ${choice.advice?.reason}` : "";
    if (call === this.#drawn.call) return;
    this.#drawn.call = call;
    if (call === "") return;
    announce(choice.advice ? `${listed(choice.advice.cards.map(cardName))}. ${line.text}` : line.text);
    if (wantsFocusInHand() && choice.picked.length === 0) this.hand.focus();
  }

  /** @returns {Line} */
  #line() {
    const { view, caption } = this.#scene;
    const { isOpen, choice } = this.#moves;
    const objection = this.#objection?.turn === choice.turn ? this.#objection?.text : undefined;
    const said = isOpen && (objection ?? choice.advice?.message);
    if (said) return { text: said, speaker: teacherName(view) };
    return { text: caption ?? prompt(view, isOpen), isCall: isOpen };
  }

  /**
   * @param {string} card
   * @param {MouseEvent} event
   */
  #tryCard(card, event) {
    const { hand, phase } = this.#scene.view;
    const isSecondTap = event.detail > 0 && event.timeStamp - this.#playedAt < DOUBLE_TAP;
    if (!this.#moves.isOpen || (isSecondTap && phase === "PHASE_PLAYING")) return;
    this.#objection = undefined;
    if (!hand?.legalCards.includes(card)) {
      this.#object(card, hand?.restrictions.find(({ cards }) => cards.includes(card))?.message ?? "");
    } else if (phase !== "PHASE_PASSING") {
      this.#playedAt = event.timeStamp;
      this.#moves.play(card);
    } else if (!this.#moves.pick(card)) {
      this.#object(card, say(PASS_IS_FULL));
    }
  }

  /**
   * @param {string} card
   * @param {string} text
   */
  #object(card, text) {
    this.#objection = { turn: this.#moves.choice.turn, text };
    this.hand.shake(card, this.#tempo.motion(FLIGHT));
    announce(text);
    this.#drawTalk();
  }
}
