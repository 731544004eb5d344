// The end of a tournament's deal: how it went beside everyone else's, and the way on.

/** @import { TournamentDeal } from "../../sdk.js" */
import { client } from "../../api/client.js";
import { asJson, hasClosed, startDeal } from "../../api/tournaments.js";
import { fill, h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { inTwoColumns, openDialog } from "../../components/dialog.js";
import { noticeError } from "../../components/notice.js";
import { msg, say } from "../../language/messages.js";
import { dealName } from "../../language/names.js";
import { go } from "../../router.js";
import { dealAddress, tournamentAddress } from "../../screens/tournaments/addresses.js";
import { beatenNote, dealSummary } from "../../screens/tournaments/deal-summary.js";
import { EVERYONE, STANDINGS } from "../../screens/tournaments/words.js";
import { askUntil, isRefusal, Reason } from "../../sdk.js";

const NEXT = msg("Next deal");

/**
 * @param {TournamentDeal} terms Of the player's own deal, which has ended.
 * @param {AbortSignal} signal
 */
export function openTournamentResult(terms, signal) {
  const { tournamentId, deal, dealCount } = terms;
  const playNext = async () => {
    try {
      go(`#/game/${await startDeal(terms, signal)}`, { replace: true });
    } catch (error) {
      if (isRefusal(error, Reason.TOURNAMENT_CLOSED, Reason.ALREADY_PLAYED)) go(tournamentAddress(terms));
      throw error;
    }
  };
  const hasNext = deal < dealCount && !hasClosed(terms);
  const next = hasNext && button(say(NEXT), playNext, { kind: "primary", icon: "play" });
  const standings = button(say(STANDINGS), tournamentAddress(terms), { kind: next ? "plain" : "primary" });
  (next || standings).autofocus = true;
  const summary = h("div", { class: "result", "aria-live": "polite" }, dealSummary(undefined, false));
  const dialog = openDialog(
    dealName(deal, dealCount),
    summary,
    h("div", { class: "actions" }, button(say(EVERYONE), dealAddress(terms, deal)), standings, next),
  );
  inTwoColumns(dialog);
  // The next deal does not wait for scoring.
  const follow = async () => {
    const request = { tournamentId, deal, pageSize: 1 };
    const ask = () => client.scoring.listDealResults(request, { signal, retryForMs: Infinity });
    let drawn = "";
    for await (const results of askUntil(ask, ({ pending }) => !pending, { signal })) {
      if (!dialog.open) return;
      if (asJson(results) === drawn) continue;
      drawn = asJson(results);
      fill(summary, dealSummary(results, hasClosed(terms)), beatenNote(results));
    }
  };
  follow().catch(noticeError);
}
