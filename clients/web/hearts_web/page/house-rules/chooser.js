// Choosing house rules, for games against bots, a table or a tournament: a named set, or each rule by itself.

/** @import { Preset } from "#api" */
/** @import { Message } from "../language/messages.js" */
import { serverOptions } from "../api/server-options.js";
import { fill, h } from "../browser/dom.js";
import { button } from "../components/button.js";
import { check, choice, stackedChoice, toggle } from "../components/choice.js";
import { closing, openDialog } from "../components/dialog.js";
import { numberChoice } from "../components/number-choice.js";
import { msg, say } from "../language/messages.js";
import { areSame, chooseRules, chosenRules, everyRule, withoutLength } from "./chosen.js";
import { HOUSE_RULES } from "./labels.js";

const TEXT = {
  own: msg("Your own", "house rules"),
  ownAbout: msg("Your own mix of the rules below."),
  presets: msg("Named rules"),
  where: msg("These are for your games against bots, and for the tables and tournaments that you open."),
  ends: msg("The game ends"),
  atTarget: msg("At a total"),
  afterDeals: msg("After set deals"),
  target: msg("Points that end the game"),
  deals: msg("Number of deals"),
  passing: msg("Pass three cards", "house rule"),
  heartsLead: msg("A heart may be led"),
  onceBroken: msg("Once hearts are broken"),
  insteadOfQueen: msg("Once they are broken, or instead of the queen of spades"),
  anyTime: msg("At any time"),
  moon: msg("Shooting the moon"),
  adds: msg("Adds 26 to everyone else"),
  subtracts: msg("Takes 26 off the shooter"),
  chooses: msg("The shooter chooses"),
  done: msg("Done"),
};
/** One deal for each direction of the pass. */
const USUAL_DEALS = 4;

/** @typedef {{element: HTMLElement, draw(): void}} Control It draws the chosen rules in place, to keep the focus. */

/**
 * Names the chosen rules, and opens the chooser.
 * @param {{onClosed?: () => void, hasLength?: boolean}} [options] A tournament's deals have no length of game.
 */
export function rulesButton({ onClosed, hasLength = true } = {}) {
  const offered = async () => {
    const { presets } = await serverOptions();
    return hasLength ? presets : withChosenLength(presets);
  };
  const choose = async () => {
    await closing(openChooser(await offered(), hasLength));
    await name();
    onClosed?.();
  };
  const element = button(say(HOUSE_RULES.title), choose, { icon: "book" });
  const name = async () => {
    const rules = chosenPreset(await offered())?.title ?? say(TEXT.own);
    element.querySelector("span")?.replaceChildren(say(HOUSE_RULES.named, { rules }));
  };
  element.classList.add("rules-button");
  element.ariaHasPopup = "dialog";
  // It can do without a name, and tells of an outage when it is used.
  name().catch(() => {});
  return element;
}

/** @param {Preset[]} presets */
function chosenPreset(presets) {
  return presets.find(({ rules }) => areSame(rules, chosenRules()));
}

/**
 * Those that are not about a game's length, so that choosing one leaves the player's own length alone.
 * @param {Preset[]} presets
 */
function withChosenLength(presets) {
  const { targetScore, deals } = chosenRules();
  return presets
    .filter(({ rules }) => areSame(rules, withoutLength(rules)))
    .map((preset) => ({ ...preset, rules: { ...everyRule(preset.rules), targetScore, deals } }));
}

/**
 * @param {Preset[]} presets
 * @param {boolean} hasLength
 */
