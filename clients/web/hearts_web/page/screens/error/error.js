import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { explain } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { HOME, topBar } from "../../components/top-bar.js";
import { say } from "../../language/messages.js";
import { HeartsError, SHUT_OUT } from "../../sdk.js";
import { shutOutScreen } from "../sign-in/shut-out.js";
import { againButton } from "./again.js";

/**
 * Stands in for a screen whose `show` has thrown.
 * @param {unknown} error
 * @param {() => void} redraw
 */
export function errorScreen(error, redraw) {
  if (error instanceof HeartsError && SHUT_OUT.includes(error.reason))
    return shutOutScreen(error.reason, redraw);
  const onward = button(say(HOME), "#/", { kind: "primary" });
  const again = againButton(error, () => location.reload());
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
        h("div", { class: "actions" }, again, onward),
      ),
    ),
  );
}
