// Puts the parts of a replay together, and redraws them whenever its playhead moves.

/** @import { GameView, OpenDeal, ReviewedDecision } from "#api" */
/** @import { Params } from "../../router.js" */
import { fill, h } from "../../browser/dom.js";
import { panel } from "../../components/panel.js";
import { reportButton } from "../../components/report.js";
import { msg, say } from "../../language/messages.js";
import { addressKeeper } from "./address.js";
import { caption, TRICK } from "./caption.js";
import { controls } from "./controls.js";
import { dealList } from "./deal-list.js";
import { SEATS, stepOf } from "./moments.js";
import { openTable } from "./open-table.js";
import { Playhead } from "./playhead.js";
import { adviceNote, costOf, placeOf, Review } from "./review.js";

const DEAL_OF = msg("Deal {number} of {deals}");
const MISTAKE = msg("{place}: {cost}");

/**
 * @param {GameView} view
 * @param {OpenDeal[]} deals At least one.
 * @param {Params} params Where to begin: a `deal`, a `step` in it, and the `seat` to review.
 * @param {AbortSignal} signal
 */
export function viewer(view, deals, params, signal) {
  const playhead = new Playhead(deals, draw);
  const seat = SEATS.find((each) => `${each}` === params.seat) ?? view.seat ?? 0;
  const review = new Review(view, seat, { onChange: draw, onPick: seekTo });
  const playControls = controls(playhead, signal);
  const list = dealList(view, playhead);
  const table = h("div", { class: "open-table" });
  const heading = h("h2");
  const captionBox = h("div", { class: "replay-caption" });
  const controlPanel = h(
    "div",
    { class: "replay-controls" },
    panel("", heading, playControls.parts, captionBox),
  );
  const keepPlace = addressKeeper(place, signal);

  function draw() {
    const { deal, moment, moments, step } = playhead;
    const mistakes = review.mistakes.filter((each) => each.deal === deal.number);
    const mistake = mistakes.find((each) => stepOf(each, moments) === step);
    const sentence = caption(view, deal, moment);
    const trick = moment.trick ? ` · ${say(TRICK, { number: moment.trickNumber })}` : "";
    heading.textContent = say(DEAL_OF, { number: deal.number, deals: deals.length }) + trick;
    fill(table, openTable(view, deal, moment, mistake));
    // While it plays by itself, a screen reader could not keep up.
    captionBox.setAttribute("aria-live", playhead.isPlaying ? "off" : "polite");
    fill(captionBox, h("p", {}, sentence), mistake && adviceNote(view, mistake));
    const markers = mistakes.map((each) => ({
      step: stepOf(each, moments),
      label: say(MISTAKE, { place: placeOf(each), cost: costOf(each) }),
      onPick: () => seekTo(each),
    }));
    playControls.update(heading.textContent, markers);
    list.update();
    keepPlace();
  }

  /** It always names the seat, since someone else's replay would begin with their own. */
  function place() {
    return `#/replay/${view.gameId}?deal=${playhead.dealIndex + 1}&step=${playhead.step}&seat=${review.seat}`;
  }

  /** @param {ReviewedDecision} mistake */
  function seekTo(mistake) {
    playhead.seek(mistake.deal - 1, stepOf(mistake, playhead.momentsByDeal[mistake.deal - 1]));
    scrollTo(0, 0);
    captionBox.scrollIntoView({ block: "nearest" });
  }

  signal.addEventListener("abort", () => playhead.stop());
  playhead.seek(Number(params.deal) - 1, Number(params.step));
  const notes = h(
    "div",
    { class: "panel-stack replay-notes" },
    view.scores.length > 0 && review.open(signal),
    list.element,
    reportButton(() => view, { kind: "quiet" }),
  );
  return { parts: [table, controlPanel, notes], place };
}
