import { portrait } from "../art/characters.js";
import { h } from "../dom.js";
import { say } from "../language.js";
import { button } from "./button.js";
import { explain } from "./notice.js";
import { panel } from "./panel.js";
import { HOME, topBar } from "./top-bar.js";

const AGAIN = { en: "Try again", tr: "Yeniden dene" };

/**
 * Stands in for a screen whose `show` has thrown.
 * @param {unknown} error
 */
export function troubleScreen(error) {
  const again = button(say(AGAIN), () => location.reload());
  return h(
    "main",
    { class: "screen trouble" },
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
