// The standard game's rules in brief, each with a few cards to show it. No table is known here.

/** @import { Child } from "../../browser/dom.js" */
/** @import { Words } from "../../language/messages.js" */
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
import { say } from "../../language/messages.js";
import { points } from "../../language/names.js";

const WORDS = {
  title: { en: "How to play", tr: "Nasıl oynanır" },
  led: { en: "led", tr: "ilk kart" },
  takes: { en: "takes it", tr: "eli alır" },
  breaks: { en: "breaks them", tr: "kupayı açar" },
  learn: {
    en: "That is all! Try a card that the rules forbid, and I will tell you why. In Teach, I show you what I would play.",
    tr: "Hepsi bu! Kurala uymayan bir kart denersen nedenini söylerim. Öğret ile oynarsan ne atacağımı da gösteririm.",
  },
  play: { en: "Find a game", tr: "Bir oyun seç" },
};

/** @type {{title: Words, text: Words, picture: () => Child}[]} */
const RULES = [
  {
    title: { en: "Take as few points as you can", tr: "Olabildiğince az puan al" },
    text: {
      en: "Four play, each alone, with 13 cards. Every heart that you take costs 1 point, and the queen of spades costs 13.",
      tr: "Dört kişi, on üçer kartla, herkes kendi için oynar. Aldığın her kupa 1, maça kızı 13 puandır.",
    },
    picture: () => [example("3H", points(1)), example("KH", points(1)), example("QS", points(13))],
  },
  {
    title: { en: "Pass three cards", tr: "Üç kart geç" },
    text: {
      en: "Before each deal is played, pass three cards: left, then right, then across. Every fourth deal has no pass.",
      tr: "Her dağıtımın başında üç kart geçersin: önce sola, sonra sağa, sonra karşıya. Her dördüncü dağıtımda kart geçilmez.",
    },
    picture: () => [icon("back"), back(), back(), back()],
  },
  {
    title: { en: "Follow suit", tr: "Aynı türden oyna" },
    text: {
      en: "Play the suit led if you have it, or else any card. The highest card of the suit led takes the trick, and leads the next. Aces are high, and nothing is trump.",
      tr: "Yerdeki türden kartın varsa onu, yoksa istediğini oynarsın. O türün en büyüğünü atan eli alır ve sonraki ele başlar. En büyük kart astır; koz yoktur.",
    },
    picture: () => [
      example("7D", say(WORDS.led)),
      example("JD", say(WORDS.takes)),
      example("4D"),
      example("AS"),
    ],
  },
  {
    title: { en: "The two of clubs opens", tr: "Sinek ikilisi başlar" },
    text: {
      en: "Whoever holds it leads it. No heart or queen of spades may fall on the first trick, unless you hold nothing else.",
      tr: "Sinek ikilisi kimdeyse onunla başlar. Başka kartın varsa ilk ele kupa ya da maça kızı atamazsın.",
    },
    picture: () => [example("2C", say(WORDS.led)), barred("QS"), barred("8H")],
  },
  {
    title: { en: "Hearts must be broken", tr: "Önce kupa açılmalı" },
    text: {
      en: "You may not lead a heart until one has been played, unless you hold only hearts. The queen of spades does not break them.",
      tr: "Bir kupa oynanana kadar ele kupayla başlayamazsın; yalnızca kupan kaldıysa başka. Maça kızı kupayı açmaz.",
    },
    picture: () => [example("9C", say(WORDS.led)), example("5C"), example("TH", say(WORDS.breaks))],
  },
  {
    title: { en: "Or shoot the moon", tr: "Ya da ayı vur" },
    text: {
      en: "Take all 13 hearts and the queen of spades, and you score 0 while everyone else scores 26.",
      tr: "On üç kupanın hepsini ve maça kızını alırsan sana 0, diğer herkese 26 puan yazılır.",
    },
    picture: () => [example("AH"), moon(), example("QS")],
  },
  {
    title: { en: "The lowest total wins", tr: "En düşük toplam kazanır" },
    text: {
      en: "The game ends after the deal in which someone reaches 100. If the lowest total is shared, you play another deal.",
      tr: "Oyun, birinin 100 puana ulaştığı dağıtımdan sonra biter. En düşük toplamda eşitlik varsa bir dağıtım daha oynanır.",
    },
    picture: () => [
      pictured(portrait("person", "happy"), "42"),
      pictured(portrait("hops"), "57"),
      pictured(portrait("shelly"), "83"),
      pictured(portrait("pip", "worried"), "104"),
    ],
  },
];

/** @type {Screen["show"]} */
export async function show(root) {
  const rules = RULES.map(({ title, text, picture }) =>
    panel(
      say(title),
      h("div", { class: "rule-picture", "aria-hidden": true }, picture()),
      h("p", {}, say(text)),
    ),
  );
  const hops = h("div", { class: "avatar" }, portrait("hops", "talking"));
  const closing = panel(
    "",
    h("div", { class: "remark" }, hops, h("p", {}, say(WORDS.learn))),
    button(say(WORDS.play), "#/", { kind: "primary" }),
  );
  root.classList.add("rules");
  root.append(topBar(say(WORDS.title)), h("div", { class: "column" }, rules, closing));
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
