import { h } from "./dom.js";

/** Long enough for any browser to have begun saving the file. */
const FILE_LIFE = 60_000;

/**
 * @param {Blob} content
 * @param {string} name
 */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFE);
}
