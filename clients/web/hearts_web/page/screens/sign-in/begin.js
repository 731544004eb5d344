// The button that starts a sign-in, and the question that a guest with games is asked first.

/** @import { GetServerOptionsResponse } from "../../sdk.js" */
import { standing } from "../../api/accounts.js";
import { goToProvider } from "../../api/provider.js";
import { currentPlayer } from "../../api/saved-players.js";
import { serverOptions } from "../../api/server-options.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { asked } from "../../components/dialog.js";
import { notice } from "../../components/notice.js";
import { msg, say } from "../../language/messages.js";
import { nameOf, wayBack } from "../profile/other-players.js";

const TEXT = {
  signIn: msg("Sign in with {provider}"),
  needsHttps: msg(
    "Signing in needs a secure address. Open this page by HTTPS, or ask the server's operator for it.",
  ),
  needsStorage: msg("Signing in needs this browser's storage, which is switched off for this site."),
  yours: msg("Are these your games?"),
  willKeep: msg(
    "This browser has played as the guest {name}. Their games, streak and rating can become your account's.",
  ),
  otherwise: msg("If they are someone else's, or your account already has games, the guest is set aside."),
  mine: msg("Yes, keep my games"),
  notMine: msg("No, they are someone else's"),
};

/**
 * @param {GetServerOptionsResponse} options
 * @param {{kind?: "primary" | "plain", label?: string}} [style]
 */
export function signInButton({ providerName: provider }, { kind = "primary", label } = {}) {
  // Without HTTPS the network could read the account's credential.
  if (!isSecureContext) return h("p", { class: "soft" }, say(TEXT.needsHttps));
  const element = button(label ?? say(TEXT.signIn, { provider }), beginSignIn, { kind });
  element.classList.add("wrapping");
  return element;
}

async function beginSignIn() {
  const before = await standing();
  const answer = before === "guest with games" ? await askWhoseGames() : "none";
  if (answer === "") return;
  const bringsGuest = before === "guest" || answer === "mine";
  if (!(await goToProvider({ bringsGuest, asksWho: before === "banned" }))) notice(say(TEXT.needsStorage));
}

async function askWhoseGames() {
  const name = nameOf(currentPlayer());
  return asked(
    say(TEXT.yours),
    [say(TEXT.willKeep, { name }), `${say(TEXT.otherwise)} ${wayBack(await serverOptions())}`],
    [
      ["mine", say(TEXT.mine)],
      ["another's", say(TEXT.notMine)],
    ],
  );
}
