// The buttons around the table, and which of them stands beside the status line.

/** @import { GameView } from "../../sdk.js" */
/** @import { Feed } from "../../api/feed.js" */
/** @import { Moves } from "../moves.js" */
import { client } from "../../api/client.js";
import { areAllPointsTaken } from "../../api/scoring.js";
import { awaitsPlayer, isKeptByBot, isPerson } from "../../api/view.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { openDialog } from "../../components/dialog.js";
import { HOME } from "../../components/top-bar.js";
import { HOUSE_RULES } from "../../house-rules/labels.js";
import { openGameRules } from "../../house-rules/sentences.js";
import { msg, say } from "../../language/messages.js";
import { Mode } from "../../sdk.js";
import { LAST_TRICK, lastTrick } from "../cards/last-trick.js";
import { openGameResult } from "../scores/game-result.js";
import { SCORE_SHEET, scoreSheet } from "../scores/score-sheet.js";
import { MENU, openMenu } from "./menu.js";
import { absentSeats, GIVE_TO_BOT, giveToBot } from "./people.js";

export const HINT = msg("Hint");
const TEXT = {
  scores: msg("Scores"),
  hurry: msg("Hurry on"),
  allOut: msg("All the points are out. Play the rest of this deal for me."),
  takeBack: msg("Take my seat back"),
  result: msg("See the result"),
};

export class Buttons {
  #feed;
  #takeBack;
  #playOn;
  #result;
  #talk;

  /**
   * @param {Feed} feed
   * @param {() => GameView} shown
   * @param {Moves} moves
   * @param {HTMLElement} talk
   * @param {() => void} onHurry
   * @param {AbortSignal} signal
   */
  constructor(feed, shown, moves, talk, onHurry, signal) {
    const showLastTrick = () => openDialog(say(LAST_TRICK), lastTrick(shown()));
    const showScores = () => openDialog(say(SCORE_SHEET), scoreSheet(shown()));
    const rejoin = () =>
      client.table.joinGame({ table: { case: "gameId", value: shown().gameId } }, { signal });
    const playOn = () => Promise.all(this.#holdingUp().map((seat) => giveToBot(feed.latest, seat)));
    this.#feed = feed;
    this.home = button(say(HOME), "#/", { kind: "round", icon: "home" });
    this.menu = button(say(MENU), () => openMenu(feed, moves), { kind: "round", icon: "menu" });
    this.houseRules = h(
      "button",
      { type: "button", class: "tag", "aria-haspopup": "dialog", onclick: () => openGameRules(shown()) },
      say(HOUSE_RULES.title),
    );
    this.hint = button(say(HINT), () => moves.hint(), { kind: "quiet", icon: "hint" });
    this.lastTrick = button(say(LAST_TRICK), showLastTrick, { kind: "quiet", icon: "trick" });
    this.scores = button(say(TEXT.scores), showScores, { kind: "quiet", icon: "sheet" });
    this.hurry = button(say(TEXT.hurry), onHurry, { icon: "hurry" });
    this.hurry.title = say(TEXT.allOut);
    this.#takeBack = button(say(TEXT.takeBack), rejoin, { kind: "primary" });
    this.#playOn = button(say(GIVE_TO_BOT), playOn);
    this.#result = button(say(TEXT.result), () => openGameResult(shown(), signal), { kind: "primary" });
    this.#talk = talk;
    this.tools = h("div", { class: "tools" }, this.lastTrick, this.scores, this.hint, talk);
  }

  /** @param {GameView} view */
  draw(view) {
    this.hint.hidden = !view.hintsAllowed || !isPerson(view, view.seat) || Boolean(view.outcome);
    this.#talk.hidden = view.mode !== Mode.ONLINE || Boolean(view.outcome);
  }

  /**
   * @param {GameView} view
   * @param {boolean} isHurrying
   */
  action(view, isHurrying) {
    if (view.outcome) return this.#result;
    if (isKeptByBot(view, view.seat)) return this.#takeBack;
    if (!awaitsPlayer(view) && this.#holdingUp().length > 0) return this.#playOn;
    const canHurry = areAllPointsTaken(view) && isPerson(view, view.seat) && Boolean(view.hand?.cards.length);
    // The lesson has steps up to its last trick.
    return canHurry && !isHurrying && !view.lesson ? this.hurry : undefined;
  }

  /** The seats that the game waits for, and that the player can give to bots. */
  #holdingUp() {
    return absentSeats(this.#feed).filter((seat) => this.#feed.latest.turn?.seats.includes(seat));
  }
}
