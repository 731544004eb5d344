import { Code, RefusedError } from "../../../hearts_web/page/sdk.js";
import { useKey } from "../key.js";
import { textField } from "../parts/actions.js";
import { languageButton, TITLE } from "../parts/bar.js";
import { explain, fill, h, msg, oneAtATime, panel, say } from "../web-page.js";

const UNKNOWN = msg("This server does not know that key.");
const KEPT = msg(
  "It is kept until this tab is closed. `hearts up` has the keys in its data folder, under secrets.",
);

/** @param {() => void} redraw */
export function signInScreen(redraw) {
  document.title = say(TITLE);
  const key = textField(msg("The operator's key, or the support key"), {
    type: "password",
    autocomplete: "off",
    required: true,
    autofocus: true,
  });
  const fault = h("p", { role: "alert" });
  const submit = async () => {
    const typed = key.input.value.trim();
    // A browser sends no other letters in a header.
    if (!/^[ -~]+$/.test(typed)) return fill(fault, say(UNKNOWN));
    try {
      await useKey(typed);
      redraw();
    } catch (error) {
      const isRefused =
        error instanceof RefusedError && [Code.Unauthenticated, Code.PermissionDenied].includes(error.code);
      fill(fault, isRefused ? say(UNKNOWN) : explain(error));
    }
  };
  const form = h(
    "form",
    { class: "panel-stack", onsubmit: oneAtATime(submit) },
    key.label,
    h("p", { class: "soft" }, say(KEPT)),
    fault,
    h("button", { class: "button primary" }, say(msg("Open the console"))),
  );
  return h("main", { class: "column narrow" }, languageButton(), panel(say(TITLE), form));
}
