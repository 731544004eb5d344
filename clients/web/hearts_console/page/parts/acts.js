// The log's lines, as sentences.

/** @import { Act, ActKind, Complaint, Input, ListActsRequest } from "../../../hearts_web/page/sdk.js" */
/** @import { Message } from "../web-page.js" */
import { ask, may } from "../key.js";
import { msg } from "../web-page.js";
import { line, pagedList } from "./lists.js";
import { namedLink } from "./players.js";
import { actorName, gameLink, playerLink, sentence, time } from "./words.js";

/** @type {Partial<Record<ActKind, Message>>} */
const ACTS = {
  ACT_KIND_RENAME: msg("{player} was renamed by {actor}."),
  ACT_KIND_BAN: msg("{player} was banned by {actor}."),
  ACT_KIND_UNBAN: msg("The ban on {player} was lifted by {actor}."),
  ACT_KIND_VOID: msg("Game {game} was voided by {actor}."),
  ACT_KIND_ABORT: msg("Game {game} was aborted by {actor}."),
  ACT_KIND_ERASE: msg("{player} was erased by {actor}."),
  ACT_KIND_KEEP_GUEST: msg(
    "{player} signed in and kept their games as a guest, replacing the empty player {other}.",
  ),
  ACT_KIND_SET_GUEST_ASIDE: msg(
    "{player} signed in, and the guest {other} was set aside, since both have games.",
  ),
  ACT_KIND_LINK_DEVICE: msg("{player} linked another device."),
};

/** @type {Partial<Record<Complaint, Message>>} */
const COMPLAINTS = {
  COMPLAINT_NAME: msg("{other} reported the name of {player}."),
  COMPLAINT_CHEATING: msg("{other} reported cheating in game {game}."),
  COMPLAINT_STALLING: msg("{other} reported stalling in game {game}."),
  COMPLAINT_FAULT: msg("{other} reported a fault in game {game}."),
};

/** @param {Input<ListActsRequest>} filter */
export function actList(filter) {
  return pagedList(
    (pageToken) => ask("AdminService/ListActs", { ...filter, pageToken }),
    ({ acts }) => acts.map(async (act) => line(time(act.actTime), await actSentences(act))),
    msg("Nothing is in the log."),
  );
}

/**
 * The newest acts of one kind, or none if the key may not read the log.
 * @param {ActKind} kind
 * @param {Input<ListActsRequest>} filter
 */
export async function actsOf(kind, filter) {
  return may("ListActs") ? (await ask("AdminService/ListActs", { ...filter, kind })).acts : [];
}

/** @param {Act | undefined} act */
export function reasonFor(act) {
  return act?.note ? sentence(msg("Reason: “{note}”"), { note: act.note }) : undefined;
}

/** @param {Act} act */
async function actSentences(act) {
  const player = () => playerLink(act.playerId, act.displayName);
  const message = act.kind === "ACT_KIND_REPORT" ? COMPLAINTS[act.complaint] : ACTS[act.kind];
  const details = {
    player: player(),
    other: await namedLink(act.otherPlayerId),
    game: gameLink(act.gameId),
    actor: actorName(act.actor),
  };
  const namesAPlayerInAGame =
    act.kind === "ACT_KIND_REPORT" && act.complaint !== "COMPLAINT_NAME" && act.playerId;
  const wasCalledOtherwise = act.nameBefore && act.nameBefore !== act.displayName;
  return [
    message ? sentence(message, details) : act.kind,
    namesAPlayerInAGame && sentence(msg("The report names {player}."), { player: player() }),
    wasCalledOtherwise && sentence(msg("They were called “{name}”."), { name: act.nameBefore }),
    act.locked && sentence(msg("The name is locked.")),
    reasonFor(act),
  ];
}
