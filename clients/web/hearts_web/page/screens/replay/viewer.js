// Puts the parts of a replay together, and redraws them whenever its playhead moves.

/** @import { GameView, OpenDeal, ReviewedDecision } from "#api" */
/** @import { Params } from "../../router.js" */
import { fill, h } from "../../browser/dom.js";
import { panel } from "../../components/panel.js";
import { reportButton } from "../../components/report.js";
import { msg, say } from "../../language/messages.js";
import { caption, TRICK } from "./caption.js";
import { controls } from "./controls.js";
import { dealList } from "./deal-list.js";
import { stepOf } from "./moments.js";
import { openTable } from "./open-table.js";
import { Playhead } from "./playhead.js";
import { adviceNote, costOf, placeOf, Review } from "./review.js";

const DEAL_OF = msg("Deal {number} of {deals}");
const MISTAKE = msg("{place}: {cost}");

/** Safari throws if the address changes as often as a dragged slider does. */
const ADDRESS_DELAY = 350;

/**
 * @param {GameView} view
 * @param {OpenDeal[]} deals At least one.
 * @param {Params} params Where to begin: a `deal` and a `step` in it.
 * @param {AbortSignal} signal
 */
export function viewer(view, deals, params, signal) {
  const playhead = new Playhead(deals, draw);
  const review = new Review(view, { onChange: draw, onPick: seekTo });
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
  /** @type {number | undefined} */
  let addressTimer;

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
    clearTimeout(addressTimer);
    addressTimer = setTimeout(keepPlace, ADDRESS_DELAY);
  }

  /** So that a reload, or a change of language, comes back to the same card. */
  function keepPlace() {
    const [path] = location.hash.split("?");
    const { dealIndex, step } = playhead;
    if (!path.startsWith("#/replay/")) return;
    history.replaceState(
      null,
      "",
      dealIndex + step > 0 ? `${path}?deal=${dealIndex + 1}&step=${step}` : path,
    );
  }

  /** @param {ReviewedDecision} mistake */
  function seekTo(mistake) {
    playhead.seek(mistake.deal - 1, stepOf(mistake, playhead.momentsByDeal[mistake.deal - 1]));
    scrollTo(0, 0);
    captionBox.scrollIntoView({ block: "nearest" });
  }

  signal.addEventListener("abort", () => {
    playhead.stop();
    clearTimeout(addressTimer);
  });
  playhead.seek(Number(params.deal) - 1, Number(params.step));
  const notes = h(
    "div",
    { class: "panel-stack replay-notes" },
    view.scores.length > 0 && review.open(signal),
    list.element,
    reportButton(() => view, { kind: "quiet" }),
  );
  return [table, controlPanel, notes];
}
