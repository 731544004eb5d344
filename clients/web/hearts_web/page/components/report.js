// Telling the operator of a name or a game.

/** @import { GameView } from "../sdk.js" */
/** @import { Message } from "../language/messages.js" */
/** @import { Style } from "./button.js" */
import { client } from "../api/client.js";
import { fill, h } from "../browser/dom.js";
import { msg, say } from "../language/messages.js";
import { seatNames } from "../language/names.js";
import { Complaint } from "../sdk.js";
import { button } from "./button.js";
import { stackedChoice } from "./choice.js";
import { closing, confirmed, openDialog } from "./dialog.js";
import { notice } from "./notice.js";

const TEXT = {
  report: msg("Report", "verb"),
  reportName: msg("Report the name {name}"),
  aboutName: msg("Tell the server's operator that this name is offensive, or passes for someone else's?"),
  what: msg("What is wrong?"),
  who: msg("Who?"),
  unsure: msg("I am not sure"),
  audience: msg("Only the server's operator sees a report, and who sent it."),
  send: msg("Send the report"),
  sent: msg("Thank you. The operator has your report."),
};

/** @type {[Complaint, Message][]} */
const COMPLAINTS = [
  [Complaint.NAME, msg("An offensive or misleading name")],
  [Complaint.CHEATING, msg("Cheating, or losing on purpose")],
  [Complaint.STALLING, msg("Stalling, or spoiling the game")],
  [Complaint.FAULT, msg("Something went wrong in the game")],
];

/**
 * @param {string} playerId
 * @param {string} name
 */
export function reportNameButton(playerId, name) {
  const title = say(TEXT.reportName, { name });
  const report = async () => {
    if (!(await confirmed(title, say(TEXT.aboutName), say(TEXT.send)))) return;
    await client.player.report({ complaint: Complaint.NAME, playerId });
    notice(say(TEXT.sent));
  };
  return button(title, report, { kind: "round", icon: "flag" });
}

/**
 * For a game, and for the names of its people.
 * @param {() => GameView} view
 * @param {Style} [style]
 */
export function reportButton(view, style) {
  return button(say(TEXT.report), () => openReport(view()), { icon: "flag", ...style });
}

/** @param {GameView} view */
async function openReport(view) {
  const names = seatNames(view);
  /** @type {[string, string][]} */
  const people = view.occupants.flatMap(({ playerId, displayName }, seat) =>
    playerId && displayName && seat !== view.seat ? [[playerId, names[seat]]] : [],
  );
  const complaints = COMPLAINTS.filter(([complaint]) =>
    view.lobby ? complaint === Complaint.NAME : people.length > 0 || complaint === Complaint.FAULT,
  );
  /** @type {{complaint?: Complaint, playerId?: string}} */
  const report = {};
  const who = h("div");
  /** @param {Complaint} complaint */
  const choose = (complaint) => {
    /** @type {[string, string][]} */
    const accused = complaint === Complaint.NAME ? people : [["", say(TEXT.unsure)], ...people];
    const playerId = accused[0]?.[0] ?? "";
    Object.assign(report, { complaint, playerId });
    who.hidden = complaint === Complaint.FAULT;
    fill(
      who,
      stackedChoice(say(TEXT.who), accused, playerId, (playerId) => Object.assign(report, { playerId })),
    );
  };
  const send = async () => {
    // Whoever leaves a waiting room has no seat in its game, and their name can still be reported.
    await client.player.report({ ...report, gameId: view.lobby ? "" : view.gameId });
    dialog.close("sent");
  };
  choose(complaints[0][0]);
  const dialog = openDialog(
    say(TEXT.report),
    stackedChoice(
      say(TEXT.what),
      complaints.map(([complaint, label]) => [complaint, say(label)]),
      complaints[0][0],
      choose,
    ),
    who,
    h("p", { class: "soft" }, say(TEXT.audience)),
    button(say(TEXT.send), send, { kind: "primary" }),
  );
  if ((await closing(dialog)) === "sent") notice(say(TEXT.sent));
}
