// A deal that is being tried again: what the table says of it, and how it went beside the first time.

/** @import { GameView, Origin } from "../../sdk.js" */
/** @import { SeatMessage } from "../status/narration.js" */
import { client } from "../../api/client.js";
import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { tile } from "../../components/card-image.js";
import { inTwoColumns, openDialog } from "../../components/dialog.js";
import { HOME } from "../../components/top-bar.js";
import { listed, signed } from "../../language/format.js";
import { msg, plural, say } from "../../language/messages.js";
import { cardName, seatNames } from "../../language/names.js";
import { go } from "../../router.js";
import { ANOTHER_TRY, reviewAddress, startOf } from "../../screens/replay/mistake.js";
import { isTaught, setTaught } from "../controls/teach.js";
import { playsIn } from "../seats/places.js";
import { PRACTICE_OVER } from "../status/heading.js";
import { about } from "../status/narration.js";

export const TO_REVIEW = msg("Back to the review");
/** @type {SeatMessage} */
const WOULD_WIN = [
  msg("This would have ended the game, and you would have won."),
  msg("This would have ended the game, and {name} would have won."),
];
const TEXT = {
  notice: msg("This is practice, and counts for nothing. {place}, the first time: {cards}."),
  fewer: plural("{count} point fewer than the first time!", "{count} points fewer than the first time!"),
  same: msg("The same points as the first time"),
  more: plural("{count} point more than the first time", "{count} points more than the first time"),
  luck: msg("One deal has luck in it, and the bots may play differently. The better move wins on average."),
  first: msg("First time"),
  now: msg("This time"),
  total: msg("total {points}"),
};

/** @param {Origin} origin */
export function practiceNotice(origin) {
  return say(TEXT.notice, { place: startOf(origin), cards: listed(origin.cards.map(cardName)) });
}

/**
 * @param {GameView} view Of the player's own try, played to its end.
 * @param {Origin} origin
 * @param {AbortSignal} signal
 */
export function openPracticeResult(view, origin, signal) {
  const tryAgain = async () => {
    const { game } = await client.table.rematch({ gameId: view.gameId }, { signal });
    if (game && isTaught(view.gameId)) setTaught(game.gameId, true);
    go(`#/game/${game?.gameId}`, { replace: true });
  };
  const again = button(say(ANOTHER_TRY), tryAgain, { kind: "primary", icon: "again" });
  again.autofocus = true;
  const saved = origin.points[origin.seat] - view.scores[0].points[origin.seat];
  const verdict =
    saved === 0 ? say(TEXT.same) : say(saved > 0 ? TEXT.fewer : TEXT.more, { count: Math.abs(saved) });
  const winner = view.outcome?.winner;
  const hops = h("div", { class: "avatar" }, portrait("hops", saved > 0 ? "happy" : "calm"));
  const dialog = openDialog(
    say(PRACTICE_OVER),
    h(
      "div",
      { class: "result" },
      h("div", { class: "remark" }, hops, h("h3", {}, verdict)),
      comparison(view, origin),
    ),
    winner !== undefined && h("p", { class: "wrapping" }, about(view, winner, WOULD_WIN)),
    saved <= 0 && h("p", { class: "soft" }, say(TEXT.luck)),
    h(
      "div",
      { class: "actions" },
      origin.gameId
        ? button(say(TO_REVIEW), reviewAddress(origin.gameId, origin.seat, origin))
        : button(say(HOME), "#/"),
      again,
    ),
  );
  inTwoColumns(dialog);
}

/**
 * @param {GameView} view
 * @param {Origin} origin
 */
function comparison(view, origin) {
  const { tricks = [], givenCards = [] } = view.deal ?? {};
  const own = playsIn(tricks[origin.trick - 1]).filter(({ seat }) => seat === origin.seat);
  const chosen = origin.trick === 0 ? givenCards : own.map(({ card }) => card);
  const choices = [origin.cards, chosen].map((cards) =>
    h("td", {}, h("div", { class: "replay-tiles" }, cards.map(tile))),
  );
  const rows = seatNames(view).map((name, seat) =>
    h(
      "tr",
      { "aria-current": seat === origin.seat || undefined },
      h("th", { scope: "row" }, h("bdi", {}, name)),
      [origin.points[seat], view.scores[0].points[seat]].map((points) =>
        h(
          "td",
          {},
          h("b", {}, signed(points)),
          " ",
          origin.dealsPlayed > 0 && h("small", {}, say(TEXT.total, { points: origin.totals[seat] + points })),
        ),
      ),
    ),
  );
  const headings = [TEXT.first, TEXT.now].map((text) => h("th", { scope: "col" }, say(text)));
  return h(
    "table",
    { class: "data-table practice-comparison" },
    h("thead", {}, h("tr", {}, h("td"), headings)),
    h("tbody", {}, h("tr", {}, h("th", { scope: "row" }, startOf(origin)), choices), rows),
  );
}
