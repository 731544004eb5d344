/** @import { Child } from "../browser/dom.js" */
import { h } from "../browser/dom.js";
import { msg, say } from "../language/messages.js";
import { button } from "./button.js";

const CLOSE = msg("Close");
const CANCEL = msg("Cancel");

let opened = 0;

/**
 * Opens a modal panel, which Escape, its cross or a tap outside closes. A child with `autofocus` gets the focus.
 * @param {string} title
 * @param {...Child} children
 */
export function openDialog(title, ...children) {
  const close = button(say(CLOSE), () => dialog.close(), { kind: "round", icon: "close" });
  opened += 1;
  const body = h("div", { class: "panel-body", id: `dialog-${opened}` }, ...children);
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "panel", "aria-label": title, onclose: () => dialog.remove() },
    h("header", { class: "panel-title" }, h("h2", {}, title), close),
    body,
    h("div", { class: "visually-hidden", "aria-live": "polite" }),
  );
  // A screen reader begins at the focus, so it would skip whatever stands before that.
  if (body.querySelector("[autofocus]")) dialog.setAttribute("aria-describedby", body.id);
  // The second half of a double tap must not close what the first half opened.
  dialog.addEventListener("click", (event) => event.target === dialog && event.detail < 2 && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Lays a dialog's parts side by side where there is no height, as on a phone held sideways.
 * @param {HTMLDialogElement} dialog
 */
export function inTwoColumns(dialog) {
  dialog.classList.add("two-columns");
  // It has been scrolled to its focus as it lay in one.
  dialog.querySelector(".panel-body")?.scrollTo(0, 0);
  document.activeElement?.scrollIntoView({ block: "nearest" });
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} What it was closed with; empty if it was dismissed.
 */
export function closing(dialog) {
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}

/**
 * @param {string} title
 * @param {Child} question
 * @param {string} yes
 * @param {{isFinal?: boolean}} [options] What cannot be undone is not agreed to by a stray Enter.
 */
export async function confirmed(title, question, yes, { isFinal = false } = {}) {
  const agree = button(yes, () => dialog.close("yes"), { kind: isFinal ? "danger" : "primary" });
  const refuse = button(say(CANCEL), () => dialog.close());
  (isFinal ? refuse : agree).autofocus = true;
  const dialog = openDialog(title, h("div", {}, question), h("div", { class: "actions" }, refuse, agree));
  return (await closing(dialog)) === "yes";
}

/**
 * Offers several answers, one under another. The first is the usual one.
 * @template {string} Answer
 * @param {string} title
 * @param {string[]} paragraphs
 * @param {[Answer, string][]} answers Each with its label.
 * @returns {Promise<Answer | "">} Empty if the dialog was dismissed.
 */
export function asked(title, paragraphs, answers) {
  const buttons = answers.map(([answer, label], index) =>
    button(label, () => dialog.close(answer), { kind: index === 0 ? "primary" : "plain" }),
  );
  buttons[0].autofocus = true;
  const dialog = openDialog(
    title,
    paragraphs.map((text) => h("p", { class: "wrapping" }, text)),
    buttons,
  );
  return /** @type {Promise<Answer | "">} */ (closing(dialog));
}
