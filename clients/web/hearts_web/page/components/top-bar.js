/** @import { Child } from "../browser/dom.js" */
import { h } from "../browser/dom.js";
import { msg, say } from "../language/messages.js";
import { button } from "./button.js";
import { settingsButton } from "./settings.js";

export const HOME = msg("Home");

/**
 * A screen's heading, between the way home and the settings. It names the browser's tab too.
 * @param {string} title
 * @param {...Child} tools
 */
export function topBar(title, ...tools) {
  document.title = title === "Hearts" ? title : `${title} · Hearts`;
  return h(
    "header",
    { class: "top-bar" },
    button(say(HOME), "#/", { kind: "round", icon: "home" }),
    h("h1", {}, title),
    ...tools,
    settingsButton(),
  );
}
