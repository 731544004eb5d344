// Choosing house rules, for games against bots, a table or a tournament: a named set, or each rule by itself.

/** @import { Preset } from "../sdk.js" */
/** @import { Message } from "../language/messages.js" */
/** @import { EveryRule, Selection } from "./chosen.js" */
import { serverOptions } from "../api/server-options.js";
import { fill, h } from "../browser/dom.js";
import { button } from "../components/button.js";
import { check, choice, stackedChoice, toggle } from "../components/choice.js";
import { closing, openDialog } from "../components/dialog.js";
import { numberChoice } from "../components/number-choice.js";
import { msg, say } from "../language/messages.js";
import { areSame, hasOwnLength, isStandard, OWN_SELECTION } from "./chosen.js";
import { HOUSE_RULES } from "./labels.js";

const TEXT = {
  own: msg("Your own", "house rules"),
  ownAbout: msg("Your own mix of the rules below."),
  presets: msg("Named rules"),
  where: msg("These are for your games against bots, and for the tables that you open."),
  whereInTournament: msg("These are for this tournament only."),
  standardDeal: msg("Each heart costs 1, and the queen of spades 13."),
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
 * @param {{onClosed?: () => void, selection?: Selection}} [options]
 */
export function rulesButton({ onClosed, selection = OWN_SELECTION } = {}) {
  const offered = async () => {
    const { presets } = await serverOptions();
    return selection.hasLength ? presets : withoutLength(presets);
  };
  const choose = async () => {
    await closing(openChooser(await offered(), selection));
    await name();
    onClosed?.();
  };
  const element = button(say(HOUSE_RULES.title), choose, { icon: "book" });
  const name = async () => {
    const rules = chosenPreset(await offered(), selection)?.title ?? say(TEXT.own);
    element.querySelector("span")?.replaceChildren(say(HOUSE_RULES.named, { rules }));
  };
  element.classList.add("rules-button");
  element.ariaHasPopup = "dialog";
  // It can do without a name, and tells of an outage when it is used.
  name().catch(() => {});
  return element;
}

/**
 * @param {Preset[]} presets
 * @param {Selection} selection
 */
function chosenPreset(presets, selection) {
  return presets.find(({ rules }) => areSame(rules, selection.get()));
}

/**
 * The presets for single deals, with nothing in them about a game's length.
 * @param {Preset[]} presets
 */
function withoutLength(presets) {
  return presets
    .filter(({ rules }) => !hasOwnLength(rules))
    .map((preset) =>
      isStandard(preset.rules) ? { ...preset, description: say(TEXT.standardDeal) } : preset,
    );
}

/**
 * @param {Preset[]} presets
 * @param {Selection} selection
 */
function openChooser(presets, selection) {
  const { hasLength } = selection;
  const length = [
    lengthChoice(selection),
    lengthNumber(selection, "targetScore", TEXT.target, [10, 25, 50, 100, 150], 1000),
    lengthNumber(selection, "deals", TEXT.deals, [1, 4, 8, 12, 16], 100),
  ];
  const controls = [
    presetChoice(presets, selection),
    ...(hasLength ? length : []),
    ruleSwitch(selection, "jackOfDiamonds", HOUSE_RULES.jack),
    ruleSwitch(selection, "passing", TEXT.passing),
    ruleSwitch(selection, "anyClubOpens", HOUSE_RULES.anyClub),
    ruleSwitch(selection, "pointsOnFirstTrick", HOUSE_RULES.earlyPoints),
    ruleSwitch(selection, "queenBreaksHearts", HOUSE_RULES.queenBreaks),
    ruleChoice(selection, "heartsLead", TEXT.heartsLead, {
      once_broken: TEXT.onceBroken,
      instead_of_queen: TEXT.insteadOfQueen,
      any_time: TEXT.anyTime,
    }),
    ruleChoice(selection, "moon", TEXT.moon, {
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
    h("p", { class: "soft" }, say(hasLength ? TEXT.where : TEXT.whereInTournament)),
    controls.map(({ element }) => element),
    h("div", { class: "rules-done" }, h("button", { class: "button primary" }, say(TEXT.done))),
  );
  draw();
  return openDialog(say(HOUSE_RULES.title), form);
}

/**
 * @param {Preset[]} presets
 * @param {Selection} selection
 * @returns {Control}
 */
function presetChoice(presets, selection) {
  const named = choice(
    say(TEXT.presets),
    presets.map(({ name, title }) => [name, title]),
    "",
    (name) => selection.set(presets.find((preset) => preset.name === name)?.rules),
  );
  const about = h("p", { class: "soft", "aria-live": "polite" });
  const draw = () => {
    const preset = chosenPreset(presets, selection);
    const description = preset?.description ?? say(TEXT.ownAbout);
    check(named, preset?.name);
    if (about.textContent !== description) fill(about, description);
  };
  return { element: h("div", { class: "rules-presets" }, named, about), draw };
}

/**
 * @param {Selection} selection
 * @returns {Control}
 */
function lengthChoice(selection) {
  const element = choice(
    say(TEXT.ends),
    [
      ["target", say(TEXT.atTarget)],
      ["deals", say(TEXT.afterDeals)],
    ],
    "target",
    (end) => change(selection, "deals", end === "deals" ? USUAL_DEALS : 0),
  );
  return { element, draw: () => check(element, selection.get().deals ? "deals" : "target") };
}

/**
 * Only the number that ends the game is shown.
 * @param {Selection} selection
 * @param {"targetScore" | "deals"} rule
 * @param {Message} legend
 * @param {number[]} usual
 * @param {number} most
 * @returns {Control}
 */
function lengthNumber(selection, rule, legend, usual, most) {
  const { element, show } = numberChoice(say(legend), usual, most, (number) =>
    change(selection, rule, number),
  );
  const draw = () => {
    element.hidden = (rule === "deals") !== Boolean(selection.get().deals);
    show(selection.get()[rule]);
  };
  return { element, draw };
}

/**
 * @param {Selection} selection
 * @param {"jackOfDiamonds" | "passing" | "anyClubOpens" | "pointsOnFirstTrick" | "queenBreaksHearts"} rule
 * @param {Message} label
 * @returns {Control}
 */
function ruleSwitch(selection, rule, label) {
  const element = toggle(say(label), false, (isOn) => change(selection, rule, isOn));
  const draw = () => {
    for (const box of element.querySelectorAll("input")) box.checked = selection.get()[rule];
  };
  return { element, draw };
}

/**
 * @param {Selection} selection
 * @param {"heartsLead" | "moon"} rule
 * @param {Message} legend
 * @param {Record<string, Message>} labels By the rule's value.
 * @returns {Control}
 */
function ruleChoice(selection, rule, legend, labels) {
  const element = stackedChoice(
    say(legend),
    Object.entries(labels).map(([value, label]) => [value, say(label)]),
    "",
    (value) => change(selection, rule, value),
  );
  return { element, draw: () => check(element, selection.get()[rule]) };
}

/**
 * @param {Selection} selection
 * @param {keyof EveryRule} rule
 * @param {string | number | boolean} value
 */
function change(selection, rule, value) {
  selection.set({ ...selection.get(), [rule]: value });
}
