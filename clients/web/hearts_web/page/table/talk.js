// The line above the hand: what the table waits for, or what Hops has to say.

/** @import { GameView } from "#api" */
import { isAway, isPerson } from "../api/view.js";
import { portrait } from "../art/characters.js";
import { fill, h } from "../dom.js";
import { listed, say } from "../language.js";
import { seatNames } from "../terms.js";

const WORDS = {
  pick: { en: "Choose three cards", tr: "Üç kart seç" },
  lead: { en: "Your lead", tr: "Eli sen açıyorsun" },
  follow: { en: "Your turn", tr: "Sıra sende" },
  awaited: { en: "Waiting for {names}…", tr: "Beklenen: {names}…" },
  away: { en: "A bot keeps your seat.", tr: "Yerine bot oynuyor." },
  watching: { en: "You are watching.", tr: "İzliyorsun." },
};

/**
 * @param {GameView} view
 * @param {boolean} isPlayersTurn
 */
export function prompt(view, isPlayersTurn) {
  if (view.outcome) return "";
  if (isAway(view, view.seat)) return say(WORDS.away);
  if (isPlayersTurn && view.phase === "PHASE_PASSING") return say(WORDS.pick);
  if (isPlayersTurn) return say(view.deal?.currentTrick ? WORDS.follow : WORDS.lead);
  const awaited = seatNames(view).filter(
    (_, seat) => seat !== view.seat && isPerson(view, seat) && view.turn?.seats.includes(seat),
  );
  if (awaited.length > 0) return say(WORDS.awaited, { names: listed(awaited) });
  return view.seat === undefined ? say(WORDS.watching) : "";
}

/** @typedef {{text: string, speaker?: string, isCall?: boolean}} Line A call is one for the player to act. */

export class Talk {
  #line = h("div", { class: "talk-line" });
  #offer = h("div", { class: "talk-offer" });
  element = h("div", { class: "talk" }, this.#line, this.#offer);
  #drawn = "";

  /**
   * @param {Line} line
   * @param {HTMLElement | undefined} offer A button beside it.
   */
  draw(line, offer) {
    if ((this.#offer.firstChild ?? undefined) !== offer) fill(this.#offer, offer);
    const { text, speaker, isCall } = line;
    if (this.#drawn === text) return;
    this.#drawn = text;
    if (!speaker)
      return fill(this.#line, text !== "" && h("p", { class: isCall ? "prompt call" : "prompt" }, text));
    const face = h(
      "div",
      { class: "avatar", role: "img", "aria-label": speaker },
      portrait("hops", "talking"),
    );
    fill(this.#line, h("div", { class: "speech" }, face, h("p", {}, text)));
  }
}
