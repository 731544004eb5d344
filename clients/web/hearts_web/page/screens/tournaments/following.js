// Keeps a tournament's results up to date on the screen while others play.

/** @import { Tournament } from "../../sdk.js" */
import { timeSince } from "../../api/clock.js";
import { asJson } from "../../api/tournaments.js";
import { topDialog } from "../../browser/dom.js";
import { withSameFocus } from "../../browser/focus.js";
import { whileVisible } from "../../browser/timers.js";
import { noticeError } from "../../components/notice.js";
import { askUntil, HeartsError } from "../../sdk.js";

const REFRESH_EVERY = 30_000;

/**
 * Draws a list now, and again whenever it has changed, with as many pages as the player has opened.
 * @template {string} Key
 * @template {Record<Key, unknown[]> & {pending: boolean, nextPageToken: string}} Page
 * @param {Tournament} tournament
 * @param {Key} lines The field that holds a page's lines.
 * @param {(pageToken: string) => Promise<Page>} fetchPage
 * @param {(opened: Page, fetchMore: (pageToken: string) => Promise<Page>) => void} draw
 * @param {AbortSignal} signal
 */
export async function follow({ closeTime }, lines, fetchPage, draw, signal) {
  let [pages, drawn, isQueued, isFinal] = [1, "", false, false];
  const fetchMore = (/** @type {string} */ pageToken) => {
    pages++;
    return fetchPage(pageToken);
  };
  const fetchOpened = async () => {
    const opened = await fetchPage("");
    for (let fetched = 1; fetched < pages && opened.nextPageToken; fetched++) {
      const next = await fetchPage(opened.nextPageToken);
      opened[lines].push(...next[lines]);
      opened.nextPageToken = next.nextPageToken;
    }
    return opened;
  };
  const refresh = async () => {
    // The deals that were under way end a moment after the closing time.
    const isLast = timeSince(closeTime) > REFRESH_EVERY;
    for await (const opened of askUntil(fetchOpened, ({ pending }) => !pending, { signal })) {
      if (asJson(opened) !== drawn) withSameFocus(() => draw(opened, fetchMore));
      drawn = asJson(opened);
    }
    isFinal = isLast;
  };
  await refresh();
  const refreshAgain = async () => {
    isQueued = false;
    // A dialog gives the focus back to the button that opened it, which must still be there.
    if (topDialog()) return;
    // The player did not ask, so after a refusal or an outage the list just stays until the next time.
    await refresh().catch((error) => error instanceof HeartsError || noticeError(error));
  };
  let latest = Promise.resolve();
  whileVisible(REFRESH_EVERY, signal, () => {
    if (isFinal || isQueued) return;
    isQueued = true;
    latest = latest.then(refreshAgain);
  });
}
