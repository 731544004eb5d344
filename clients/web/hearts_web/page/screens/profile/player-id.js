import { h } from "../../browser/dom.js";
import { copyButton } from "../../components/button.js";
import { msg, say } from "../../language/messages.js";

const PLAYER_ID = msg("Your player id, to quote to support");
const COPY = msg("Copy your player id");

/** @param {string} playerId */
export function playerIdField(playerId) {
  return h(
    "div",
    { class: "player-row" },
    h("p", {}, h("span", { class: "field-name" }, say(PLAYER_ID)), h("code", {}, playerId)),
    copyButton(say(COPY), playerId, { kind: "round" }),
  );
}
