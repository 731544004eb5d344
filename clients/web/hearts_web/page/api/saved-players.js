// Whose credentials this browser keeps: the player who is playing, and any who were set aside for another.

/** @import { Player } from "../sdk.js" */
import { loadItem, loadList, onChangedElsewhere, saveItem, saveList } from "../browser/storage.js";

/**
 * @typedef {object} SavedPlayer
 * @property {string} credential
 * @property {string} playerId Empty, like the name, until the server has accepted the credential.
 * @property {string} name
 * @property {boolean} isAccount
 */

/** @type {((wasElsewhere: boolean) => void)[]} */
const listeners = [];
let lastCredential = "";

onChangedElsewhere("credential", () => tellOfChange(true));

/** @param {boolean} wasElsewhere */
function tellOfChange(wasElsewhere) {
  lastCredential = "";
  for (const listener of listeners) listener(wasElsewhere);
}

/** @param {(wasElsewhere: boolean) => void} listener Told when this tab or another changes who is playing. */
export function onPlayerChange(listener) {
  listeners.push(listener);
}

/** Empty if nobody is playing. One copied by hand may have gained quotes, spaces or a byte order mark. */
export function savedCredential() {
  return loadItem("credential").replace(/^[\s"']+|[\s"']+$/g, "");
}

/** The saved one. If the browser's storage is cleared in mid-game, this tab plays on with the one that it had. */
export function playingCredential() {
  lastCredential = savedCredential() || lastCredential;
  return lastCredential;
}

/** Tells this browser's players apart. It is a hash of a secret, so nothing leads from it to a player. */
export function playerTag() {
  return tagOf(playingCredential());
}

/** @param {string} text A credential or an id, which cannot be worked out from this short hash. */
export function tagOf(text) {
  return [...text].reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) % 2 ** 32, 0);
}

/**
 * As the server last described them, for when it no longer will.
 * @returns {SavedPlayer | undefined}
 */
export function currentPlayer() {
  const credential = savedCredential();
  if (credential === "") return undefined;
  const details = loadList("player").find(({ tag }) => tag === tagOf(credential));
  const { playerId = "", name = "", isAccount = false } = details ?? {};
  return { credential, playerId, name, isAccount };
}

/** @returns {SavedPlayer[]} The latest first. */
export function playersSetAside() {
  return loadList("set-aside").filter(({ credential }) => credential && credential !== savedCredential());
}

/** @param {SavedPlayer} player Takes the place of any earlier sign-in of theirs. */
export function setAside(player) {
  saveList("set-aside", [
    player,
    ...playersSetAside().filter(({ playerId }) => playerId !== player.playerId),
  ]);
}

/** @param {string} forgotten The credential of a player who has nothing to come back to. */
export function forgetSetAside(forgotten) {
  saveList(
    "set-aside",
    playersSetAside().filter(({ credential }) => credential !== forgotten),
  );
}

/**
 * @param {{credential: string, player?: Player | undefined}} signIn
 * @returns {SavedPlayer}
 */
export function toSave({ credential, player }) {
  const { playerId = "", displayName: name = "", accountId } = player ?? {};
  return { credential, playerId, name, isAccount: Boolean(accountId) };
}

/** @param {SavedPlayer} player The one who is playing. */
export function saveDetails({ credential, ...details }) {
  saveList("player", [{ tag: tagOf(credential), ...details }]);
}

/** @param {{credential: string, player?: Player | undefined}} signIn A renewal, a sign-in, or a new guest. */
export function savePlayer(signIn) {
  if (signIn.credential === savedCredential()) saveDetails(toSave(signIn));
  else if (signIn.credential !== playingCredential()) switchTo(toSave(signIn), "set aside");
}

/**
 * Makes someone the player of every tab.
 * @param {SavedPlayer | undefined} next
 * @param {"set aside" | "forget"} fate Of the player until now, unless they are the same person.
 */
export function switchTo(next, fate) {
  const isAnother = (/** @type {SavedPlayer} */ { credential, playerId }) =>
    credential !== next?.credential && (playerId === "" || playerId !== next?.playerId);
  const leaving = [currentPlayer() ?? []].flat().filter(isAnother);
  const kept = fate === "set aside" ? leaving : [];
  saveList("set-aside", [...kept, ...playersSetAside().filter(isAnother)]);
  // An invite code gives a seat only to the player who was sent it.
  if (leaving.length > 0) saveItem("invite", "");
  if (next) saveDetails(next);
  else saveList("player", []);
  saveItem("credential", next?.credential ?? "");
  tellOfChange(false);
}
