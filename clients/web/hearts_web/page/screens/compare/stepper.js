// Steps through two lines together, from where they part.

/** @import { SeatMessage } from "../../table/status/narration.js" */
/** @import { Line } from "./lines.js" */
import { fill, h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { panel } from "../../components/panel.js";
import { listed } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { cardName, directionName } from "../../language/names.js";
import { about } from "../../table/status/narration.js";
import { addressKeeper } from "../replay/address.js";
import { caption, TRICK } from "../replay/caption.js";
import { controls } from "../replay/controls.js";
import { Playhead } from "../replay/playhead.js";
import { seatRows } from "./line-table.js";
import { cardsAt, comparisonAddress, lineNames, momentAt, partingOf } from "./lines.js";
import { lineLabel, SAME, sheet } from "./sheet.js";

/** @type {SeatMessage} */
const STOPPED = [msg("You played no further."), msg("{name} played no further.")];
const TEXT = {
  atPass: msg("The lines part at the pass."),
  atTrick: msg("The lines part in trick {number}."),
  atMoon: msg("The lines part only in how the moon is scored."),
  chose: msg("{name}: {card}."),
  toParting: msg("Go to where the lines part"),
  trickBack: msg("Back a trick"),
  trickForward: msg("On a trick"),
  end: msg("The end of the deal"),
  sheet: msg("Trick by trick"),
};

/**
 * @param {Line[]} lines Two, of one deal.
 * @param {string | undefined} firstStep Where to begin, if not where they part.
 * @param {AbortSignal} signal
 */
export function stepper(lines, firstStep, signal) {
  const [own, other] = lines;
  const [names, parting] = [lineNames(lines), partingOf(lines)];
  const playhead = new Playhead([(other.moments.length > own.moments.length ? other : own).deal], draw);
  const playControls = controls(playhead, signal, {
    back: [TEXT.trickBack, () => playhead.trickBack()],
    forward: [TEXT.trickForward, () => playhead.trickForward()],
  });
  const tricks = sheet(lines, (number) => {
    playhead.toTrick(number);
    note.scrollIntoView({ block: "nearest" });
  });
  const tables = lines.map((line, index) => {
    const [seats, said] = [h("div"), h("p")];
    const title = h("h2", {}, lineLabel(line, names[index]));
    const attributes = { class: "line-table", "aria-label": names[index] };
    return { line, seats, said, element: h("section", attributes, h("header", {}, title, said), seats) };
  });
  const heading = h("h2");
  const address = comparisonAddress(own.view.gameId, other.view.gameId);
  const place = () => `${address}?step=${playhead.step}`;
  const keepPlace = addressKeeper(place, signal);
  const toParting = () => playhead.seek(0, parting ?? 0);
  const note = h(
    "div",
    { class: "parting-note" },
    h("p", {}, parting === undefined ? say(SAME) : partingText(lines, names, parting)),
    parting !== undefined && button(say(TEXT.toParting), toParting, { kind: "round", icon: "fork" }),
  );

  function draw() {
    const { kind, trickNumber } = playhead.moment;
    for (const { line, seats, said } of tables) {
      const moment = momentAt(line, playhead.step);
      fill(seats, seatRows(line, moment));
      // While it plays by itself, a screen reader could not keep up.
      said.setAttribute("aria-live", playhead.isPlaying ? "off" : "polite");
      fill(said, caption(line.view, line.deal, moment));
    }
    const played = trickNumber > 0 ? say(TRICK, { number: trickNumber }) : directionName(own.deal.direction);
    heading.textContent = kind === "over" ? say(TEXT.end) : played;
    note.toggleAttribute("data-here", playhead.step === parting);
    playControls.update(heading.textContent, []);
    tricks.mark(kind === "over" ? -1 : trickNumber);
    keepPlace();
  }

  signal.addEventListener("abort", () => playhead.stop());
  playhead.seek(0, Number(firstStep ?? parting));
  return {
    parts: [
      note,
      ...tables.map(({ element }) => element),
      h("div", { class: "replay-controls" }, panel("", heading, playControls.parts)),
    ],
    sheetPanel: panel(say(TEXT.sheet), ...tricks.parts),
    place,
  };
}

/**
 * @param {Line[]} lines
 * @param {string[]} names
 * @param {number} step Where they part.
 */
function partingText(lines, names, step) {
  const moments = lines.map((line) => momentAt(line, step));
  const number = Math.max(...moments.map(({ trickNumber }) => trickNumber));
  const place = say(number > 0 ? TEXT.atTrick : TEXT.atPass, { number });
  const cards = lines.map((line) => listed(cardsAt(line, step).map(cardName)));
  const stopped = lines.find(({ deal }, index) => !deal.score && cards[index] === "");
  if (stopped) return [h("b", {}, place), h("span", {}, " ", about(stopped.view, stopped.seat, STOPPED))];
  if (moments[0].kind === "over") return [h("b", {}, say(TEXT.atMoon))];
  const choices = names.map((name, index) => ` ${say(TEXT.chose, { name, card: cards[index] })}`);
  return [h("b", {}, place), h("span", {}, choices)];
}
