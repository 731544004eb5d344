// Puts the parts of a replay together, and redraws them whenever its playhead moves.

/** @import { GameView, OpenDeal, ReviewedDecision } from "../../sdk.js" */
/** @import { Params } from "../../router.js" */
import { dealNumber, dealsInAll, isDuplicate } from "../../api/view.js";
import { fill, h } from "../../browser/dom.js";
import { panel } from "../../components/panel.js";
import { reportButton } from "../../components/report.js";
import { msg, say } from "../../language/messages.js";
import { dealName } from "../../language/names.js";
import { COURSE, Course } from "../../table/course/course.js";
import { addressKeeper } from "./address.js";
import { caption, TRICK } from "./caption.js";
import { controls } from "./controls.js";
import { dealList } from "./deal-list.js";
import { costOf, placeIn, tryAgainButton } from "./mistake.js";
import { SEATS, stepOf } from "./moments.js";
import { openTable } from "./open-table.js";
import { Playhead } from "./playhead.js";
import { adviceNote, Review } from "./review.js";

const MISTAKE = msg("{place}: {cost}");
const DEAL_BACK = msg("Back a deal");
const DEAL_FORWARD = msg("On a deal");

/**
 * @param {GameView} view
 * @param {OpenDeal[]} deals At least one.
 * @param {Params} params Where to begin: a `deal`, a `step` in it or the seat's card in a `trick`, and the `seat` to review.
 * @param {AbortSignal} signal
 */
export function viewer(view, deals, params, signal) {
  const playhead = new Playhead(deals, draw);
  const seat = SEATS.find((each) => `${each}` === params.seat) ?? view.seat ?? 0;
  const review = new Review(view, seat, { onChange: draw, onPick: seekTo });
  const playControls = controls(playhead, signal, {
    back: [DEAL_BACK, () => playhead.dealBack()],
    forward: [DEAL_FORWARD, () => playhead.dealForward()],
  });
  const list = dealList(view, playhead);
  const hasCourse = view.scores.length > 0 && !isDuplicate(view) && !view.origin;
  const course = hasCourse ? new Course(view, (deal) => playhead.seek(deal - 1, 0)) : undefined;
  const table = h("div", { class: "open-table" });
  const heading = h("h2");
  const captionBox = h("div", { class: "replay-caption" });
  const controlPanel = h(
    "div",
    { class: "replay-controls" },
    panel("", heading, playControls.parts, captionBox),
  );
  const keepPlace = addressKeeper(place, signal);
  // Its explanation comes only with the review, and on a phone lies below the table.
  let cameForMistake = Boolean(params.trick);

  function draw() {
    const { deal, moment, moments, step } = playhead;
    const mistakes = review.mistakes.filter((each) => each.deal === deal.number);
    const mistake = mistakes.find((each) => stepOf(review.seat, each.trick, moments) === step);
    const sentence = caption(view, deal, moment);
    const trick = moment.trick ? ` · ${say(TRICK, { number: moment.trickNumber })}` : "";
    heading.textContent = dealTitle(deal.number) + trick;
    fill(table, openTable(view, deal, moment, mistake));
    // While it plays by itself, a screen reader could not keep up.
    captionBox.setAttribute("aria-live", playhead.isPlaying ? "off" : "polite");
    fill(
      captionBox,
      h("p", {}, sentence),
      mistake && [adviceNote(view, mistake), tryAgainButton(view.gameId, review.seat, mistake, signal)],
    );
    const markers = mistakes.map((each) => ({
      step: stepOf(review.seat, each.trick, moments),
      label: say(MISTAKE, { place: placeIn(view, each), cost: costOf(each) }),
      onPick: () => seekTo(each),
    }));
    playControls.update(heading.textContent, markers);
    list.update();
    course?.draw({ seat: review.seat, mistakes: review.mistakes, deal: deal.number });
    if (mistake && cameForMistake) showCaption();
    cameForMistake &&= !mistake;
    keepPlace();
  }

  function showCaption() {
    scrollTo(0, 0);
    captionBox.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} number */
  function dealTitle(number) {
    return dealName(dealNumber(view, number), dealsInAll(view) ?? (view.origin ? 0 : deals.length));
  }

  /** It always names the seat, since someone else's replay would begin with their own. */
  function place() {
    return `#/replay/${view.gameId}?deal=${playhead.dealIndex + 1}&step=${playhead.step}&seat=${review.seat}`;
  }

  /** @param {ReviewedDecision} mistake */
  function seekTo(mistake) {
    playhead.seek(
      mistake.deal - 1,
      stepOf(review.seat, mistake.trick, playhead.momentsByDeal[mistake.deal - 1]),
    );
    showCaption();
  }

  signal.addEventListener("abort", () => playhead.stop());
  playhead.seek(Number(params.deal) - 1, Number(params.step));
  if (params.trick) playhead.seek(playhead.dealIndex, stepOf(seat, Number(params.trick), playhead.moments));
  const notes = h(
    "div",
    { class: "panel-stack replay-notes" },
    view.scores.length > 0 && review.open(signal),
    course && panel(say(COURSE), course.element),
    list.element,
    reportButton(() => view, { kind: "quiet" }),
  );
  return { parts: [table, controlPanel, notes], place };
}
