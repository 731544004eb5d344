// A shooter's choice of how their moon is scored, with what each answer does to the totals.

/** @import { GameView, MoonOption } from "../../sdk.js" */
/** @import { Moves } from "../moves.js" */
import { timeUntil } from "../../api/clock.js";
import { moonWorth } from "../../api/scoring.js";
import { fill, h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { inTwoColumns, openDialog } from "../../components/dialog.js";
import { listed } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { seatNames, teacherName } from "../../language/names.js";
import { Phase } from "../../sdk.js";
import { HINT } from "../controls/buttons.js";
import { SECONDS_LEFT } from "../seats/seat.js";
import { SHOT_THE_MOON } from "../status/narration.js";
import { CHOOSE_MOON } from "../status/status-line.js";

const TEXT = {
  reopen: msg("Choose", "how a moon counts"),
  adds: msg("Add {points} to everyone else"),
  subtracts: msg("Take {points} off my total"),
  goesOn: msg("The game goes on."),
  youWin: msg("The game ends, and your total is the lowest."),
  tie: msg("The game ends in a tie."),
  otherWins: msg("The game ends, with the lowest total for {names}."),
};
/** A longer time than this is no cause for hurry, in seconds. */
const LONGEST_COUNTDOWN = 99;

export class MoonChoice {
  #moves;
  /** @type {GameView | undefined} While the choice is the player's to make. */
  #view;
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  #clock = h("p", { class: "soft", role: "timer" });
  #advice = h("p", { class: "wrapping" });
  #hint = button(say(HINT), () => this.#moves.hint(), { icon: "hint" });
  #reopen = button(say(TEXT.reopen), () => this.#open(), { kind: "primary" });

  /** @param {Moves} moves */
  constructor(moves) {
    this.#moves = moves;
  }

  /** The way back to the dialog, for a player who has closed it to look at the table. */
  get action() {
    return this.#view && this.#reopen;
  }

  /**
   * Opens the dialog when the choice comes, and closes it once the choice is made, by whomever.
   * @param {GameView} view
   */
  draw(view) {
    const wasAsked = Boolean(this.#view);
    this.#view = this.#moves.isOpen && view.phase === Phase.CHOOSING ? view : undefined;
    if (!this.#view) this.#dialog?.close();
    else if (!wasAsked) this.#open();
    if (this.#view) this.#drawNotes(view);
  }

  /** @param {GameView} view */
  #drawNotes(view) {
    const { advice } = this.#moves.choice;
    this.#hint.hidden = !view.hintsAllowed || Boolean(advice);
    this.#advice.hidden = !advice;
    if (advice && !this.#advice.textContent?.endsWith(advice.message))
      fill(this.#advice, h("b", {}, teacherName(view), ": "), advice.message);
    const deadline = view.turn?.deadlineTime;
    const count = deadline ? Math.ceil(timeUntil(deadline) / 1000) : 0;
    this.#clock.hidden = count === 0 || count > LONGEST_COUNTDOWN;
    this.#clock.textContent = say(SECONDS_LEFT, { count });
  }

  #open() {
    const view = this.#view;
    if (!view) return;
    // The focus is on neither answer, since the key that played the last card may be pressed once too often.
    const question = h("p", { tabindex: -1, autofocus: true }, say(CHOOSE_MOON));
    const answers = view.turn?.moonOptions.map((option) => answer(view, option, this.#moves));
    this.#dialog = openDialog(
      say(SHOT_THE_MOON[0]),
      question,
      h("div", { class: "moon-options" }, answers),
      this.#advice,
      this.#hint,
      this.#clock,
    );
    inTwoColumns(this.#dialog);
  }
}

/**
 * @param {GameView} view
 * @param {MoonOption} option
 * @param {Moves} moves
 */
function answer(view, option, moves) {
  const label = say(option.moon === "adds" ? TEXT.adds : TEXT.subtracts, { points: moonWorth(view) });
  const lowest = Math.min(...option.totals);
  const totals = seatNames(view).map((name, seat) =>
    h(
      "div",
      {},
      h("dt", {}, h("bdi", {}, name)),
      h("dd", { class: option.totals[seat] === lowest && "lowest" }, option.totals[seat]),
    ),
  );
  const id = `moon-${option.moon}`;
  const choose = button(label, () => moves.chooseMoon(option.moon), { kind: "primary" });
  choose.setAttribute("aria-describedby", id);
  const effect = h(
    "div",
    { id },
    h("dl", {}, totals),
    // Another try ends with its deal, and tells only whether the first game would have.
    (option.endsGame || !view.origin) && h("p", { class: "wrapping" }, consequence(view, option)),
  );
  return h("div", { role: "group", "aria-label": label }, choose, effect);
}

/**
 * @param {GameView} view
 * @param {MoonOption} option
 */
function consequence(view, { totals, endsGame }) {
  if (!endsGame) return say(TEXT.goesOn);
  const isLowest = (/** @type {number} */ seat) => totals[seat] === Math.min(...totals);
  const names = seatNames(view).filter((_, seat) => isLowest(seat));
  if (!isLowest(view.seat ?? -1)) return say(TEXT.otherWins, { names: listed(names) });
  return say(names.length > 1 ? TEXT.tie : TEXT.youWin);
}
