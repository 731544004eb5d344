/** @import { Child, Message } from "../web-page.js" */
import { h, moreButton, say } from "../web-page.js";

/**
 * @param {Child} lead Usually a time.
 * @param {...Child} rest
 */
export function line(lead, ...rest) {
  return h("li", { tabindex: -1 }, h("div", { class: "soft" }, lead), h("div", {}, ...rest));
}

/**
 * @template {{nextPageToken: string}} Page
 * @param {(pageToken: string) => Promise<Page>} fetchPage
 * @param {(page: Page) => (HTMLElement | Promise<HTMLElement>)[]} linesOf
 * @param {Message} ifEmpty
 */
export async function pagedList(fetchPage, linesOf, ifEmpty) {
  const fetchLines = async (/** @type {string} */ pageToken) => {
    const page = await fetchPage(pageToken);
    return { lines: await Promise.all(linesOf(page)), nextPageToken: page.nextPageToken };
  };
  const first = await fetchLines("");
  if (first.lines.length === 0) return [h("p", { class: "soft" }, say(ifEmpty))];
  const list = h("ul", { class: "lines" });
  const more = moreButton(first, fetchLines, ({ lines }) => {
    list.append(...lines);
    return lines[0];
  });
  return [list, more];
}
