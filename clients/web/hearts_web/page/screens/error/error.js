import { isRefusal } from "../../api/errors.js";
import { startAfresh } from "../../api/guest.js";
import { portrait } from "../../art/characters.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { explain } from "../../components/notice.js";
import { panel } from "../../components/panel.js";
import { HOME, topBar } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";

const AGAIN = msg("Try again");
const NEW_GUEST = msg("Play as a new guest");

/**
 * Stands in for a screen whose `show` has thrown.
 * @param {unknown} error
 * @param {() => void} redraw
 */
export function errorScreen(error, redraw) {
  const onward = isRefusal(error, "CREDENTIAL_INVALID")
    ? button(say(NEW_GUEST), () => startAfresh().then(() => void redraw()), { kind: "primary" })
    : button(say(HOME), "#/", { kind: "primary" });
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
        h("div", { class: "actions" }, again, onward),
      ),
    ),
  );
}
