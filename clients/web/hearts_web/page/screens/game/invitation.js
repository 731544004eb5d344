// A table's invite code, as a link, a QR code and letters to read out.

import { h } from "../../browser/dom.js";
import { inviteLink } from "../../components/invite-link.js";
import { panel } from "../../components/panel.js";
import { msg, say } from "../../language/messages.js";

const TEXT = {
  invite: msg("Invite your friends"),
  code: msg("Invite code"),
  scan: msg("QR code of the invite link"),
};

/** @param {string} code */
export async function invitation(code) {
  const picture = h("img", { src: `invite.svg?code=${code}`, alt: say(TEXT.scan), width: 160, height: 160 });
  const spelled = h("p", {}, h("span", { class: "field-name" }, say(TEXT.code)), h("b", {}, code));
  return panel(say(TEXT.invite), h("div", { class: "invite" }, picture, spelled), await inviteLink(code));
}
