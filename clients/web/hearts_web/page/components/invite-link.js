import { h } from "../browser/dom.js";
import { publicLink } from "../browser/links.js";
import { msg, say } from "../language/messages.js";
import { copyButton } from "./button.js";

const TEXT = {
  link: msg("Invite link"),
  copy: msg("Copy link"),
};

/**
 * An invite link, and a button that copies it.
 * @param {string} code
 * @param {string} screen Where it leads.
 */
export async function inviteLink(code, screen = "join") {
  const link = await publicLink(`#/${screen}/${code}`);
  const field = h("input", { class: "field", readonly: true, value: link });
  field.addEventListener("focus", () => field.select());
  return h(
    "div",
    { class: "field-row" },
    h("label", {}, h("span", { class: "field-name" }, say(TEXT.link)), field),
    copyButton(say(TEXT.copy), link),
  );
}
