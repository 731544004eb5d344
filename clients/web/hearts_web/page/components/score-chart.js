/** @import { ScoreCount } from "../sdk.js" */
import { h } from "../browser/dom.js";
import { msg, plural, say } from "../language/messages.js";
import { YOU } from "../language/names.js";

const TICK_EVERY = 5;
/** The axis is never shorter, so that a deal with only low scores looks like any other. */
const SHORTEST_AXIS = 5 * TICK_EVERY;

const TEXT = {
  chart: msg("Players by score. {bars}"),
  par: msg("Par {points}"),
  bar: plural("{count} point: {attempts}", "{count} points: {attempts}"),
};

/**
 * A bar for each score, as high as the number who took it.
 * @param {ScoreCount[]} spread
 * @param {number | undefined} par
 * @param {number | undefined} own The player's points, if they count.
 */
export function scoreChart(spread, par, own) {
  const most = Math.max(...spread.map(({ attempts }) => attempts));
  const scores = [par ?? 0, ...spread.map((count) => count.points)];
  // Under some house rules a score is below zero.
  const [first, last] = [Math.min(0, ...scores), Math.max(SHORTEST_AXIS, ...scores)];
  const columns = Array.from({ length: last - first + 1 }, (_, index) => {
    const score = first + index;
    const attempts = spread.find((count) => count.points === score)?.attempts ?? 0;
    return h(
      "div",
      {
        "data-own": score === own,
        "--share": attempts / most,
        title: say(TEXT.bar, { count: score, attempts }),
      },
      score === own && h("b", {}, say(YOU)),
      h("i"),
      score === par ? h("em", {}, say(TEXT.par, { points: par })) : tick(score, par, last - first),
    );
  });
  const bars = spread.map(({ points, attempts }) => say(TEXT.bar, { count: points, attempts })).join(", ");
  return h("div", { class: "score-chart", role: "img", "aria-label": say(TEXT.chart, { bars }) }, columns);
}

/**
 * Every fifth score is numbered, unless par's label needs the room.
 * @param {number} score
 * @param {number | undefined} par
 * @param {number} axis Its length in points. On a phone, the label takes a sixth of it to each side.
 */
function tick(score, par, axis) {
  const hasRoom = par === undefined || Math.abs(score - par) > axis / 6;
  return score % TICK_EVERY === 0 && hasRoom && h("small", {}, score);
}
