// The kinds of mistake that recur in the player's last games. The server judges a few deals at each call.

/** @import { ListMistakesResponse, MistakeExample, MistakeKind } from "../../sdk.js" */
import { client } from "../../api/client.js";
import { serverOptions } from "../../api/server-options.js";
import { fill, h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { explain } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { tenths } from "../../language/format.js";
import { msg, plural, say } from "../../language/messages.js";
import { againButton } from "../error/again.js";
import { costOf, placeOf, reviewAddress, tryAgainButton } from "../replay/mistake.js";
import { remark } from "../replay/review.js";
import { PATIENTLY, REVIEW } from "../replay/review-parts.js";
import { timeElement } from "./figures.js";

const TEXT = {
  title: msg("Your recurring mistakes"),
  noGames: msg("Finish a game, and {teacher} will look for the mistakes that you make most often."),
  from: plural("From your last {count} game.", "From your last {count} games."),
  times: plural("{count} time", "{count} times"),
  games: plural("in {count} game", "in {count} games"),
  cost: msg("about {points} points"),
  review: msg("See it in the review"),
};

/**
 * Gives the panel at once, and fills it in the background.
 * @param {boolean} hasGames
 * @param {AbortSignal} signal
 */
export function mistakesPanel(hasGames, signal) {
  const state = h("div", { class: "panel-stack", "aria-live": "polite" });
  const kinds = h("div", { class: "mistake-kinds", hidden: true });
  const progress = h("p", { class: "soft", hidden: true });

  /** @param {ListMistakesResponse} found */
  const drawKinds = (found) => {
    const shown = new Map([...kinds.querySelectorAll("details")].map((each) => [each.dataset.kind, each]));
    // A kind that is being read keeps its element, and so stays open and keeps the focus.
    const entries = found.kinds.map((kind) => drawKind(shown.get(kind.kind) ?? h("details"), kind, signal));
    if (entries.some((entry, index) => entry !== kinds.children[index])) fill(kinds, entries);
    kinds.hidden = entries.length === 0;
    progress.hidden = found.games === 0;
    fill(
      progress,
      found.complete
        ? say(TEXT.from, { count: found.games })
        : say(REVIEW.progress, { done: found.judgedDeals, deals: found.deals }),
    );
  };
  const load = async () => {
    try {
      const teacher = (await serverOptions()).characters[0]?.displayName ?? "";
      const noGames = remark("talking", say(TEXT.noGames, { teacher }));
      if (!hasGames) return fill(state, noGames);
      state.classList.add("replay-thinking");
      fill(state, remark("calm", say(REVIEW.thinking, { teacher })));
      const found = await client.mistakes({}, { signal, ...PATIENTLY, onProgress: drawKinds });
      drawKinds(found);
      const flawless = found.kinds.length === 0 && remark("happy", say(REVIEW.flawless, { teacher }));
      fill(state, found.games === 0 ? noGames : flawless);
    } catch (error) {
      if (!signal.aborted) fill(state, remark("worried", explain(error)), againButton(error, load));
    } finally {
      state.classList.remove("replay-thinking");
    }
  };
  load();
  return panel(say(TEXT.title), state, kinds, progress);
}

/**
 * @param {HTMLDetailsElement} element
 * @param {MistakeKind} kind
 * @param {AbortSignal} signal
 */
function drawKind(element, { kind, title, tip, count, games, pointsLost, examples }, signal) {
  if (element.dataset.count === `${count}`) return element;
  Object.assign(element.dataset, { kind, count });
  const figures = [
    say(TEXT.times, { count }),
    say(TEXT.games, { count: games }),
    pointsLost >= 0.5 && say(TEXT.cost, { points: tenths(pointsLost) }),
  ];
  fill(
    element,
    h("summary", {}, h("b", {}, title), " ", h("small", {}, figures.filter(Boolean).join(" · "))),
    h("p", {}, tip),
    h(
      "ol",
      {},
      examples.map((each) => example(each, signal)),
    ),
  );
  return element;
}

/**
 * @param {MistakeExample} example
 * @param {AbortSignal} signal
 */
function example({ gameId, seat, decision, endTime }, signal) {
  if (!decision) return undefined;
  return h(
    "li",
    {},
    h("p", {}, h("b", {}, placeOf(decision)), " · ", timeElement(endTime)),
    h("p", {}, decision.advice?.message),
    h("small", {}, costOf(decision)),
    h(
      "div",
      { class: "actions" },
      button(say(TEXT.review), reviewAddress(gameId, seat, decision)),
      tryAgainButton(gameId, seat, decision, signal),
    ),
  );
}
