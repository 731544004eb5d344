import { msg, say } from "../language/messages.js";
import { button } from "./button.js";

const MORE = msg("Show more");

/**
 * Shows a list's first page, and gives the button that fetches each further one.
 * @template {{nextPageToken: string}} Page
 * @param {Page} first
 * @param {(pageToken: string) => Promise<Page>} fetchPage
 * @param {(page: Page) => HTMLElement | undefined} add Shows a page, and gives the first line that it added.
 */
export function moreButton(first, fetchPage, add) {
  let { nextPageToken } = first;
  const more = button(say(MORE), async () => {
    const page = await fetchPage(nextPageToken);
    nextPageToken = page.nextPageToken;
    // The keyboard goes on from the new lines, and is not stranded when the button goes.
    add(page)?.focus({ preventScroll: true });
    more.hidden = !nextPageToken;
  });
  add(first);
  more.hidden = !nextPageToken;
  return more;
}
