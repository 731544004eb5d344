// The log's lines, as sentences.

/** @import { Act, ListActsRequest } from "../../../hearts_web/page/sdk.js" */
/** @import { Message } from "../web-page.js" */
import { ActKind, Complaint } from "../../../hearts_web/page/sdk.js";
import { may, operator } from "../key.js";
import { msg } from "../web-page.js";
import { line, pagedList } from "./lists.js";
import { namedLink } from "./players.js";
import { actorName, gameLink, playerLink, sentence, time } from "./words.js";

/** @typedef {Partial<Pick<ListActsRequest, "playerId" | "gameId" | "kind">>} Filter */

/** @type {Partial<Record<ActKind, Message>>} */
const ACTS = {
  [ActKind.RENAME]: msg("{player} was renamed by {actor}."),
  [ActKind.BAN]: msg("{player} was banned by {actor}."),
  [ActKind.UNBAN]: msg("The ban on {player} was lifted by {actor}."),
  [ActKind.VOID]: msg("Game {game} was voided by {actor}."),
  [ActKind.ABORT]: msg("Game {game} was aborted by {actor}."),
  [ActKind.ERASE]: msg("{player} was erased by {actor}."),
  [ActKind.KEEP_GUEST]: msg(
    "{player} signed in and kept their games as a guest, replacing the empty player {other}.",
  ),
  [ActKind.SET_GUEST_ASIDE]: msg(
    "{player} signed in, and the guest {other} was set aside, since both have games.",
  ),
  [ActKind.LINK_DEVICE]: msg("{player} linked another device."),
};

/** @type {Partial<Record<Complaint, Message>>} */
const COMPLAINTS = {
  [Complaint.NAME]: msg("{other} reported the name of {player}."),
  [Complaint.CHEATING]: msg("{other} reported cheating in game {game}."),
  [Complaint.STALLING]: msg("{other} reported stalling in game {game}."),
  [Complaint.FAULT]: msg("{other} reported a fault in game {game}."),
};

/** @param {Filter} filter */
export function actList(filter) {
  return pagedList(
    (pageToken) => operator().admin.listActs({ ...filter, pageToken }),
    ({ acts }) => acts.map(async (act) => line(time(act.actTime), await actSentences(act))),
    msg("Nothing is in the log."),
  );
}

/**
 * The newest acts of one kind, or none if the key may not read the log.
 * @param {ActKind} kind
 * @param {Filter} filter
 */
export async function actsOf(kind, filter) {
  return may("ListActs") ? (await operator().admin.listActs({ ...filter, kind })).acts : [];
}

/** @param {Act | undefined} act */
export function reasonFor(act) {
  return act?.note ? sentence(msg("Reason: “{note}”"), { note: act.note }) : undefined;
}

/** @param {Act} act */
async function actSentences(act) {
  const player = () => playerLink(act.playerId, act.displayName);
  const message = act.kind === ActKind.REPORT ? COMPLAINTS[act.complaint] : ACTS[act.kind];
  const details = {
    player: player(),
    other: await namedLink(act.otherPlayerId),
    game: gameLink(act.gameId),
    actor: actorName(act.actor),
  };
  const namesAPlayerInAGame = act.kind === ActKind.REPORT && act.complaint !== Complaint.NAME && act.playerId;
  const wasCalledOtherwise = act.nameBefore && act.nameBefore !== act.displayName;
  return [
    message ? sentence(message, details) : ActKind[act.kind],
    namesAPlayerInAGame && sentence(msg("The report names {player}."), { player: player() }),
    wasCalledOtherwise && sentence(msg("They were called “{name}”."), { name: act.nameBefore }),
    act.locked && sentence(msg("The name is locked.")),
    reasonFor(act),
  ];
}
