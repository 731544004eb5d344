// Carrying a guest to a second device: making a link code here, or typing one that was made there.

import { client } from "../../api/client.js";
import { timeUntil } from "../../api/clock.js";
import { fill, h } from "../../browser/dom.js";
import { publicLink } from "../../browser/links.js";
import { every } from "../../browser/timers.js";
import { button, oneAtATime } from "../../components/button.js";
import { closing, openDialog } from "../../components/dialog.js";
import { panel } from "../../components/panel.js";
import { msg, plural, say } from "../../language/messages.js";
import { redraw } from "../../router.js";
import { useLinkCode } from "./link.js";

const TEXT = {
  title: msg("Other devices"),
  about: msg("Play as the same guest on a second phone or computer."),
  linkDevice: msg("Link a device"),
  typed: msg("Link code from another device"),
  use: msg("Use"),
  how: msg("Scan this on the other device. Or open {address} there, and type the code in Profile."),
  scan: msg("QR code of the link code"),
  secret: msg("Show it to nobody: whoever uses it becomes you."),
  left: plural("It works once, within {count} minute.", "It works once, within {count} minutes."),
  expired: msg("This code has expired. Close this, and make another."),
};

/**
 * @param {boolean} isGuest Whether there is a guest here to carry elsewhere.
 * @param {AbortSignal} signal
 */
export function devicesPanel(isGuest, signal) {
  const input = h("input", {
    class: "field",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const use = async () => {
    await useLinkCode(input.value.trim().split("/").at(-1) ?? "");
    redraw();
  };
  return panel(
    say(TEXT.title),
    h("p", { class: "soft" }, say(TEXT.about)),
    isGuest && button(say(TEXT.linkDevice), () => openLinkCode(signal), { icon: "phone" }),
    h(
      "form",
      { class: "field-row", onsubmit: oneAtATime(use) },
      h("label", {}, h("span", { class: "field-name" }, say(TEXT.typed)), input),
      h("button", { class: "button" }, say(TEXT.use)),
    ),
  );
}

/** @param {AbortSignal} signal */
async function openLinkCode(signal) {
  const { code, expireTime } = await client.player.createLinkCode({}, { signal });
  const [address, src] = await Promise.all([publicLink(""), qrCode(code)]);
  signal.throwIfAborted();
  const life = h("p", { class: "soft" });
  const usable = h(
    "div",
    { class: "panel-stack" },
    h("p", { class: "wrapping" }, say(TEXT.how, { address })),
    src !== "" &&
      h("div", { class: "invite" }, h("img", { src, alt: say(TEXT.scan), width: 160, height: 160 })),
    h("p", { class: "link-code" }, code),
    h("p", {}, h("b", {}, say(TEXT.secret))),
  );
  const open = new AbortController();
  every(1000, open.signal, () => {
    const count = Math.round(timeUntil(expireTime) / 60_000) || 1;
    usable.hidden = timeUntil(expireTime) === 0;
    fill(life, say(usable.hidden ? TEXT.expired : TEXT.left, { count }));
  });
  await closing(openDialog(say(TEXT.linkDevice), usable, life));
  open.abort();
  URL.revokeObjectURL(src);
}

/**
 * The picture's address, or empty if it cannot be had: the code can still be typed.
 * @param {string} code Sent in a body, since proxies log addresses.
 */
function qrCode(code) {
  return fetch("link.svg", { method: "POST", body: code })
    .then(async (response) => (response.ok ? URL.createObjectURL(await response.blob()) : ""))
    .catch(() => "");
}
