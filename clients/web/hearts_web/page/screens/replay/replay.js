// Any game's finished deals, card by card with every hand open, for whoever has the link.

/** @import { GameView } from "#api" */
/** @import { Screen } from "../../router.js" */
import { call } from "../../api/calls.js";
import { isRefusal } from "../../api/errors.js";
import { portrait } from "../../art/characters.js";
import { fill, h } from "../../browser/dom.js";
import { publicLink } from "../../browser/links.js";
import { button, copyButton } from "../../components/button.js";
import { panel } from "../../components/panel.js";
import { HOME, topBar } from "../../components/top-bar.js";
import { say } from "../../language/messages.js";
import { viewer } from "./viewer.js";

const WORDS = {
  title: { en: "Replay", tr: "Oyun tekrarı" },
  copy: { en: "Copy the link to this replay", tr: "Bu tekrarın bağlantısını kopyala" },
  unknown: {
    en: "No game has this link. Perhaps part of it is missing, or it is from another server.",
    tr: "Bu bağlantıda bir oyun yok. Bağlantı eksik ya da başka bir sunucudan olabilir.",
  },
  closed: {
    en: "No peeking! This is the daily deal. It opens once you have played it yourself, or its day is over.",
    tr: "Kopya yok! Bu, günlük dağıtım. Kendin oynayınca ya da günü bitince açılır.",
  },
  toDaily: { en: "Go to the daily", tr: "Günlük dağıtıma git" },
  tooEarly: {
    en: "No deal of this game is over yet, so there is nothing to replay.",
    tr: "Bu oyunda henüz biten bir dağıtım yok; izlenecek bir şey de yok.",
  },
  neverDealt: {
    en: "This game ended before any cards were dealt.",
    tr: "Bu oyun kartlar dağıtılmadan bitti.",
  },
  toTable: { en: "Go to the table", tr: "Masaya git" },
  underWay: { en: "This game is still being played.", tr: "Bu oyun hâlâ sürüyor." },
  abandoned: { en: "This game was given up before its end.", tr: "Bu oyun yarıda bırakıldı." },
  aborted: { en: "This game was called off before its end.", tr: "Bu oyun bitmeden iptal edildi." },
};

/** @type {Screen["show"]} */
export async function show(root, params, signal) {
  root.append(topBar(say(WORDS.title)));
  try {
    const { game, deals } = await call("TableService/ReplayGame", { gameId: params.id }, { signal });
    const view = /** @type {GameView} */ (game);
    if (deals.length === 0) return root.append(nothingYet(view));
    const link = await publicLink(`#/replay/${view.gameId}`);
    signal.throwIfAborted();
    root.classList.add("replay");
    fill(
      root,
      topBar(say(WORDS.title), copyButton(say(WORDS.copy), link, { kind: "round" })),
      cutShort(view),
      h("div", { class: "column" }, viewer(view, deals, params, signal)),
    );
  } catch (error) {
    if (isRefusal(error, "DAILY_CLOSED"))
      root.append(noReplayPanel(say(WORDS.closed), say(WORDS.toDaily), "#/daily"));
    else if (isRefusal(error, "GAME_NOT_FOUND", "INVALID_GAME_ID"))
      root.append(noReplayPanel(say(WORDS.unknown), say(HOME), "#/"));
    else throw error;
  }
}

/** @param {GameView} view */
function nothingYet({ gameId, outcome }) {
  if (outcome) return noReplayPanel(say(WORDS.neverDealt), say(HOME), "#/");
  return noReplayPanel(say(WORDS.tooEarly), say(WORDS.toTable), `#/game/${gameId}`);
}

/** @param {GameView} view */
function cutShort({ gameId, outcome }) {
  if (outcome?.ending === "ENDING_FINISHED") return undefined;
  const why = outcome?.ending === "ENDING_ABORTED" ? WORDS.aborted : WORDS.abandoned;
  const underWay = [say(WORDS.underWay), " ", h("a", { href: `#/game/${gameId}` }, say(WORDS.toTable))];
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
