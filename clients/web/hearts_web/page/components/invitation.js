// The code of a table, a tournament or a league, as a link, a QR code and letters to read out.

import { h } from "../browser/dom.js";
import { msg, say } from "../language/messages.js";
import { inviteLink } from "./invite-link.js";
import { panel } from "./panel.js";

/** Each is typed in another place, so the name says which it is. */
const CODES = {
  join: msg("Invite code"),
  tournament: msg("Tournament's code"),
  league: msg("League's code"),
};
const TEXT = {
  invite: msg("Invite your friends"),
  scan: msg("QR code of the invite link"),
};

/**
 * @param {string} code
 * @param {keyof typeof CODES} screen Where the link leads.
 */
export async function invitation(code, screen = "join") {
  const src = `invite.svg?${new URLSearchParams({ code, screen })}`;
  const picture = h("img", { src, alt: say(TEXT.scan), width: 160, height: 160 });
  const spelled = h("p", {}, h("span", { class: "field-name" }, say(CODES[screen])), h("b", {}, code));
  return panel(
    say(TEXT.invite),
    h("div", { class: "invite" }, picture, spelled),
    await inviteLink(code, screen),
  );
}
