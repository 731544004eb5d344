// Links for other people, and copying them.

import { h, topDialog } from "./dom.js";

/** @type {string | undefined} */
let publicUrl;

/**
 * A link that works on someone else's device, even if this page was opened as localhost.
 * @param {string} hash Such as "#/join/CODE".
 */
export async function publicLink(hash) {
  publicUrl ??= await fetch("config.json")
    .then((response) => response.json())
    .then((/** @type {{publicUrl: string | null}} */ config) => config.publicUrl ?? location.origin)
    .catch(() => undefined);
  return `${(publicUrl ?? location.origin).replace(/\/$/, "")}/${hash}`;
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether the browser allowed it.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

/**
 * A plain-HTTP origin has no `navigator.clipboard`.
 * @param {string} text
 */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const field = h("textarea", { class: "visually-hidden", readonly: true }, text);
  // Everything outside an open dialog is inert, and cannot be selected.
  (topDialog() ?? document.body).append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}
