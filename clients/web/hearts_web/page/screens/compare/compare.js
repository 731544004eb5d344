// Someone's line beside the player's own, on a daily or a tournament's deal that both have played.

/** @import { Screen } from "../../router.js" */
import { fill, h } from "../../browser/dom.js";
import { publicLink } from "../../browser/links.js";
import { HOME, topBar } from "../../components/top-bar.js";
import { msg, say } from "../../language/messages.js";
import { copyPlaceButton } from "../replay/address.js";
import { noReplayPanel, refusalPanel } from "../replay/no-replay.js";
import { terms } from "../replay/terms.js";
import { areOfOneDeal, fetchLine } from "./lines.js";
import { stepper } from "./stepper.js";

const TEXT = {
  title: msg("Side by side"),
  tooEarly: msg("One of these games has no deal that is over, so there is nothing to compare yet."),
  otherDeal: msg("These two games are not of the same deal, so they cannot be compared."),
};

/** @type {Screen["show"]} */
export async function show(root, params, signal) {
  const refuse = (/** @type {string} */ why) => root.append(noReplayPanel(why, say(HOME), "#/"));
  root.append(topBar(say(TEXT.title)));
  try {
    const [own, other, site] = await Promise.all([
      fetchLine(params.own, signal),
      fetchLine(params.other, signal),
      publicLink(""),
    ]);
    signal.throwIfAborted();
    if (!own || !other) return refuse(say(TEXT.tooEarly));
    if (!areOfOneDeal([own, other])) return refuse(say(TEXT.otherDeal));
    const { parts, sheetPanel, place } = stepper([own, other], params.step, signal);
    root.classList.add("compare");
    fill(
      root,
      topBar(say(TEXT.title), copyPlaceButton(site, place)),
      h("div", { class: "column" }, parts, h("div", {}, terms(own.view)), sheetPanel),
    );
  } catch (error) {
    root.append(refusalPanel(error));
  }
}
