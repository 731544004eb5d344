import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { explain } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { HOME, topBar } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";

const AGAIN = msg("Try again");

/**
 * Stands in for a screen whose `show` has thrown.
 * @param {unknown} error
 */
export function errorScreen(error) {
  const again = button(say(AGAIN), () => location.reload());
  return h(
    "main",
    { class: "screen error" },
    topBar("Hearts"),
    h(
      "div",
      { class: "column" },
      panel(
        "",
        h("div", { class: "avatar" }, portrait("hops", "worried")),
        h("p", { role: "alert" }, explain(error)),
        h("div", { class: "actions" }, again, button(say(HOME), "#/", { kind: "primary" })),
      ),
    ),
  );
}
