// How the console writes times, players, games and sentences about them.

/** @import { Occupant, Timestamp } from "../../../hearts_web/page/sdk.js" */
/** @import { Child, Message } from "../web-page.js" */
import { Actor, Level, Mode, TimestampSchema, toJson } from "../../../hearts_web/page/sdk.js";
import { h, language, msg, say, sayWithElements } from "../web-page.js";

/** @type {Partial<Record<Actor, Message>>} */
const ACTORS = {
  [Actor.PLAYER]: msg("the player"),
  [Actor.OPERATOR]: msg("the operator"),
  [Actor.BACKEND]: msg("the backend"),
  [Actor.SUPPORT]: msg("support"),
  [Actor.RESTORE]: msg("the server, after a restore"),
};

/** @type {Partial<Record<Mode, Message>>} */
const MODES = {
  [Mode.BOTS]: msg("Game against bots"),
  [Mode.ONLINE]: msg("Shared table"),
  [Mode.DAILY]: msg("Daily deal"),
  [Mode.TOURNAMENT]: msg("Tournament deal"),
  [Mode.PAR]: msg("Par game"),
};

/**
 * @param {string} screen
 * @param {string} subject
 */
export function address(screen, subject) {
  return `#/${screen}?${new URLSearchParams({ q: subject })}`;
}

/**
 * @param {Message} message
 * @param {Record<string, string | number | Node>} [details]
 */
export function sentence(message, details = {}) {
  return h("span", {}, sayWithElements(message, details), " ");
}

/** @param {Timestamp | undefined} timestamp */
export function time(timestamp) {
  const exact = timestamp && toJson(TimestampSchema, timestamp);
  const shown = new Date(exact ?? 0).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "medium",
  });
  return h("time", { datetime: exact, title: exact }, shown);
}

/** @param {Actor} actor */
export function actorName(actor) {
  return ACTORS[actor] ? say(ACTORS[actor]) : Actor[actor];
}

/** @param {Mode} mode */
export function modeName(mode) {
  return MODES[mode] ? say(MODES[mode]) : Mode[mode];
}

/**
 * @param {string} id
 * @param {string} [name] Without one, the start of the id stands for the player.
 */
export function playerLink(id, name) {
  return h("a", { href: address("player", id) }, h("bdi", {}, name || id.slice(0, 8)));
}

/**
 * @param {string} id
 * @param {string} [text]
 */
export function gameLink(id, text) {
  return h("a", { href: address("game", id) }, text ?? id.slice(0, 8));
}

/** @param {Occupant | undefined} occupant */
export function occupantName(occupant) {
  if (occupant?.playerId) return playerLink(occupant.playerId, occupant.displayName);
  return h("span", {}, say(msg("{name} (bot)"), { name: occupant?.displayName ?? "" }));
}

/** @param {Occupant} occupant */
export function isTaken({ playerId, botLevel }) {
  return playerId !== "" || botLevel !== Level.UNSPECIFIED;
}

/** @param {Node[]} parts */
export function withCommas(parts) {
  return h("span", {}, ...parts.map((part, index) => [index > 0 && ", ", part]));
}

/** @param {[Message, Child][]} pairs Those without a value are left out. */
export function facts(pairs) {
  const rows = pairs.filter(([, value]) => value || value === 0);
  return h(
    "dl",
    { class: "facts" },
    ...rows.map(([name, value]) => [h("dt", {}, say(name)), h("dd", {}, value)]),
  );
}
