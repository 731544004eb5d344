/** @import { GameView } from "../../../hearts_web/page/sdk.js" */
/** @import { Request } from "../console.js" */
/** @import { Message } from "../web-page.js" */
import { ActKind, Code, DurationSchema, RefusedError, toJson } from "../../../hearts_web/page/sdk.js";
import { fate } from "../games/fate.js";
import { timeline } from "../games/timeline.js";
import { may, operator } from "../key.js";
import { actionButton, downloadButton, noteField } from "../parts/actions.js";
import { actList, actsOf } from "../parts/acts.js";
import { LOG } from "../parts/bar.js";
import { line } from "../parts/lists.js";
import { facts, isTaken, modeName, occupantName, sentence, time, withCommas } from "../parts/words.js";
import { HOUSE_RULES, h, isDuplicate, msg, panel, ruleChanges, ruleLabels, say } from "../web-page.js";

const ABORT = msg("The game ends now, without a winner, and counts for nothing. This cannot be undone.");
const VOID = msg(
  "The game leaves the ratings, boards and tallies, and later games are rated again. This cannot be undone.",
);

/** @type {Record<string, Message | undefined>} */
const MAKERS = { player: msg("the player"), server: msg("the server"), studio: msg("the studio") };

/** @param {Request} request */
export async function gameScreen({ subject: gameId, redraw }) {
  const { game } = await operator().table.getGame({ gameId });
  if (!game) return [];
  const [{ entries, departures }, record, [voiding], acts] = await Promise.all([
    timeline(game),
    recordOf(gameId),
    actsOf(ActKind.VOID, { gameId }),
    may("ListActs") && actList({ gameId }),
  ]);
  const maker = MAKERS[JSON.parse(record ?? "{}").game?.maker];
  const about = facts([
    [msg("Game's id"), h("code", {}, gameId)],
    [msg("Label"), game.label && h("code", {}, game.label)],
    [msg("Players"), withCommas(game.occupants.filter(isTaken).map(occupantName))],
    [msg("Made by"), maker && say(maker)],
    [msg("Tournament's id"), game.tournament && h("code", {}, game.tournament.tournamentId)],
    [HOUSE_RULES.title, (isDuplicate(game) ? ruleChanges : ruleLabels)(game.rules).join(" · ")],
    [msg("Time for a move"), game.turnTime && toJson(DurationSchema, game.turnTime)],
    [msg("Rated"), say(game.rated ? msg("yes") : msg("no"))],
  ]);
  const happenings = entries.map((entry) => line(time(entry.time), entry.text));
  return [
    panel(
      modeName(game.mode),
      h("p", { class: "finding" }, await fate(game, departures)),
      about,
      h(
        "div",
        { class: "actions" },
        record && downloadButton(msg("Export"), `hearts-game-${gameId}.json`, async () => `${record}\n`),
        !voiding && action(game, redraw),
      ),
    ),
    panel(say(msg("Timeline")), h("ol", { class: "lines" }, happenings)),
    acts && panel(say(LOG), acts),
  ].filter((part) => part !== false);
}

/** @param {string} gameId */
async function recordOf(gameId) {
  try {
    return (await operator().table.exportGame({ gameId, withDetails: true })).record;
  } catch (error) {
    if (error instanceof RefusedError && error.code === Code.FailedPrecondition) return undefined; // none yet
    throw error;
  }
}

/**
 * @param {GameView} game
 * @param {() => void} redraw
 */
function action({ gameId, outcome }, redraw) {
  const note = noteField();
  const act = (/** @type {string} */ requestId) =>
    operator().admin[outcome ? "voidGame" : "abortGame"]({ requestId, gameId, note: note.input.value });
  return outcome
    ? may("VoidGame") && actionButton(msg("Void"), [sentence(VOID), note.label], act, redraw)
    : may("AbortGame") && actionButton(msg("Abort"), [sentence(ABORT), note.label], act, redraw);
}
