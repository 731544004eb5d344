// The course of a game that has just ended. Finding the player's mistakes is heavy work, so it waits to be asked for.

/** @import { GameView } from "../../sdk.js" */
import { fill, h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { msg, plural, say } from "../../language/messages.js";
import { teacherName } from "../../language/names.js";
import { reviewAddress } from "../../screens/replay/mistake.js";
import { REVIEW, ReviewParts } from "../../screens/replay/review-parts.js";
import { byCost } from "../../sdk.js";
import { COURSE, Course } from "./course.js";

const TEXT = {
  mark: msg("Mark my mistakes"),
  found: plural("{teacher} finds {count} mistake.", "{teacher} finds {count} mistakes."),
  see: msg("See the costliest"),
};

/**
 * @param {GameView} view With at least one finished deal.
 * @param {AbortSignal} signal Ends a review that is under way.
 */
export function resultCourse(view, signal) {
  const { seat, gameId } = view;
  const [course, parts, teacher] = [new Course(view), new ReviewParts(view), teacherName(view)];
  const status = h("p", { class: "soft", "aria-live": "polite" });
  /** @param {number} seat */
  const review = async (seat) => {
    fill(status, say(REVIEW.thinking, { teacher }));
    try {
      const mistakes = await parts.mistakes(seat, signal, (_, found) =>
        course.draw({ seat, mistakes: found }),
      );
      const [worst] = mistakes.toSorted(byCost);
      course.draw({ seat, mistakes });
      fill(status, say(worst ? TEXT.found : REVIEW.flawless, { teacher, count: mistakes.length }));
      fill(action, worst && button(say(TEXT.see), reviewAddress(gameId, seat, worst)));
    } catch (error) {
      fill(status);
      throw error;
    }
  };
  /** @type {HTMLElement} */
  const action = h(
    "div",
    { class: "actions" },
    seat !== undefined && button(say(TEXT.mark), () => review(seat)),
  );
  return h("div", { class: "result-course" }, h("h4", {}, say(COURSE)), course.element, action, status);
}
