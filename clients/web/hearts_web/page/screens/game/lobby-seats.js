// A waiting room's four seats. For the host, each person is a button.

/** @import { GameView } from "../../sdk.js" */
import { isHost } from "../../api/view.js";
import { portrait } from "../../art/characters.js";
import { fill, h } from "../../browser/dom.js";
import { msg, say } from "../../language/messages.js";
import { YOU } from "../../language/names.js";
import { HOST, PROGRAM } from "../../table/seats/presence.js";
import { openArranging } from "./arranging.js";

const TEXT = {
  seats: msg("Seats"),
  free: msg("Free"),
  away: msg("Away"),
  arrange: msg("Choose a person to change their seat or remove them."),
};

export class LobbySeats {
  #shown;
  #bubbles;
  #places = [0, 1, 2, 3].map(() => h("li"));
  #list = h("ol", { class: "lobby-seats", "aria-label": say(TEXT.seats) }, this.#places);
  #advice = h("p", { class: "soft" }, say(TEXT.arrange));
  element = h("div", { class: "lobby-seating" }, this.#list, this.#advice);

  /**
   * @param {() => GameView} shown
   * @param {HTMLElement[]} bubbles By seat.
   */
  constructor(shown, bubbles) {
    this.#bubbles = bubbles;
    this.#shown = shown;
  }

  draw() {
    const view = this.#shown();
    const canArrange = isHost(view) && people(view) > 1;
    const focused = this.#places.find((place) => place.contains(document.activeElement))?.dataset.player;
    this.#advice.hidden = !canArrange;
    for (const [seat, place] of this.#places.entries()) {
      const { playerId, away } = view.occupants[seat];
      place.className = playerId ? (away && seat !== view.seat ? "is-away" : "") : "free";
      Object.assign(place.dataset, { seat, player: playerId });
      const onclick = async () => {
        await openArranging(this.#shown(), playerId);
        this.#focus(playerId);
      };
      const person = canArrange && playerId && { type: "button", "aria-haspopup": "dialog", onclick };
      fill(
        place,
        h(person ? "button" : "div", { class: "lobby-seat", ...person }, occupantAt(view, seat)),
        this.#bubbles[seat],
      );
    }
    if (focused) this.#focus(focused);
  }

  /** @param {string} playerId Whose button had the focus. It may have been drawn again, in another seat. */
  #focus(playerId) {
    const place = this.#places.find(({ dataset }) => dataset.player === playerId);
    (place?.querySelector("button") ?? this.#list.querySelector("button"))?.focus();
  }
}

/** @param {GameView} view */
function people(view) {
  return view.occupants.filter(({ playerId }) => playerId).length;
}

/**
 * @param {GameView} view
 * @param {number} seat
 */
function occupantAt(view, seat) {
  const { playerId, displayName, away, byProgram } = view.occupants[seat];
  if (!playerId) return [h("span", { class: "avatar", "aria-hidden": true }, seat + 1), say(TEXT.free)];
  const isAway = away && seat !== view.seat;
  const roles = [seat === view.seat && YOU, seat === view.hosting?.hostSeat && HOST, byProgram && PROGRAM];
  return [
    h("span", { class: "avatar" }, portrait("person", isAway ? "calm" : "happy")),
    h("bdi", {}, displayName),
    h("small", {}, roles.flatMap((role) => (role ? [say(role)] : [])).join(" · ")),
    isAway && h("small", { class: "away-tag" }, say(TEXT.away)),
  ];
}
