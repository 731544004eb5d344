// The table on screen. It draws the state that it is given, and turns taps into moves.

/** @import { GameView } from "../sdk.js" */
/** @import { Feed } from "../api/feed.js" */
/** @import { Mood } from "../art/characters.js" */
/** @import { TableCard } from "./cards/play-area.js" */
/** @import { Pace } from "./pace.js" */
/** @import { Status } from "./status/status-line.js" */
import { isCutOff } from "../api/client.js";
import { suitIcon } from "../art/cards.js";
import { fill, h } from "../browser/dom.js";
import { every } from "../browser/timers.js";
import { announce } from "../components/notice.js";
import { panel } from "../components/panel.js";
import { Watching } from "../components/watching.js";
import { msg, say } from "../language/messages.js";
import { seatNames, teacherName } from "../language/names.js";
import { Phase } from "../sdk.js";
import { setTitle } from "./alerts/title.js";
import { Hand } from "./cards/hand.js";
import { LAST_TRICK, lastTrick } from "./cards/last-trick.js";
import { Pass } from "./cards/pass.js";
import { PlayArea } from "./cards/play-area.js";
import { Buttons } from "./controls/buttons.js";
import { listenForKeys, wantsFocusInHand } from "./controls/keyboard.js";
import { Moves } from "./moves.js";
import { MoonChoice } from "./scores/moon-choice.js";
import { SCORE_SHEET, scoreSheet } from "./scores/score-sheet.js";
import { placeOf, playsIn } from "./seats/places.js";
import { Seat } from "./seats/seat.js";
import { heading } from "./status/heading.js";
import { prompt, StatusLine } from "./status/status-line.js";
import { Talk } from "./talk/talk.js";
import { Teaching } from "./teach/teaching.js";

const CAN_HURRY = msg("All the points are out, so you can hurry on.");
const PASS_IS_FULL = msg("That would be four. Put one back first.");
const CUT_OFF = msg("No contact with the server. If the fault is the server's, you lose no time.");
/** How long a refusal stands in for the turn's advice, in milliseconds: at least, and for each letter. */
const [REFUSAL_TIME, LETTER_TIME] = [2500, 50];
export const FLIGHT = 320;
const BANNER_TIME = 1800;
/** A tap this soon after a card was played is the second half of a double tap. */
const DOUBLE_TAP = 400;

/**
 * @typedef {object} TableState
 * @property {GameView} view
 * @property {string} [caption] In place of the prompt.
 * @property {boolean} [isReceiving] Whether the cards passed to the player lie in the play area.
 * @property {Record<number, Mood>} [moods] By seat.
 */

export class Table {
  #pace;
  #signal;
  #moves;
  #teaching;
  #buttons;
  #pass;
  #moonChoice;
  /** @type {TableState} */
  #state;
  #status = new StatusLine();
  #watching = new Watching();
  #heading = h("div", { class: "heading" });
  #sidePanels = h("aside", { class: "side-panels" });
  #drawn = { sidePanels: "", turn: "" };
  /** @type {{turn: number | undefined, text: string, until: number} | undefined} */
  #refusal;
  #playedAt = Number.NEGATIVE_INFINITY;

