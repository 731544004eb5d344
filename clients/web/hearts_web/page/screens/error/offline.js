import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { msg, say } from "../../language/messages.js";

const TEXT = {
  offline: msg("You are offline"),
  unreachable: msg("The server cannot be reached"),
  needed: msg("Your games are kept on the server. This page will carry on by itself as soon as it can."),
};

/** Stands in for any screen while the gateway is out of reach. It has no button, since none could help. */
export function offlineScreen() {
  const heading = h("h1", {}, say(navigator.onLine ? TEXT.unreachable : TEXT.offline));
  const body = h(
    "div",
    { class: "panel-body" },
    h("div", { class: "avatar" }, portrait("shelly")),
    h("div", { class: "panel-stack", role: "alert" }, heading, h("p", {}, say(TEXT.needed))),
  );
  const sheet = h("section", { class: "panel" }, body);
  return h("main", { class: "screen error offline" }, h("div", { class: "column" }, sheet));
}
