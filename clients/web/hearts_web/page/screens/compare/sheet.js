// Two lines in a table, with a row for the pass and for each trick.

/** @import { Trick } from "../../sdk.js" */
/** @import { Child } from "../../browser/dom.js" */
/** @import { Line } from "./lines.js" */
import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { tile } from "../../components/card-image.js";
import { NONE, signed } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { characterAt, seatNames } from "../../language/names.js";
import { Mode, PassDirection } from "../../sdk.js";
import { PROGRAM } from "../../table/seats/presence.js";
import { TRICK } from "../replay/caption.js";
import { playerOf } from "../replay/moments.js";
import { cardsAt, lineNames, momentAt, partingOf } from "./lines.js";
import { REPLAY } from "./link.js";

export const SAME = msg("The two lines are the same, card for card.");
const TEXT = {
  pass: msg("Pass", "row of a comparison"),
  points: msg("Points"),
  part: msg("Here the lines part"),
  key: msg(
    "Cards are in the order of play, with the seat's own ringed. A number means that it took the trick.",
  ),
  unfinished: msg("Not finished"),
  ownMoon: msg("You shot the moon."),
  otherMoon: msg("{name} shot the moon from your seat."),
  opponentMoon: msg("{name}, an opponent, shot the moon."),
};

/**
 * @param {Line[]} lines
 * @param {(trickNumber: number) => void} [onPick] Makes each row's name a button. The pass is trick 0.
 */
export function sheet(lines, onPick) {
  const names = lineNames(lines);
  /** @type {(name: Child, cell: (line: Line) => Child) => HTMLElement} */
  const row = (name, cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      lines.map((line) => h("td", {}, cell(line))),
    );
  const tricks = Math.max(...lines.map(({ deal }) => deal.tricks.length));
  const rows = Array.from({ length: tricks + 1 }, (_, number) => {
    const name = number === 0 ? say(TEXT.pass) : trickName(number);
    return row(
      onPick ? h("button", { type: "button", onclick: () => onPick(number) }, name) : name,
      (line) =>
        number === 0
          ? cardRow(cardsAt(line, 0).map(tile))
          : trickCell(line.deal.tricks[number - 1], line.seat),
    );
  });
  rows[0].hidden = lines[0].deal.direction === PassDirection.NONE;
  const body = h("tbody", {}, rows);
  const parting = partingOf(lines);
  if (parting !== undefined) {
    const first = rows[Math.max(...lines.map((line) => momentAt(line, parting).trickNumber))];
    first.classList.add("parting");
    first.before(h("tr", { class: "parting" }, h("td", { colspan: 3 }, say(TEXT.part))));
  }
  const headings = lines.map((line, index) => h("th", { scope: "col" }, lineLabel(line, names[index])));
  return {
    parts: [
      h("p", { class: "soft" }, say(parting === undefined ? SAME : TEXT.key)),
      h(
        "table",
        { class: "data-table line-sheet" },
        h("thead", {}, h("tr", {}, h("td"), headings)),
        body,
        h("tfoot", {}, row(say(TEXT.points), total)),
      ),
      h(
        "div",
        { class: "actions wrapping" },
        lines.map((line, index) => button(replayLabel(line, names[index]), `#/replay/${line.view.gameId}`)),
      ),
    ],
    /** @param {number} trickNumber */
    mark(trickNumber) {
      for (const [number, each] of rows.entries()) each.ariaCurrent = String(number === trickNumber);
    },
  };
}

/**
 * @param {Line} line
 * @param {string} name
 */
export function lineLabel({ view, seat }, name) {
  const avatar = h("span", { class: "avatar" }, portrait(characterAt(view, seat)));
  const program = view.occupants[seat].byProgram && h("small", {}, say(PROGRAM));
  return h(
    "span",
    { class: "line-label" },
    avatar,
    h("span", { class: "line-name" }, h("bdi", {}, name), program),
  );
}

/**
 * @param {Line} line
 * @param {string} name
 */
function replayLabel({ view }, name) {
  if (view.mode === Mode.PAR) return say(REPLAY.par);
  return say(view.seat === undefined ? REPLAY.named : REPLAY.own, { name });
}

/** @param {number} number */
function trickName(number) {
  const spoken = h("span", { class: "visually-hidden" }, say(TRICK, { number }));
  return [h("span", { "aria-hidden": true }, number), spoken];
}

/**
 * @param {Trick | undefined} trick
 * @param {number} seat
 */
function trickCell(trick, seat) {
  if (!trick) return NONE;
  const cards = trick.cards.map((card, place) =>
    playerOf(trick, place) === seat ? h("mark", {}, tile(card)) : tile(card),
  );
  const cost = trick.winner === seat && h("b", { "data-costly": trick.points > 0 }, signed(trick.points));
  return cardRow(cards, cost);
}

/**
 * @param {HTMLElement[]} cards
 * @param {Child} [cost]
 */
function cardRow(cards, cost) {
  return cards.length > 0 ? h("div", { class: "sheet-cards" }, cards, cost) : NONE;
}

/** @param {Line} line */
function total(line) {
  const { score } = line.deal;
  if (!score) return h("small", {}, say(TEXT.unfinished));
  const moon = score.moonSeat !== undefined && h("small", {}, whoShot(score.moonSeat, line));
  return [h("b", {}, score.points[line.seat]), " ", moon];
}

/**
 * @param {number} moonSeat
 * @param {Line} line
 */
function whoShot(moonSeat, { view, seat }) {
  const name = seatNames(view)[moonSeat];
  if (moonSeat !== seat) return say(TEXT.opponentMoon, { name });
  return say(view.seat === undefined ? TEXT.otherMoon : TEXT.ownMoon, { name });
}
