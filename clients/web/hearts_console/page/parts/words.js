// How the console writes times, players, games and sentences about them.

/** @import { Actor, Mode, Occupant } from "../../../hearts_web/page/sdk.js" */
/** @import { Child, Message } from "../web-page.js" */
import { h, language, msg, say, sayWithElements } from "../web-page.js";

/** @type {Partial<Record<Actor, Message>>} */
const ACTORS = {
  ACTOR_PLAYER: msg("the player"),
  ACTOR_OPERATOR: msg("the operator"),
  ACTOR_BACKEND: msg("the backend"),
  ACTOR_SUPPORT: msg("support"),
  ACTOR_RESTORE: msg("the server, after a restore"),
};

/** @type {Partial<Record<Mode, Message>>} */
const MODES = {
  MODE_BOTS: msg("Game against bots"),
  MODE_ONLINE: msg("Shared table"),
  MODE_DAILY: msg("Daily deal"),
  MODE_TOURNAMENT: msg("Tournament deal"),
  MODE_PAR: msg("Par game"),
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

/** @param {string | undefined} timestamp */
export function time(timestamp) {
  const shown = new Date(timestamp ?? 0).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "medium",
  });
  return h("time", { datetime: timestamp, title: timestamp }, shown);
}

/** @param {Actor} actor */
export function actorName(actor) {
  return ACTORS[actor] ? say(ACTORS[actor]) : actor;
}

/** @param {Mode} mode */
export function modeName(mode) {
  return MODES[mode] ? say(MODES[mode]) : mode;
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
  return playerId !== "" || botLevel !== "LEVEL_UNSPECIFIED";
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
