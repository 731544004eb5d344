// One tournament: its terms, the way to play it, and how everyone stands. A shared link leads here.

/** @import { Tournament } from "../../sdk.js" */
/** @import { Screen } from "../../router.js" */
import { client } from "../../api/client.js";
import { timeSince } from "../../api/clock.js";
import { serverOptions } from "../../api/server-options.js";
import { fill, h } from "../../browser/dom.js";
import { every } from "../../browser/timers.js";
import { button } from "../../components/button.js";
import { icon } from "../../components/icons.js";
import { invitation } from "../../components/invitation.js";
import { panel } from "../../components/panel.js";
import { topBar } from "../../components/top-bar.js";
import { tournamentRules } from "../../house-rules/labels.js";
import { msg, say, sayWithElements } from "../../language/messages.js";
import { redraw } from "../../router.js";
import { leagueAddress } from "../leagues/words.js";
import { dealList } from "./deal-list.js";
import { entry } from "./entry.js";
import { addressedTournament } from "./finding.js";
import { follow } from "./following.js";
import { scoringPanel } from "./scoring.js";
import { fetchStandings, standingsParts } from "./standings.js";
import { closingTime, STANDINGS, TOURNAMENT, TOURNAMENTS, tournamentName, WEEKLY } from "./words.js";

/** How far the page's idea of the server's clock may be out, in milliseconds. */
const CLOCK_ERROR = 2000;

const TEXT = {
  maker: msg("Created by {name}"),
  deals: msg("Deals", "those of a tournament"),
  league: msg("The league's table"),
};

/** @type {Screen["show"]} */
export async function show(root, { code = "" }, signal) {
  root.append(
    topBar(say(TOURNAMENT), button(say(TOURNAMENTS), "#/tournaments", { kind: "round", icon: "trophy" })),
  );
  const tournament = await addressedTournament(root, code, signal);
  if (!tournament) return;
  const [{ player }, { characters }, invite] = await Promise.all([
    client.player.getPlayer({}, { signal }),
    serverOptions(),
    !tournament.closed && !tournament.weekly && invitation(tournament.code, "tournament"),
  ]);
  const [standings, deals] = [h("div", { class: "panel-stack" }), h("div")];
  const main = panel("", terms(tournament), await entry(tournament, player, signal));
  const [dealsPanel, scoring] = [
    panel(say(TEXT.deals), deals),
    scoringPanel(tournament, characters[0].displayName),
  ];
  // Whoever has just made it wants to share it, and whoever has just come wants it explained.
  const isNew = !tournament.closed && tournament.gameIds.length === 0;
  const first = isNew && (tournament.makerId === player?.playerId ? invite : scoring);
  const others = [dealsPanel, invite, scoring].filter((part) => part !== first);
  root.classList.add("tournaments");
  root.append(
    h(
      "div",
      { class: "column halves" },
      h("div", {}, main, first || panel(say(STANDINGS), standings)),
      h("div", {}, first && panel(say(STANDINGS), standings), others),
    ),
  );
  redrawOnClosing(tournament, signal);
  // The deals can be played while scoring is down.
  await follow(
    tournament,
    "standings",
    (pageToken) => fetchStandings(tournament, pageToken, signal),
    (opened, fetchMore) => {
      fill(standings, standingsParts(tournament, opened, fetchMore));
      fill(deals, dealList(tournament, opened));
    },
    signal,
  );
}

/** @param {Tournament} tournament */
function terms(tournament) {
  const { weekly, makerName, leagueId } = tournament;
  const maker = makerName !== "" && sayWithElements(TEXT.maker, { name: h("bdi", {}, makerName) });
  return [
    h(
      "header",
      { class: "tournament-title wrapping" },
      h("h2", {}, h("bdi", {}, tournamentName(tournament))),
      h("p", { class: "soft" }, weekly ? say(WEEKLY) : maker),
    ),
    tournamentRules(tournament),
    h("p", { class: "tournament-closing" }, icon("clock"), closingTime(tournament)),
    leagueId !== "" && h("a", { href: leagueAddress(leagueId) }, say(TEXT.league)),
  ];
}

/**
 * @param {Tournament} tournament
 * @param {AbortSignal} signal
 */
function redrawOnClosing({ closed, closeTime }, signal) {
  const isPast = () => timeSince(closeTime) > CLOCK_ERROR;
  if (!closed && !isPast()) every(1000, signal, () => isPast() && redraw());
}
