// The standard game's rules in brief, each with a few cards to show it. No table is known here.

/** @import { Child } from "../../browser/dom.js" */
/** @import { Message } from "../../language/messages.js" */
/** @import { Screen } from "../../router.js" */
import { cardBack } from "../../art/cards.js";
import { portrait } from "../../art/characters.js";
import { moon } from "../../art/scenery.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { face } from "../../components/card-image.js";
import { icon } from "../../components/icons.js";
import { panel } from "../../components/panel.js";
import { topBar } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";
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
};

/** @type {{title: Message, text: Message, picture: () => Child}[]} */
const RULES = [
  {
    title: msg("Take as few points as you can"),
    text: msg(
      "Four play, each alone, with 13 cards. Every heart that you take costs 1 point, and the queen of spades costs 13.",
    ),
    picture: () => [
      example("3H", say(TEXT.heart)),
      example("KH", say(TEXT.heart)),
      example("QS", say(TEXT.queen)),
    ],
  },
  {
    title: msg("Pass three cards"),
    text: msg(
      "Before each deal is played, pass three cards: left, then right, then across. Every fourth deal has no pass.",
    ),
    picture: () => [icon("back"), back(), back(), back()],
  },
  {
    title: msg("Follow suit"),
    text: msg(
      "Play the suit led if you have it, or else any card. The highest card of the suit led takes the trick, and leads the next. Aces are high, and nothing is trump.",
    ),
    picture: () => [
      example("7D", say(TEXT.led)),
      example("JD", say(TEXT.takes)),
      example("4D"),
      example("AS"),
    ],
  },
  {
    title: msg("The two of clubs opens"),
    text: msg(
      "Whoever holds it leads it. No heart or queen of spades may fall on the first trick, unless you hold nothing else.",
    ),
    picture: () => [example("2C", say(TEXT.led)), barred("QS"), barred("8H")],
  },
  {
    title: msg("Hearts must be broken"),
    text: msg(
      "You may not lead a heart until one has been played, unless you hold only hearts. The queen of spades does not break them.",
    ),
    picture: () => [example("9C", say(TEXT.led)), example("5C"), example("TH", say(TEXT.breaks))],
  },
  {
    title: msg("Or shoot the moon"),
    text: msg("Take all 13 hearts and the queen of spades, and you score 0 while everyone else scores 26."),
    picture: () => [example("AH"), moon(), example("QS")],
  },
  {
    title: msg("The lowest total wins"),
    text: msg(
      "The game ends after the deal in which someone reaches 100. If the lowest total is shared, you play another deal.",
    ),
    picture: () => [
      pictured(portrait("person", "happy"), "42"),
      pictured(portrait("hops"), "57"),
      pictured(portrait("shelly"), "83"),
      pictured(portrait("pip", "worried"), "104"),
    ],
  },
];

/** @type {Screen["show"]} */
export async function show(root, _params, signal) {
  const rules = RULES.map(({ title, text, picture }) =>
    panel(
      say(title),
      h("div", { class: "rule-picture", "aria-hidden": true }, picture()),
      h("p", {}, say(text)),
    ),
  );
  const offer = remark(
    TEXT.offer,
    button(say(TEXT.lesson), () => openLesson(signal), { kind: "primary" }),
  );
  const closing = remark(TEXT.learn, button(say(TEXT.play), "#/", { kind: "primary" }));
  root.classList.add("rules");
  root.append(topBar(say(TEXT.title)), h("div", { class: "column" }, offer, rules, closing));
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
