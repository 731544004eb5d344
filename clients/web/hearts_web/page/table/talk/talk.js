// Phrases at a shared table, or in its waiting room: a button to say one, and a bubble for each seat.

/** @import { GameView, PhraseSaid } from "../../sdk.js" */
/** @import { Feed } from "../../api/feed.js" */
/** @import { Style } from "../../components/button.js" */
import { timeSince } from "../../api/clock.js";
import { fill, h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { announce } from "../../components/notice.js";
import { msg, say } from "../../language/messages.js";
import { seatNames } from "../../language/names.js";
import { isHeard } from "./muting.js";
import { isEmoji, openPicker, pickerName } from "./picker.js";

const SAYS = msg("{name}: {phrase}");
const BUBBLE_TIME = 5000;
/** Older phrases were said while the page was out of touch, and their moment has passed. */
const OLDEST = 15_000;

export class Talk {
  /** By seat. Put each inside its seat's element, which must be positioned. It lies above that element. */
  bubbles = Array.from({ length: 4 }, () => h("div", { class: "bubble", "aria-hidden": true }));

  /**
   * @param {Feed} feed
   * @param {AbortSignal} signal
   * @param {Style} [style] Of the button.
   */
  constructor(feed, signal, style) {
    this.button = button(pickerName(feed.latest), () => openPicker(feed.latest, signal), {
      icon: "talk",
      ...style,
    });
    feed.onUpdates((updates, before) => {
      if (feed.latest.seat !== before.seat)
        this.button.lastElementChild?.replaceChildren(pickerName(feed.latest));
      for (const { event, eventTime } of updates) {
        if (event.case === "phraseSaid" && eventTime && timeSince(eventTime) < OLDEST)
          this.#show(feed.latest, event.value);
      }
    }, signal);
  }

  /**
   * @param {GameView} view
   * @param {PhraseSaid} said
   */
  #show(view, { seat, phrase }) {
    if (!phrase || (seat !== view.seat && !isHeard(view.occupants[seat].playerId))) return;
    const words = h("p", { class: isEmoji(phrase.text) && "emoji" }, phrase.text);
    fill(this.bubbles[seat], words);
    setTimeout(() => words.remove(), BUBBLE_TIME);
    announce(say(SAYS, { name: seatNames(view)[seat], phrase: phrase.text }));
  }
}
