// How a table plays, as its host chose.

/** @import { GameView } from "#api" */
import { turnTime } from "../../api/view.js";
import { h } from "../../browser/dom.js";
import { say } from "../../language/messages.js";
import { LEVELS } from "../../language/names.js";

export const HOUSE_RULES = {
  title: { en: "House rules", tr: "Masa kuralları" },
  queenBreaks: { en: "The queen of spades breaks hearts", tr: "Maça kızı kupayı açar" },
  earlyPoints: { en: "Points may fall on the first trick", tr: "İlk elde puanlı kart atılabilir" },
  hints: { en: "Hints allowed", tr: "İpucu serbest" },
  seconds: { en: "{count} s", tr: "{count} sn" },
};
const WORDS = {
  target: { en: "To {target} points", tr: "{target} puanda biter" },
  bots: { en: "Bots: {level}", tr: "Botlar: {level}" },
  clock: { en: "{count} s a move", tr: "Hamle başına {count} sn" },
  noClock: { en: "No clock", tr: "Süre sınırı yok" },
  noHints: { en: "No hints", tr: "İpucu yok" },
  noPassing: { en: "No passing", tr: "Kart geçilmez" },
  rated: { en: "Rated", tr: "Dereceli" },
};

/** @param {GameView} view */
export function houseRules(view) {
  const { targetScore = 0, passing, queenBreaksHearts, pointsOnFirstTrick } = view.rules ?? {};
  const level = view.lobby?.level ?? view.occupants.find(({ playerId }) => !playerId)?.botLevel;
  const isShared = view.mode === "MODE_ONLINE";
  const labels = [
    !view.daily && say(WORDS.target, { target: targetScore }),
    level && say(WORDS.bots, { level: say(LEVELS[level]) }),
    isShared && say(turnTime(view) ? WORDS.clock : WORDS.noClock, { count: turnTime(view) / 1000 }),
    isShared && say(view.hintsAllowed ? HOUSE_RULES.hints : WORDS.noHints),
    view.rated && say(WORDS.rated),
    !passing && say(WORDS.noPassing),
    queenBreaksHearts && say(HOUSE_RULES.queenBreaks),
    pointsOnFirstTrick && say(HOUSE_RULES.earlyPoints),
  ];
  const items = labels.filter(Boolean).map((label) => h("li", {}, label));
  return h("ul", { class: "house-rules", "aria-label": say(HOUSE_RULES.title) }, items);
}
