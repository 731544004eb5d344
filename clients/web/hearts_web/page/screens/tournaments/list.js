// Tournaments in a list, each with how far the player has come and when it closes.

/** @import { ListTournamentsRequest, Tournament } from "../../sdk.js" */
import { client } from "../../api/client.js";
import { h } from "../../browser/dom.js";
import { icon } from "../../components/icons.js";
import { moreButton } from "../../components/more-button.js";
import { msg, say } from "../../language/messages.js";
import { tournamentAddress } from "./addresses.js";
import { closingTime, progress, tournamentName } from "./words.js";

const PAGE_SIZE = 8;
const TO_PLAY = msg("To play", "a tournament with deals left");

/**
 * @param {Partial<Pick<ListTournamentsRequest, "leagueId" | "weekly" | "pageToken">>} request
 * @param {string} empty What to say if there are none.
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement[]>}
 */
export async function tournamentList(request, empty, signal) {
  const fetchPage = (/** @type {string | undefined} */ pageToken) =>
    client.tournament.listTournaments({ ...request, pageSize: PAGE_SIZE, pageToken }, { signal });
  const first = await fetchPage(request.pageToken);
  if (first.tournaments.length === 0) return [h("p", { class: "soft" }, empty)];
  const list = h("ul", { class: "tournament-list" });
  const more = moreButton(first, fetchPage, ({ tournaments }) => {
    const links = tournaments.map(tournamentLink);
    list.append(...links.map((link) => h("li", {}, link)));
    return links[0];
  });
  return [list, more];
}

/** @param {Tournament} tournament */
export function tournamentLink(tournament) {
  const isToPlay = !tournament.closed && tournament.endedDeals < tournament.dealCount;
  return h(
    "a",
    { class: "tournament-link", href: tournamentAddress(tournament) },
    h(
      "span",
      { class: "wrapping" },
      h(
        "span",
        {},
        h("b", {}, h("bdi", {}, tournamentName(tournament))),
        " ",
        isToPlay && h("small", {}, say(TO_PLAY)),
      ),
      " ",
      h("span", { class: "soft" }, progress(tournament)),
      " ",
      h("span", { class: "soft" }, closingTime(tournament)),
    ),
    icon("next"),
  );
}
