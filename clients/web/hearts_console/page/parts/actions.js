// Buttons that change something once it has been confirmed, or that save a file.

/** @import { Child, Message } from "../web-page.js" */
import { button, closing, h, msg, oneAtATime, openDialog, saveFile, say } from "../web-page.js";

/**
 * @param {Message} label
 * @param {Record<string, string | number | boolean>} [attributes]
 */
export function textField(label, attributes = {}) {
  const input = h("input", { class: "field", ...attributes });
  return { input, label: h("label", {}, h("span", { class: "field-name" }, say(label)), input) };
}

export function noteField() {
  return textField(msg("Reason, for the log"), { maxlength: 500 });
}

/**
 * @param {Message} label
 * @param {Child} content What will happen, and any fields.
 * @param {(requestId: string) => Promise<unknown>} act
 * @param {() => void} afterwards
 */
export function actionButton(label, content, act, afterwards) {
  return button(say(label), async () => {
    // One for the dialog, so that the act happens once even if its first answer is lost.
    const requestId = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const submit = async () => {
      await act(requestId);
      dialog.close("done");
    };
    const buttons = h(
      "div",
      { class: "actions" },
      button(say(msg("Cancel")), () => dialog.close()),
      h("button", { class: "button primary" }, say(label)),
    );
    const form = h("form", { class: "panel-stack", onsubmit: oneAtATime(submit) }, content, buttons);
    const dialog = openDialog(say(label), form);
    if ((await closing(dialog)) === "done") afterwards();
  });
}

/**
 * @param {Message} label
 * @param {string} fileName
 * @param {() => Promise<string>} fetchText
 */
export function downloadButton(label, fileName, fetchText) {
  return button(say(label), async () => {
    saveFile(new Blob([await fetchText()], { type: "application/json" }), fileName);
  });
}
