// The player's attempt at the day's deal, card by card beside the game that set par.

/** @import { Line } from "../compare/lines.js" */
import { fill, h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { choice } from "../../components/choice.js";
import { panel } from "../../components/panel.js";
import { msg, say } from "../../language/messages.js";
import { teacherName } from "../../language/names.js";
import { comparisonAddress, fetchLine } from "../compare/lines.js";
import { COMPARE } from "../compare/link.js";
import { sheet } from "../compare/sheet.js";

const TEXT = {
  title: msg("You and {teacher}, card by card"),
  first: msg("First attempt"),
  practice: msg("Latest practice"),
  step: msg("Step through both"),
};

/**
 * @param {string} parGameId
 * @param {{first?: string, practice?: string}} gameIds The player's finished attempts; at least one.
 * @param {AbortSignal} signal
 */
export async function comparisonPanel(parGameId, gameIds, signal) {
  const [par, first, practice] = await Promise.all(
    [parGameId, gameIds.first, gameIds.practice].map((gameId) =>
      gameId ? fetchLine(gameId, signal) : undefined,
    ),
  );
  const latest = practice ?? first;
  if (!par || !latest) return undefined;
  const besidePar = (/** @type {Line} */ own) => [
    button(say(TEXT.step), comparisonAddress(own.view.gameId, parGameId), { icon: "fork" }),
    ...sheet([own, par]).parts,
  ];
  const shown = h("div", { class: "panel-stack" }, besidePar(latest));
  const options = /** @type {["first" | "practice", string][]} */ ([
    ["first", say(TEXT.first)],
    ["practice", say(TEXT.practice)],
  ]);
  return panel(
    say(TEXT.title, { teacher: teacherName(latest.view) }),
    first &&
      practice &&
      choice(say(COMPARE), options, "practice", (which) =>
        fill(shown, besidePar({ first, practice }[which])),
      ),
    shown,
  );
}
