// The player's attempt at the day's deal, card by card beside the game that set par.

/** @import { GameView, OpenDeal, Trick } from "#api" */
/** @import { Child } from "../../browser/dom.js" */
import { call } from "../../api/calls.js";
import { portrait } from "../../art/characters.js";
import { fill, h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { tile } from "../../components/card-image.js";
import { choice } from "../../components/choice.js";
import { panel } from "../../components/panel.js";
import { msg, say } from "../../language/messages.js";
import { seatNames, teacherName, YOU } from "../../language/names.js";
import { playerOf } from "../replay/moments.js";

const TEXT = {
  title: msg("You and {teacher}, card by card"),
  which: msg("Compare"),
  first: msg("First attempt"),
  practice: msg("Latest practice"),
  pass: msg("Pass", "row of a comparison"),
  trick: msg("Trick {number}"),
  points: msg("Points"),
  part: msg("Here the lines part"),
  same: msg("The two lines are the same, card for card."),
  key: msg(
    "Cards are in the order of play, with the seat's own ringed. A number means that it took the trick.",
  ),
  ownMoon: msg("You shot the moon."),
  parMoon: msg("{name} shot the moon from your seat."),
  opponentMoon: msg("{name}, an opponent, shot the moon."),
  replayOwn: msg("Replay yours"),
  replayPar: msg("Replay par"),
};

/** @typedef {{view: GameView, deal: OpenDeal}} PlayedDeal */

/**
 * @param {string} parGameId
 * @param {{first?: string, practice?: string}} gameIds The player's finished attempts; at least one.
 * @param {AbortSignal} signal
 */
export async function comparisonPanel(parGameId, gameIds, signal) {
  const [par, first, practice] = await Promise.all(
    [parGameId, gameIds.first, gameIds.practice].map((gameId) =>
      gameId ? fetchDeal(gameId, signal) : undefined,
    ),
  );
  const latest = practice ?? first;
  if (!par || !latest) return undefined;
  const shown = h("div", { class: "panel-stack" }, comparison(latest, par));
  const options = /** @type {["first" | "practice", string][]} */ ([
    ["first", say(TEXT.first)],
    ["practice", say(TEXT.practice)],
  ]);
  return panel(
    say(TEXT.title, { teacher: teacherName(latest.view) }),
    first &&
      practice &&
      choice(say(TEXT.which), options, "practice", (which) =>
        fill(shown, comparison({ first, practice }[which], par)),
      ),
    shown,
  );
}

/**
 * @param {string} gameId
 * @param {AbortSignal} signal
 * @returns {Promise<PlayedDeal>}
 */
async function fetchDeal(gameId, signal) {
  const { game, deals } = await call("TableService/ReplayGame", { gameId }, { signal });
  return { view: /** @type {GameView} */ (game), deal: deals[0] };
}

/**
 * @param {PlayedDeal} own
 * @param {PlayedDeal} par
 */
function comparison(own, par) {
  const seat = own.view.seat ?? 0;
  /** @type {(name: Child, cell: (deal: OpenDeal) => Child) => HTMLElement} */
  const row = (name, cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      [own, par].map(({ deal }) => h("td", {}, cell(deal))),
    );
  const rows = [
    row(say(TEXT.pass), (deal) => h("div", { class: "daily-cards" }, deal.passes[seat].cards.map(tile))),
    ...own.deal.tricks.map((_, index) =>
      row(trickNumber(index + 1), (deal) => trickCell(deal.tricks[index], seat)),
    ),
  ];
  const instead = choices(par.deal, seat);
  const firstDifference = choices(own.deal, seat).findIndex((chosen, index) => chosen !== instead[index]);
  if (firstDifference >= 0) {
    rows[firstDifference].classList.add("first-difference");
    rows.splice(
      firstDifference,
      0,
      h("tr", { class: "first-difference" }, h("td", { colspan: 3 }, say(TEXT.part))),
    );
  }
  const headings = [heading("person", say(YOU)), heading("hops", teacherName(own.view))];
  return [
    h("p", { class: "soft" }, say(firstDifference < 0 ? TEXT.same : TEXT.key)),
    h(
      "table",
      { class: "data-table daily-comparison" },
      h("thead", {}, h("tr", {}, h("td"), headings)),
      h("tbody", {}, rows),
      h(
        "tfoot",
        {},
        row(say(TEXT.points), (deal) => total(deal, own)),
      ),
    ),
    h(
      "div",
      { class: "actions" },
      button(say(TEXT.replayOwn), `#/replay/${own.view.gameId}`),
      button(say(TEXT.replayPar), `#/replay/${par.view.gameId}`),
    ),
  ];
}

/**
 * The seat's pass, and then its card in each trick.
 * @param {OpenDeal} deal
 * @param {number} seat
 */
function choices({ passes, tricks }, seat) {
  const played = tricks.map((trick) => trick.cards.find((_, place) => playerOf(trick, place) === seat));
  return [passes[seat].cards.join(), ...played];
}

/**
 * @param {"person" | "hops"} who
 * @param {string} name
 */
function heading(who, name) {
  return h("th", { scope: "col" }, h("div", {}, h("div", { class: "avatar" }, portrait(who)), name));
}

/** @param {number} number */
function trickNumber(number) {
  const spoken = h("span", { class: "visually-hidden" }, say(TEXT.trick, { number }));
  return [h("span", { "aria-hidden": true }, number), spoken];
}

/**
 * @param {Trick} trick
 * @param {number} seat
 */
function trickCell(trick, seat) {
  const cards = trick.cards.map((card, place) =>
    playerOf(trick, place) === seat ? h("mark", {}, tile(card)) : tile(card),
  );
  const cost = trick.winner === seat && h("b", { "data-costly": trick.points > 0 }, `+${trick.points}`);
  return h("div", { class: "daily-cards" }, cards, cost);
}

/**
 * @param {OpenDeal} deal The player's own, or par's.
 * @param {PlayedDeal} own
 */
function total(deal, own) {
  const { points = [], moonSeat } = deal.score ?? {};
  const moon = moonSeat !== undefined && h("small", {}, whoShot(moonSeat, own.view, deal === own.deal));
  return [h("b", {}, points[own.view.seat ?? 0]), " ", moon];
}

/**
 * In par's game one bot's name is at two seats: its own, and the player's.
 * @param {number} moonSeat
 * @param {GameView} view Of the player's attempt.
 * @param {boolean} isOwnDeal
 */
function whoShot(moonSeat, view, isOwnDeal) {
  if (moonSeat !== view.seat) return say(TEXT.opponentMoon, { name: seatNames(view)[moonSeat] });
  return say(isOwnDeal ? TEXT.ownMoon : TEXT.parMoon, { name: teacherName(view) });
}
