// The rules that the player has chosen, in brief, each with a few cards to show it.

/** @import { Child } from "../../browser/dom.js" */
/** @import { EveryRule } from "../../house-rules/chosen.js" */
/** @import { Message } from "../../language/messages.js" */
/** @import { Screen } from "../../router.js" */
import { serverOptions } from "../../api/server-options.js";
import { cardBack } from "../../art/cards.js";
import { portrait } from "../../art/characters.js";
import { moon } from "../../art/scenery.js";
import { h } from "../../browser/dom.js";
import { botList, THE_BOTS } from "../../components/bots.js";
import { button } from "../../components/button.js";
import { face } from "../../components/card-image.js";
import { icon } from "../../components/icons.js";
import { panel } from "../../components/panel.js";
import { topBar } from "../../components/top-bar.js";
import { rulesButton } from "../../house-rules/chooser.js";
import { areSame, chosenRules, isStandard } from "../../house-rules/chosen.js";
import { ruleSentences } from "../../house-rules/sentences.js";
import { signed } from "../../language/format.js";
import { msg, say } from "../../language/messages.js";
import { redraw } from "../../router.js";
import { openLesson } from "../home/lesson.js";

const TEXT = {
  title: msg("How to play"),
  heart: msg("1 point", "value of a heart"),
  queen: msg("13 points", "value of the queen"),
  led: msg("led"),
  takes: msg("takes it"),
  breaks: msg("breaks them"),
  learn: msg(
    "That is all! Try a card that the rules forbid, and I will tell you why. In Teach, I show you what I would play.",
  ),
  play: msg("Find a game"),
  offer: msg("Never played? I can explain each rule as it comes up."),
  lesson: msg("Learn by playing a deal"),
  standard: msg("These are the standard rules. You can choose others for your own games."),
  chosen: msg(
    "These are the rules that you have chosen. The lesson, the daily and quick matches keep the standard ones.",
  ),
};

/** @type {Record<keyof ReturnType<typeof ruleSentences>, (rules: EveryRule) => Child>} */
const PICTURES = {
  points: ({ jackOfDiamonds }) => [
    example("3H", say(TEXT.heart)),
    jackOfDiamonds ? example("JD", signed(-10)) : example("KH", say(TEXT.heart)),
    example("QS", say(TEXT.queen)),
  ],
  pass: ({ passing }) => [icon(passing ? "back" : "close"), back(), back(), back()],
  follow: () => [example("7D", say(TEXT.led)), example("QD", say(TEXT.takes)), example("4D"), example("AS")],
  opening: ({ anyClubOpens, pointsOnFirstTrick }) => [
    example(anyClubOpens ? "KC" : "2C", say(TEXT.led)),
    ...["QS", "8H"].map((card) => (pointsOnFirstTrick ? example(card) : barred(card))),
  ],
  hearts: ({ heartsLead }) =>
    heartsLead === "any_time"
      ? [example("4H", say(TEXT.led)), example("2H"), example("TH")]
      : [example("9C", say(TEXT.led)), example("5C"), example("TH", say(TEXT.breaks))],
  moon: () => [example("AH"), moon(), example("QS")],
  end: ({ targetScore, deals }) => {
    const total = (/** @type {number} */ share) =>
      `${Math.floor(share * (deals ? 10 * deals : targetScore))}`;
    return [
      pictured(portrait("person", "happy"), total(0.42)),
      pictured(portrait("hops"), total(0.57)),
      pictured(portrait("shelly"), total(0.83)),
      pictured(portrait("pip", "worried"), total(deals ? 0.9 : 1.04)),
    ];
  },
};

/** @type {Screen["show"]} */
export async function show(root, _params, signal) {
  const rules = chosenRules();
  const sentences = ruleSentences(rules);
  const panels = Object.entries(PICTURES).map(([part, picture]) => {
    const { title, text } = sentences[/** @type {keyof typeof PICTURES} */ (part)];
    return panel(
      title,
      h("div", { class: "rule-picture", "aria-hidden": true }, picture(rules)),
      h("p", {}, text),
    );
  });
  const offer = remark(
    TEXT.offer,
    button(say(TEXT.lesson), () => openLesson(signal), { kind: "primary" }),
  );
  const houseRules = panel(
    "",
    h("p", {}, say(isStandard(rules) ? TEXT.standard : TEXT.chosen)),
    rulesButton({ onClosed: () => areSame(rules, chosenRules()) || signal.aborted || redraw() }),
  );
  const closing = remark(TEXT.learn, button(say(TEXT.play), "#/", { kind: "primary" }));
  const column = h("div", { class: "column" }, offer, houseRules, panels, closing);
  root.classList.add("rules");
  root.append(topBar(say(TEXT.title)), column);
  // The rules can be read without the server.
  const options = await serverOptions().catch(() => undefined);
  if (options) closing.before(panel(say(THE_BOTS), botList(options.characters)));
}

/**
 * @param {Message} text What Hops says.
 * @param {HTMLElement} action
 */
function remark(text, action) {
  const hops = h("div", { class: "avatar" }, portrait("hops", "talking"));
  return panel("", h("div", { class: "remark" }, hops, h("p", {}, say(text))), action);
}

/**
 * @param {Element} drawing
 * @param {string} [label]
 */
function pictured(drawing, label) {
  return h("figure", {}, drawing, label && h("figcaption", {}, label));
}

/**
 * @param {string} card
 * @param {string} [label]
 */
function example(card, label) {
  return pictured(face(card), label);
}

/** @param {string} card */
function barred(card) {
  return h("figure", { class: "rule-barred" }, face(card), h("figcaption", {}, icon("close")));
}

function back() {
  return pictured(h("span", { class: "shown-face" }, cardBack()));
}
