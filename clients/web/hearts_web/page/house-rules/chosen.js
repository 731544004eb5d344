// The house rules that the player has chosen, kept in this browser, and how two sets of rules compare.

/** @import { Rules } from "../sdk.js" */
import { loadList, saveList } from "../browser/storage.js";

/**
 * @typedef {Required<Omit<Rules, "$typeName" | "$unknown">>} EveryRule `deals` is 0 in a game to a target.
 * @typedef {Partial<EveryRule>} SomeRules The server's, or the saved ones. A rule that is left out is standard.
 */

/** @type {EveryRule} */
const STANDARD = {
  targetScore: 100,
  deals: 0,
  passing: true,
  queenBreaksHearts: false,
  pointsOnFirstTrick: false,
  jackOfDiamonds: false,
  anyClubOpens: false,
  heartsLead: "once_broken",
  moon: "adds",
};
const NAMES = /** @type {(keyof EveryRule)[]} */ (Object.keys(STANDARD));

/**
 * @param {SomeRules | undefined} rules
 * @returns {EveryRule}
 */
export function everyRule(rules) {
  const given = NAMES.filter((name) => typeof rules?.[name] === typeof STANDARD[name]);
  const all = { ...STANDARD, ...Object.fromEntries(given.map((name) => [name, rules?.[name]])) };
  // A number of deals leaves the target with no meaning.
  return all.deals ? { ...all, targetScore: STANDARD.targetScore } : all;
}

/**
 * @param {SomeRules | undefined} one
 * @param {SomeRules | undefined} other
 */
export function areSame(one, other) {
  return NAMES.every((name) => everyRule(one)[name] === everyRule(other)[name]);
}

/** @param {SomeRules | undefined} rules */
export function isStandard(rules) {
  return areSame(rules, STANDARD);
}

/** @param {SomeRules | undefined} rules */
export function hasOwnLength(rules) {
  const { targetScore, deals } = everyRule(rules);
  return targetScore !== STANDARD.targetScore || deals !== STANDARD.deals;
}

export function chosenRules() {
  return everyRule(loadList("house-rules")[0]);
}

/**
 * @typedef {object} Selection The rules that a chooser shows and changes.
 * @property {() => EveryRule} get
 * @property {(rules: SomeRules | undefined) => void} set
 * @property {boolean} hasLength Whether they say when a game ends.
 */

/** @type {Selection} */
export const OWN_SELECTION = {
  get: chosenRules,
  set: (rules) => saveList("house-rules", [everyRule(rules)]),
  hasLength: true,
};

/**
 * A new tournament's rules, which leave the player's own alone.
 * @returns {Selection}
 */
export function tournamentSelection() {
  let chosen = STANDARD;
  return {
    get: () => chosen,
    set(rules) {
      chosen = everyRule(rules);
    },
    hasLength: false,
  };
}

/**
 * The chosen rules, as a request for a game has them.
 * @returns {SomeRules}
 */
export function requestedRules(rules = chosenRules()) {
  const changed = NAMES.filter((name) => rules[name] !== STANDARD[name]);
  return Object.fromEntries(changed.map((name) => [name, rules[name]]));
}
