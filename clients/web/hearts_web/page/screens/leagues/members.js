// A league's people, and what they can do about it: leave, or as its owner rename it and remove someone.

/** @import { League, Member } from "../../sdk.js" */
import { client } from "../../api/client.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { confirmed, openDialog } from "../../components/dialog.js";
import { notice } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { msg, say } from "../../language/messages.js";
import { YOU } from "../../language/names.js";
import { go, redraw } from "../../router.js";
import { nameForm } from "./name-form.js";
import { leagueAddress } from "./words.js";

const TEXT = {
  members: msg("Members"),
  owner: msg("Owner", "of a league"),
  rename: msg("Rename the league"),
  save: msg("Save"),
  remove: msg("Remove", "a member from a league"),
  removeMember: msg("Remove {name}"),
  removeTitle: msg("Remove {name} from the league?"),
  removeCost: msg(
    "They will be taken off the league's tables. The league gets a new code, so the links that you have shared stop working.",
  ),
  removed: msg("{name} has been removed, and the league has a new code."),
  leave: msg("Leave the league"),
  leaveCost: msg("You will be taken off its tables. You can come back with its code."),
  handsOver: msg("The member who has been in it longest becomes its owner."),
  ends: msg("You are its last member, so the league ends for good."),
};

/**
 * @param {League} league
 * @param {string | undefined} ownId
 * @param {boolean} isOwner
 * @param {AbortSignal} signal
 */
export function membersPanel(league, ownId, isOwner, signal) {
  const rows = league.members.map((member) => {
    const isOwn = member.playerId === ownId;
    const marks = [member.owner && TEXT.owner, isOwn && YOU].flatMap((mark) =>
      mark ? [" ", h("small", {}, say(mark))] : [],
    );
    return h(
      "li",
      {},
      h("span", { class: "wrapping" }, h("bdi", {}, member.displayName), marks),
      isOwner && !isOwn && removeButton(league, member, signal),
    );
  });
  return panel(
    say(TEXT.members),
    h("ul", { class: "league-members", "aria-label": say(TEXT.members) }, rows),
    button(say(TEXT.leave), () => leave(league, isOwner, signal), { icon: "leave" }),
  );
}

/**
 * @param {League} league
 * @param {AbortSignal} signal
 */
export function renameButton({ leagueId, name: before }, signal) {
  const rename = async (/** @type {string} */ name) => {
    await client.league.renameLeague({ leagueId, name }, { signal });
    await redraw();
  };
  const ask = () => {
    const field = openDialog(say(TEXT.rename), nameForm(before, say(TEXT.save), rename)).querySelector(
      "input",
    );
    field?.focus();
    field?.select();
  };
  return button(say(TEXT.rename), ask, { kind: "round", icon: "pencil" });
}

/**
 * @param {League} league
 * @param {Member} member
 * @param {AbortSignal} signal
 */
function removeButton({ leagueId }, { playerId, displayName: name }, signal) {
  const remove = async () => {
    const title = say(TEXT.removeTitle, { name });
    if (!(await confirmed(title, say(TEXT.removeCost), say(TEXT.remove), { isFinal: true }))) return;
    const { league } = await client.league.removeMember({ leagueId, playerId }, { signal });
    notice(say(TEXT.removed, { name }));
    go(leagueAddress(league?.code ?? ""), { replace: true });
  };
  return button(say(TEXT.removeMember, { name }), remove, { kind: "round", icon: "close" });
}

/**
 * @param {League} league
 * @param {boolean} isOwner
 * @param {AbortSignal} signal
 */
async function leave({ leagueId, memberCount }, isOwner, signal) {
  const cost = memberCount === 1 ? [TEXT.ends] : [TEXT.leaveCost, ...(isOwner ? [TEXT.handsOver] : [])];
  const question = cost.map((sentence) => say(sentence)).join(" ");
  if (!(await confirmed(say(TEXT.leave), question, say(TEXT.leave), { isFinal: isOwner }))) return;
  await client.league.leaveLeague({ leagueId }, { signal });
  go("#/leagues", { replace: true });
}
