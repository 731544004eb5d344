// Any game's finished deals, card by card with every hand open, for whoever has the link.

/** @import { GameView } from "#api" */
/** @import { Child } from "../../browser/dom.js" */
/** @import { Screen } from "../../router.js" */
import { call } from "../../api/calls.js";
import { isRefusal } from "../../api/errors.js";
import { portrait } from "../../art/characters.js";
import { fill, h } from "../../browser/dom.js";
import { publicLink } from "../../browser/links.js";
import { button, copyButton } from "../../components/button.js";
import { panel } from "../../components/panel.js";
import { HOME, topBar } from "../../components/top-bar.js";
import { isStandard } from "../../house-rules/chosen.js";
import { HOUSE_RULES, ruleLabels } from "../../house-rules/labels.js";
import { msg, say } from "../../language/messages.js";
import { TO_REVIEW } from "../../table/scores/practice.js";
import { reviewAddress, startOf } from "./mistake.js";
import { viewer } from "./viewer.js";

const TEXT = {
  title: msg("Replay", "title of a screen"),
  copy: msg("Copy the link to this moment"),
  unknown: msg("No game has this link. Perhaps part of it is missing, or it is from another server."),
  closed: msg(
    "No peeking! This is the daily deal. It opens once you have played it yourself, or its day is over.",
  ),
  toDaily: msg("Go to the daily"),
  tooEarly: msg("No deal of this game is over yet, so there is nothing to replay.", "web page"),
  neverDealt: msg("This game ended before any cards were dealt."),
  toTable: msg("Go to the table"),
  underWay: msg("This game is still being played."),
  practice: msg("This is another try at a deal, as practice. It began here: {place}."),
  abandoned: msg("This game was given up before its end."),
  aborted: msg("This game was called off before its end."),
};

/** @type {Screen["show"]} */
export async function show(root, params, signal) {
  root.append(topBar(say(TEXT.title)));
  try {
    const { game, deals } = await call("TableService/ReplayGame", { gameId: params.id }, { signal });
    const view = /** @type {GameView} */ (game);
    if (deals.length === 0) return root.append(nothingYet(view));
    // Fetched now, since a browser lets a page copy only in the instant of a click.
    const site = await publicLink("");
    signal.throwIfAborted();
    const { parts, place } = viewer(view, deals, params, signal);
    root.classList.add("replay");
    fill(
      root,
      topBar(
        say(TEXT.title),
        copyButton(say(TEXT.copy), () => site + place(), { kind: "round" }),
      ),
      cutShort(view),
      terms(view),
      h("div", { class: "column" }, parts),
    );
  } catch (error) {
    if (isRefusal(error, "DAILY_CLOSED"))
      root.append(noReplayPanel(say(TEXT.closed), say(TEXT.toDaily), "#/daily"));
    else if (isRefusal(error, "GAME_NOT_FOUND", "INVALID_GAME_ID"))
      root.append(noReplayPanel(say(TEXT.unknown), say(HOME), "#/"));
    else throw error;
  }
}

/** @param {GameView} view */
function nothingYet({ gameId, outcome }) {
  if (outcome) return noReplayPanel(say(TEXT.neverDealt), say(HOME), "#/");
  return noReplayPanel(say(TEXT.tooEarly), say(TEXT.toTable), `#/game/${gameId}`);
}

/**
 * What sets the game apart from a standard one.
 * @param {GameView} view
 */
function terms({ rules, origin, daily, lesson }) {
  const line = (/** @type {Child} */ content) => h("p", { class: "replay-state" }, content);
  const first =
    origin?.gameId && h("a", { href: reviewAddress(origin.gameId, origin.seat, origin) }, say(TO_REVIEW));
  return [
    origin && line([say(TEXT.practice, { place: startOf(origin) }), " ", first]),
    !daily &&
      !lesson &&
      !isStandard(rules) &&
      line(say(HOUSE_RULES.named, { rules: ruleLabels(rules).join(" · ") })),
  ];
}

/** @param {GameView} view */
function cutShort({ gameId, outcome }) {
  if (outcome?.ending === "ENDING_FINISHED") return undefined;
  const why = outcome?.ending === "ENDING_ABORTED" ? TEXT.aborted : TEXT.abandoned;
  const underWay = [say(TEXT.underWay), " ", h("a", { href: `#/game/${gameId}` }, say(TEXT.toTable))];
  return h("p", { class: "replay-state" }, outcome ? say(why) : underWay);
}

/**
 * @param {string} sentence Why there is no replay.
 * @param {string} label
 * @param {string} address Where to go instead.
 */
function noReplayPanel(sentence, label, address) {
  const hops = h("div", { class: "avatar" }, portrait("hops", "talking"));
  const said = h("div", { class: "remark" }, hops, h("p", { role: "alert" }, sentence));
  return h("div", { class: "column" }, panel("", said, button(label, address, { kind: "primary" })));
}
