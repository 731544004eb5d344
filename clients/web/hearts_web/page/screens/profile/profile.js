// Who is playing: their name, their account, their other devices and their data.

/** @import { GetServerOptionsResponse, Player } from "../../sdk.js" */
/** @import { Screen } from "../../router.js" */
import { signOut } from "../../api/accounts.js";
import { client } from "../../api/client.js";
import { recallFormerGuests } from "../../api/former-guests.js";
import { saveDetails, savedCredential, toSave } from "../../api/saved-players.js";
import { serverOptions } from "../../api/server-options.js";
import { h } from "../../browser/dom.js";
import { button, oneAtATime } from "../../components/button.js";
import { nameField, PROFILE } from "../../components/name-field.js";
import { notice } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { topBar } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";
import { go, redraw } from "../../router.js";
import { signInButton } from "../sign-in/begin.js";
import { devicesPanel } from "./devices.js";
import { otherPlayersPanel } from "./other-players.js";
import { ownDataPanel } from "./own-data.js";

const TEXT = {
  save: msg("Save"),
  saved: msg("Your name is saved."),
  account: msg("Account"),
  guest: msg("You play as a guest. If this browser's storage is cleared, it loses the way to your games."),
  keeps: msg("Sign in to keep your games, streak and rating, and to have them on any device."),
  signedIn: msg("You are signed in. Sign in on any other device to have your games there too."),
  signOut: msg("Sign out"),
  signedOut: msg("You have signed out."),
  guestAgain: msg("You have signed out. This browser plays as the guest {name} again."),
};

/** @type {Screen["show"]} */
export async function show(root, _params, signal) {
  root.classList.add("profile");
  root.append(topBar(say(PROFILE)));
  // The profile is of use even if the server does not say who has become a guest again.
  const [options] = await Promise.all([serverOptions(), recallFormerGuests(client).catch(() => {})]);
  // Someone who has only come to sign in, or to type a link code, needs no guest.
  const isNobody = savedCredential() === "" && options.guests;
  const player = isNobody ? undefined : (await client.player.getPlayer({}, { signal })).player;
  if (player) saveDetails(toSave({ credential: savedCredential(), player }));
  root.append(
    h(
      "div",
      { class: "column halves" },
      h("div", {}, namePanel(player), accountPanel(player, options), otherPlayersPanel(options, redraw)),
      h(
        "div",
        {},
        options.guests && !player?.accountId && devicesPanel(player !== undefined, signal),
        player && ownDataPanel(player.playerId, signal),
      ),
    ),
  );
}

/** @param {Player | undefined} player */
function namePanel(player) {
  const name = nameField(player);
  const save = async () => {
    await name.save();
    notice(say(TEXT.saved));
    if (!player) redraw();
  };
  const submit = !player?.nameLocked && h("button", { class: "button" }, say(TEXT.save));
  return panel(
    "",
    h("form", { class: "field-row", onsubmit: oneAtATime(save) }, name.element, submit),
    name.note,
  );
}

/**
 * @param {Player | undefined} player
 * @param {GetServerOptionsResponse} options
 */
function accountPanel(player, options) {
  const about = (/** @type {string} */ text) => h("p", { class: "soft" }, text);
  if (player?.accountId)
    return panel(
      say(TEXT.account),
      about(say(TEXT.signedIn)),
      button(say(TEXT.signOut), leave, { icon: "leave" }),
    );
  if (!options.accounts) return panel("", about(say(TEXT.guest)));
  return panel(say(TEXT.account), about(say(TEXT.guest)), about(say(TEXT.keeps)), signInButton(options));
}

async function leave() {
  const guest = await signOut();
  notice(guest ? say(TEXT.guestAgain, { name: guest.name }) : say(TEXT.signedOut));
  go("#/");
}
