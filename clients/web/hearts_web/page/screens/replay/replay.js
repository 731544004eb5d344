// Any game's finished deals, card by card with every hand open, for whoever has the link.

/** @import { GameView } from "../../sdk.js" */
/** @import { Screen } from "../../router.js" */
import { client } from "../../api/client.js";
import { fill, h } from "../../browser/dom.js";
import { publicLink } from "../../browser/links.js";
import { HOME, topBar } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";
import { Ending } from "../../sdk.js";
import { copyPlaceButton } from "./address.js";
import { noReplayPanel, refusalPanel } from "./no-replay.js";
import { terms } from "./terms.js";
import { viewer } from "./viewer.js";

const TEXT = {
  title: msg("Replay", "title of a screen"),
  tooEarly: msg("No deal of this game is over yet, so there is nothing to replay.", "web page"),
  neverDealt: msg("This game ended before any cards were dealt."),
  toTable: msg("Go to the table"),
  underWay: msg("This game is still being played."),
  abandoned: msg("This game was given up before its end."),
  aborted: msg("This game was called off before its end."),
};

/** @type {Screen["show"]} */
export async function show(root, params, signal) {
  root.append(topBar(say(TEXT.title)));
  try {
    const { game, deals } = await client.table.replayGame({ gameId: params.id }, { signal });
    const view = /** @type {GameView} */ (game);
    if (deals.length === 0) return root.append(nothingYet(view));
    const site = await publicLink("");
    signal.throwIfAborted();
    const { parts, place } = viewer(view, deals, params, signal);
    root.classList.add("replay");
    fill(
      root,
      topBar(say(TEXT.title), copyPlaceButton(site, place)),
      cutShort(view),
      terms(view),
      h("div", { class: "column" }, parts),
    );
  } catch (error) {
    root.append(refusalPanel(error));
  }
}

/** @param {GameView} view */
function nothingYet({ gameId, outcome }) {
  if (outcome) return noReplayPanel(say(TEXT.neverDealt), say(HOME), "#/");
  return noReplayPanel(say(TEXT.tooEarly), say(TEXT.toTable), `#/game/${gameId}`);
}

/** @param {GameView} view */
function cutShort({ gameId, outcome }) {
  if (outcome?.ending === Ending.FINISHED) return undefined;
  const why = outcome?.ending === Ending.ABORTED ? TEXT.aborted : TEXT.abandoned;
  const underWay = [say(TEXT.underWay), " ", h("a", { href: `#/game/${gameId}` }, say(TEXT.toTable))];
  return h("p", { class: "replay-state" }, outcome ? say(why) : underWay);
}
