// What became of a game, in the words that answer "my game vanished".

/** @import { GameSummary, GameView, Timestamp } from "../../../hearts_web/page/sdk.js" */
/** @import { Departure } from "./timeline.js" */
import { ActKind, Actor, Ending, Mode, Phase, timestampMs } from "../../../hearts_web/page/sdk.js";
import { actsOf, reasonFor } from "../parts/acts.js";
import { actorName, occupantName, sentence, time, withCommas } from "../parts/words.js";
import { msg } from "../web-page.js";
import { sanctionAt, sanctionsOf } from "./sanctions.js";
import { isAway, LEFT_THE_TABLE } from "./timeline.js";

/** @typedef {GameSummary | GameView} Game */

/** By what keeps the player out. */
const WAY_BACK = {
  nothing: msg("They can still come back to it."),
  ban: msg("They cannot come back while they are banned."),
  erasure: msg("An erased player cannot come back."),
};

/**
 * @param {Game} game
 * @param {Map<number, Departure> | undefined} departures Undefined if it is not known why people left.
 */
export async function fate(game, departures) {
  return [
    ...(game.outcome ? await ending(game) : standing(game)),
    ...absences(game, departures),
    programs(game),
    dailyTerms(game),
    ...tournamentTerms(game),
    game.origin && sentence(msg("It is another try at one deal of an earlier game, and does not count.")),
    ...(await voiding(game)),
  ];
}

/** @param {Game} game */
function standing({ phase, turn, occupants, updateTime }) {
  if (phase === Phase.LOBBY) return [sentence(msg("Waiting in the lobby. It has not started."))];
  const players = withCommas((turn?.seats ?? []).map((seat) => occupantName(occupants[seat])));
  return [
    turn?.seats.length
      ? sentence(msg("Under way, and waiting for {players} since {time}."), {
          players,
          time: time(updateTime),
        })
      : sentence(msg("Under way.")),
    turn?.deadlineTime && sentence(msg("The clock runs out at {time}."), { time: time(turn.deadlineTime) }),
  ];
}

/** @param {Game} game */
async function ending(game) {
  const { gameId, mode, outcome, occupants, updateTime, daily, tournament, origin, lesson } = game;
  const ended = { time: time(updateTime) };
  if (outcome?.ending === Ending.ABORTED) {
    const [act] = await actsOf(ActKind.ABORT, { gameId });
    const actor = actorName(act?.actor ?? Actor.OPERATOR);
    return [
      sentence(msg("Aborted by {actor} on {time}, so it counts for nothing."), { ...ended, actor }),
      reasonFor(act),
    ];
  }
  if (outcome?.ending === Ending.ABANDONED) {
    if (tournament && missed(game, tournament.closeTime))
      return [sentence(msg("Ended unfinished on {time}, because its tournament closed."), ended)];
    if (mode !== Mode.ONLINE && (await endedByErasure(occupants, updateTime)))
      return [sentence(msg("Abandoned on {time}, when its player was erased."), ended)];
    if (outcome.ranks.length)
      return [sentence(msg("Abandoned on {time}, when its last player left."), ended)];
    return occupants.some(({ playerId }) => playerId)
      ? [sentence(msg("The lobby expired on {time}, because nobody started the game."), ended)]
      : [sentence(msg("The lobby closed on {time}, when its last player left."), ended)];
  }
  const finished = sentence(msg("Finished on {time}."), ended);
  if (!outcome || daily || tournament || origin) return [finished];
  if (outcome.winner !== undefined)
    return [
      finished,
      sentence(msg("{winner} came first."), { winner: occupantName(occupants[outcome.winner]) }),
    ];
  const players = withCommas(occupants.filter((_, seat) => outcome.ranks[seat] === 1).map(occupantName));
  return [finished, !lesson && sentence(msg("First place was shared: {players}."), { players })];
}

/**
 * @param {Game["occupants"]} occupants Of a game with one person, which a ban would have spared.
 * @param {Timestamp | undefined} endTime
 */
async function endedByErasure(occupants, endTime) {
  const erased = occupants.find(({ playerId, displayName }) => playerId && !displayName);
  return erased !== undefined && sanctionAt(await sanctionsOf(erased.playerId), endTime) === "erasure";
}

/**
 * @param {Game} game
 * @param {Map<number, Departure> | undefined} departures
 */
function absences({ occupants, outcome, mode }, departures) {
  if (mode !== Mode.ONLINE) return [];
  return occupants.flatMap((occupant, seat) => {
    const details = { player: occupantName(occupant) };
    if (!isAway(occupant)) {
      const wasAbsent = outcome?.leaverSeats.includes(seat);
      return wasAbsent
        ? [sentence(msg("{player} ranks last, because bots made most of their moves."), details)]
        : [];
    }
    const { cause = "choice", keptOutBy } = departures?.get(seat) ?? {};
    return [sentence(LEFT_THE_TABLE[cause], details), !outcome && sentence(WAY_BACK[keptOutBy ?? "nothing"])];
  });
}

/** @param {Game} game */
function programs({ occupants }) {
  const players = occupants.filter(({ byProgram }) => byProgram).map(occupantName);
  return players.length > 0 && sentence(msg("Played by a program: {names}."), { names: withCommas(players) });
}

/** @param {Game} game */
function dailyTerms(game) {
  const { mode, daily, occupants } = game;
  if (mode !== Mode.DAILY || !daily?.day) return undefined;
  const details = { date: daily.day.date };
  if (daily.practice)
    return sentence(msg("It is practice on the deal of {date}, and does not count."), details);
  if (missed(game, daily.day.cutoffTime))
    return sentence(msg("It missed the cut-off of {date}, and does not count."), details);
  if (occupants.some(({ assisted, byProgram }) => assisted || byProgram))
    return sentence(msg("A hint or a program helped, so it does not count for {date}."), details);
  return sentence(msg("It is the player's first attempt at the deal of {date}."), details);
}

/** @param {Game} game */
function tournamentTerms(game) {
  const { mode, tournament, occupants } = game;
  if (mode !== Mode.TOURNAMENT || !tournament) return [];
  const { deal, dealCount, closeTime, weekly, practice } = tournament;
  const which = weekly
    ? msg("It is deal {deal} of {dealCount} in a weekly tournament, with the closing time {time}.")
    : msg("It is deal {deal} of {dealCount} in a private tournament, with the closing time {time}.");
  const isUnranked = weekly && (practice || occupants.some(({ byProgram }) => byProgram));
  return [
    sentence(which, { deal, dealCount, time: time(closeTime) }),
    isUnranked && sentence(msg("It is practice, or a program played it, so its player is not ranked.")),
  ];
}

/**
 * @param {Game} game
 * @param {Timestamp | undefined} deadline
 */
function missed({ outcome, updateTime }, deadline) {
  const end = outcome && updateTime ? timestampMs(updateTime) : Date.now();
  return deadline !== undefined && end > timestampMs(deadline);
}

/** @param {Game} game */
async function voiding(game) {
  if (!game.outcome || (game.$typeName === "hearts.v1.GameSummary" && !game.voided)) return [];
  const [act] = await actsOf(ActKind.VOID, { gameId: game.gameId });
  if (!act) return [];
  const details = { actor: actorName(act.actor), time: time(act.actTime) };
  return [
    sentence(msg("Voided by {actor} on {time}, so it is in no rating, board or tally."), details),
    reasonFor(act),
  ];
}
