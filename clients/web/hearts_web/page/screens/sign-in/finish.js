// The browser is back from the identity provider: says what came of it, before any screen is shown.

/** @import { Answer } from "../../api/provider.js" */
import { signIn } from "../../api/accounts.js";
import { REDIRECT_URI } from "../../api/provider.js";
import { playerTag } from "../../api/saved-players.js";
import { byId, fill, h } from "../../browser/dom.js";
import { asked } from "../../components/dialog.js";
import { explain, notice } from "../../components/notice.js";
import { msg, say } from "../../language/messages.js";
import { GuestOutcome, isRefusal, Reason } from "../../sdk.js";
import { explainSetAside } from "../profile/other-players.js";

const TEXT = {
  failed: msg("You are not signed in"),
  notAsked: msg("That sign-in did not begin in this browser, or it has been used already."),
  cancelled: msg("The sign-in was cancelled, or your account may not use this game."),
  refused: msg("The sign-in service refused, with the error “{error}”."),
  banned: msg("The server's operator has banned that account."),
  close: msg("Continue"),
  signedIn: msg("You are signed in as {name}."),
  kept: msg("You are signed in as {name}, with your games, streak and rating."),
};
const LONGEST_ERROR = 60;

/** @param {Answer} answer */
export async function finishSignIn({ trip, address, error }) {
  if (!trip) return fail(say(TEXT.notAsked));
  if (error === "access_denied") return fail(say(TEXT.cancelled));
  if (error) return fail(say(TEXT.refused, { error: error.slice(0, LONGEST_ERROR) }));
  fill(byId("app"), h("main", { class: "screen" }));
  const attempt = { state: trip.state, codeVerifier: trip.codeVerifier, redirectUri: REDIRECT_URI };
  try {
    const { player, setAside, guestOutcome } = await signIn(attempt, address, trip.guest === playerTag());
    fill(byId("app"));
    if (setAside && guestOutcome === GuestOutcome.SET_ASIDE) await explainSetAside(player, setAside);
    else notice(say(guestOutcome === GuestOutcome.KEPT ? TEXT.kept : TEXT.signedIn, { name: player.name }));
  } catch (error) {
    await fail(isRefusal(error, Reason.BANNED) ? say(TEXT.banned) : explain(error));
  }
}

/** @param {string} why */
async function fail(why) {
  fill(byId("app"));
  await asked(say(TEXT.failed), [why], [["close", say(TEXT.close)]]);
}