function openChooser(presets, hasLength) {
  const length = [
    lengthChoice(),
    lengthNumber("targetScore", TEXT.target, [10, 25, 50, 100, 150], 1000),
    lengthNumber("deals", TEXT.deals, [1, 4, 8, 12, 16], 100),
  ];
  const controls = [
    presetChoice(presets),
    ...(hasLength ? length : []),
    ruleSwitch("jackOfDiamonds", HOUSE_RULES.jack),
    ruleSwitch("passing", TEXT.passing),
    ruleSwitch("anyClubOpens", HOUSE_RULES.anyClub),
    ruleSwitch("pointsOnFirstTrick", HOUSE_RULES.earlyPoints),
    ruleSwitch("queenBreaksHearts", HOUSE_RULES.queenBreaks),
    ruleChoice("heartsLead", TEXT.heartsLead, {
      once_broken: TEXT.onceBroken,
      instead_of_queen: TEXT.insteadOfQueen,
      any_time: TEXT.anyTime,
    }),
    ruleChoice("moon", TEXT.moon, {
      adds: TEXT.adds,
      subtracts: TEXT.subtracts,
      shooter_chooses: TEXT.chooses,
    }),
  ];
  const draw = () => {
    for (const control of controls) control.draw();
  };
  const form = h(
    "form",
    { class: "rules-form", method: "dialog", onchange: draw },
    h("p", { class: "soft" }, say(TEXT.where)),
    controls.map(({ element }) => element),
    h("div", { class: "rules-done" }, h("button", { class: "button primary" }, say(TEXT.done))),
  );
  draw();
  return openDialog(say(HOUSE_RULES.title), form);
}

/**
 * @param {Preset[]} presets
 * @returns {Control}
 */
function presetChoice(presets) {
  const named = choice(
    say(TEXT.presets),
    presets.map(({ name, title }) => [name, title]),
    "",
    (name) => chooseRules(presets.find((preset) => preset.name === name)?.rules),
  );
  const about = h("p", { class: "soft", "aria-live": "polite" });
  const draw = () => {
    const preset = chosenPreset(presets);
    const description = preset?.description ?? say(TEXT.ownAbout);
    check(named, preset?.name);
    if (about.textContent !== description) fill(about, description);
  };
  return { element: h("div", { class: "rules-presets" }, named, about), draw };
}

/** @returns {Control} */
function lengthChoice() {
  const element = choice(
    say(TEXT.ends),
    [
      ["target", say(TEXT.atTarget)],
      ["deals", say(TEXT.afterDeals)],
    ],
    "target",
    (end) => change("deals", end === "deals" ? USUAL_DEALS : 0),
  );
  return { element, draw: () => check(element, chosenRules().deals ? "deals" : "target") };
}

/**
 * Only the number that ends the game is shown.
 * @param {"targetScore" | "deals"} rule
 * @param {Message} legend
 * @param {number[]} usual
 * @param {number} most
 * @returns {Control}
 */
function lengthNumber(rule, legend, usual, most) {
  const { element, show } = numberChoice(say(legend), usual, most, (number) => change(rule, number));
  const draw = () => {
    element.hidden = (rule === "deals") !== Boolean(chosenRules().deals);
    show(chosenRules()[rule]);
  };
  return { element, draw };
}

/**
 * @param {"jackOfDiamonds" | "passing" | "anyClubOpens" | "pointsOnFirstTrick" | "queenBreaksHearts"} rule
 * @param {Message} label
 * @returns {Control}
 */
function ruleSwitch(rule, label) {
  const element = toggle(say(label), false, (isOn) => change(rule, isOn));
  const draw = () => {
    for (const box of element.querySelectorAll("input")) box.checked = chosenRules()[rule];
  };
  return { element, draw };
}

/**
 * @param {"heartsLead" | "moon"} rule
 * @param {Message} legend
 * @param {Record<string, Message>} labels By the rule's value.
 * @returns {Control}
 */
function ruleChoice(rule, legend, labels) {
  const element = stackedChoice(
    say(legend),
    Object.entries(labels).map(([value, label]) => [value, say(label)]),
    "",
    (value) => change(rule, value),
  );
  return { element, draw: () => check(element, chosenRules()[rule]) };
}

/**
 * @param {keyof ReturnType<typeof chosenRules>} rule
 * @param {string | number | boolean} value
 */
function change(rule, value) {
  chooseRules({ ...chosenRules(), [rule]: value });
}