  /**
   * @param {HTMLElement} root
   * @param {Feed} feed
   * @param {GameView} view
   * @param {Pace} pace
   * @param {AbortSignal} signal
   */
  constructor(root, feed, view, pace, signal) {
    this.#pace = pace;
    this.#signal = signal;
    this.#state = { view };
    this.playArea = new PlayArea(view);
    this.hand = new Hand(view, (card, event) => this.#tryCard(card, event));
    this.#moves = new Moves(feed, signal, () => this.show(this.#state));
    this.#teaching = new Teaching(this.#moves, () => this.show(this.#state));
    this.#pass = new Pass(() => this.#moves.pass());
    this.#moonChoice = new MoonChoice(this.#moves);
    const hurry = () => {
      pace.isHurrying = true;
      this.show(this.#state);
    };
    const talk = new Talk(feed, signal, { kind: "quiet" });
    const buttons = new Buttons(feed, () => this.#state.view, this.#moves, talk.button, hurry, signal);
    this.#buttons = buttons;
    this.seats = view.occupants.map((_, seat) => new Seat(seat, placeOf(view, seat), talk.bubbles[seat]));
    const [own, ...others] = [0, 1, 2, 3].map((step) => this.seats[((view.seat ?? 0) + step) % 4]?.element);
    const isSeated = view.seat !== undefined;
    this.felt = h("div", { class: "felt" }, others, !isSeated && own, this.playArea.element);
    root.className = isSeated ? "screen table" : "screen table spectating";
    fill(
      root,
      h("header", { class: "table-bar" }, buttons.home, this.#heading, buttons.menu),
      this.felt,
      this.#status.element,
      isSeated ? this.hand.element : this.#watching.element,
      h("div", { class: "pass-area" }, this.#pass.element),
      h("div", { class: "bottom-bar" }, isSeated && own, buttons.tools),
      this.#sidePanels,
    );
    const { hint, lastTrick, scores } = buttons;
    listenForKeys(
      this.hand,
      { P: this.#pass.button, H: hint, L: lastTrick, S: scores, F: buttons.hurry, T: talk.button },
      signal,
    );
    signal.addEventListener("abort", () => setTitle("prompt", ""));
    every(250, signal, () => {
      for (const seat of this.seats) seat.tick(this.#state.view);
      this.#drawStatus();
    });
  }

  /** @param {number | undefined} seat */
  rectOf(seat) {
    return this.seats[seat ?? -1]?.rect ?? this.playArea.element.getBoundingClientRect();
  }

  /** @param {string} text Shown for a moment, while play goes on. */
  showBanner(text) {
    const banner = h("p", { class: "banner", "aria-hidden": true }, suitIcon("H"), text);
    this.felt.append(banner);
    setTimeout(() => banner.remove(), BANNER_TIME);
    announce(text);
  }

  /** @param {TableState} state */
  show(state) {
    if (this.#signal.aborted) return;
    const { view, moods, isReceiving = false } = state;
    const moves = this.#moves;
    this.#state = state;
    moves.follow(view);
    const { isOpen, choice } = moves;
    const isPassing = view.phase === Phase.PASSING;
    const picked = isOpen && isPassing ? choice.picked : undefined;
    const onTable = isPassing || isReceiving ? this.#passCards() : this.#trickCards();
    const cards = view.hand?.cards.filter((card) => !onTable.some((each) => each.card === card)) ?? [];
    // Cards come to the hand from the play area in a pass, and when a move was not accepted.
    const taken = cards.map((card) => ({ card, rect: this.playArea.rectOf(card) }));
    const flight = this.#pace.motion(FLIGHT);
    // The play area comes first, since a card flies there from its place in the hand.
    this.playArea.draw(onTable, flight);
    this.hand.draw({
      cards,
      legal: isOpen ? view.hand?.legalCards : undefined,
      picked,
      advised: this.#teaching.cards,
      received: view.deal?.tricks.length === 0 ? view.deal.receivedCards : [],
    });
    for (const { card, rect } of taken) if (rect) this.hand.flyFrom(card, rect, flight);
    this.#pass.draw(view, { picked: picked?.length, hasGiven: onTable.length > 0, isReceiving });
    for (const seat of this.seats) seat.draw(view, moods?.[seat.number] ?? "calm");
    fill(this.#heading, heading(view, this.#buttons.houseRules));
    this.#buttons.draw(view);
    this.#watching.draw(view);
    this.#drawSidePanels();
    this.#drawStatus();
    if (!isOpen || choice.hasFailed) return;
    if (this.#pace.isHurrying && view.phase !== Phase.CHOOSING) moves.play(view.hand?.legalCards[0] ?? "");
    else if (moves.isTaught) moves.askAdvice();
  }

  /** @returns {TableCard[]} */
  #passCards() {
    const { view, isReceiving } = this.#state;
    const { givenCards = [], receivedCards = [], passFromSeat } = view.deal ?? {};
    const given = givenCards.length > 0 ? givenCards : (this.#moves.choice.sent ?? []);
    return (isReceiving ? receivedCards : given).map((card, index) => ({
      card,
      place: `passed-${index}`,
      from: () => this.hand.rectOf(card) ?? this.rectOf(isReceiving ? passFromSeat : view.seat),
    }));
  }

  /** @returns {TableCard[]} */
  #trickCards() {
    const { view } = this.#state;
    const [trick, names] = [view.deal?.currentTrick, seatNames(view)];
    const sent = this.#moves.choice.sent?.map((card) => ({ card, seat: view.seat ?? 0 })) ?? [];
    return [...playsIn(trick), ...sent].map(({ card, seat }) => ({
      card,
      place: placeOf(view, seat),
      from: () => this.hand.rectOf(card) ?? this.rectOf(seat),
      owner: names[seat],
      isWinner: seat === trick?.winner,
    }));
  }

  #drawSidePanels() {
    const { view } = this.#state;
    const { number, tricks, givenCards, receivedCards } = view.deal ?? {};
    const sidePanels = [
      number,
      tricks?.length,
      givenCards,
      receivedCards,
      view.scores.length,
      !view.outcome,
    ].join();
    if (this.#drawn.sidePanels === sidePanels) return;
    this.#drawn.sidePanels = sidePanels;
    fill(
      this.#sidePanels,
      panel(say(LAST_TRICK), lastTrick(view)),
      panel(say(SCORE_SHEET), scoreSheet(view)),
    );
  }

  #drawStatus() {
    const { view } = this.#state;
    const { isOpen, choice } = this.#moves;
    const status = this.#currentStatus();
    this.#moonChoice.draw(view);
    const { next, text, announcement } = this.#teaching;
    const action = this.#moonChoice.action ?? next ?? this.#buttons.action(view, this.#pace.isHurrying);
    if (action === this.#buttons.hurry && !action.isConnected) announce(say(CAN_HURRY));
    this.#status.draw(status, action);
    setTitle("prompt", isOpen ? prompt(view, true) : "");
    const turn = isOpen && !this.#pace.isHurrying ? `${choice.turn} ${text}` : "";
    if (turn === this.#drawn.turn) return;
    this.#drawn.turn = turn;
    if (turn === "") return;
    announce(announcement ?? status.text);
    // Teach's advice comes unasked, and must not change which card the next key plays.
    const isChoosing = choice.picked.length > 0 || (this.#moves.isTaught && this.hand.wasSteered);
    if (wantsFocusInHand() && (!isChoosing || document.activeElement === document.body))
      (next ?? this.hand).focus();
  }

  /** @returns {Status} */
  #currentStatus() {
    const { view, caption } = this.#state;
    const { isOpen, choice } = this.#moves;
    if (isCutOff() && view.turn?.deadlineTime) return { text: say(CUT_OFF) };
    const refusal = this.#refusal?.turn === choice.turn ? this.#refusal : undefined;
    const isFresh = refusal && performance.now() < refusal.until;
    const said = isOpen && (isFresh ? refusal.text : (this.#teaching.text ?? refusal?.text));
    if (said)
      return { text: said, speaker: teacherName(view), isWarning: !isFresh && this.#teaching.isWarning };
    return { text: caption ?? prompt(view, isOpen), isUrgent: isOpen };
  }

  /**
   * @param {string} card
   * @param {MouseEvent} event
   */
  #tryCard(card, event) {
    const { hand, phase } = this.#state.view;
    const isSecondTap = event.detail > 0 && event.timeStamp - this.#playedAt < DOUBLE_TAP;
    if (!this.#moves.isOpen || (isSecondTap && phase === Phase.PLAYING)) return;
    this.#refusal = undefined;
    if (!hand?.legalCards.includes(card)) {
      this.#refuse(card, hand?.restrictions.find(({ cards }) => cards.includes(card))?.message ?? "");
    } else if (phase !== Phase.PASSING) {
      this.#playedAt = event.timeStamp;
      this.#moves.play(card);
    } else if (!this.#moves.pick(card)) {
      this.#refuse(card, say(PASS_IS_FULL));
    }
  }

  /**
   * @param {string} card
   * @param {string} text
   */
  #refuse(card, text) {
    const until = performance.now() + REFUSAL_TIME + LETTER_TIME * text.length;
    this.#refusal = { turn: this.#moves.choice.turn, text, until };
    this.hand.shake(card, this.#pace.motion(FLIGHT));
    announce(text);
    this.#drawStatus();
  }
}
