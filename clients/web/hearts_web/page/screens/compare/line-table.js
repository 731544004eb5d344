// One line at one moment. Each seat has a row, so that two lines fit a phone and read across on a desktop.

/** @import { Moment } from "../replay/moments.js" */
/** @import { Line } from "./lines.js" */
import { h } from "../../browser/dom.js";
import { face, markBonus } from "../../components/card-image.js";
import { msg, say } from "../../language/messages.js";
import { seatNames } from "../../language/names.js";
import { playerOf, SEATS } from "../replay/moments.js";
import { openHand, seatLabel } from "../replay/open-table.js";

const TEXT = {
  played: msg("Played to the trick"),
  led: msg("Led", "a trick's first card"),
};

/**
 * @param {Line} line
 * @param {Moment} moment
 */
export function seatRows({ view, deal, seat: own }, moment) {
  const names = seatNames(view);
  return SEATS.map((offset) => (own + offset) % SEATS.length).map((seat) =>
    h(
      "div",
      { class: "line-seat", role: "group", "aria-label": names[seat] },
      seatLabel(view, deal, moment, seat),
      openHand(view, moment, seat),
      playedCard(view, moment, seat),
    ),
  );
}

/**
 * @param {Line["view"]} view
 * @param {Moment} moment
 * @param {number} seat
 */
function playedCard(view, { trick }, seat) {
  const card = trick?.cards.find((_, place) => playerOf(trick, place) === seat);
  if (!trick || !card) return h("div", { class: "line-card" });
  return h(
    "div",
    { class: "line-card", role: "group", "aria-label": say(TEXT.played), "data-wins": seat === trick.winner },
    markBonus(face(card), view, card),
    seat === trick.leader && h("small", {}, say(TEXT.led)),
  );
}
