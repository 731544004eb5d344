// A game's view, kept current from updates alone, and what a client reads from it.

/** @import { CardPlayed, DealView, GameView, Occupant, SeatChanged, Update } from "../sdk.js" */

/**
 * The view after an update. An event that this page does not know still moves the number, phase, turn and hand.
 * @param {GameView} view
 * @param {Update} update
 * @returns {GameView}
 */
export function applied(view, update) {
  const { number, eventTime: updateTime, phase, turn, hand } = update;
  // Only someone with a seat gets a hand, so this is how a seat taken or given up on another device shows.
  const seat = hand && (view.seat ?? update.seatChanged?.seat);
  return { ...view, ...changes(view, update), updateNumber: number, updateTime, phase, turn, hand, seat };
}

/**
 * @param {GameView} view
 * @param {Update} update
 * @returns {Partial<GameView>}
 */
function changes(view, update) {
  const { deal } = view;
  if (update.gameStarted) {
    const { occupants, rated, turnTime, hosting } = update.gameStarted;
    return { occupants, rated, turnTime, hosting, lobby: undefined };
  }
  if (update.seatChanged) return reseated(view, update.seatChanged);
  if (update.lobbyChanged) return { lobby: update.lobbyChanged.lobby };
  if (update.seedCommitted) return { nextSeedHash: update.seedCommitted.seedHash };
  if (update.dealStarted) return { deal: update.dealStarted.deal, nextSeedHash: "" };
  if (update.cardsPassed && deal) {
    return { deal: { ...deal, givenCards: [...deal.givenCards, ...update.cardsPassed.cards] } };
  }
  if (update.passesExchanged && deal) {
    return { deal: { ...deal, receivedCards: update.passesExchanged.receivedCards } };
  }
  if (update.cardPlayed && deal) return { deal: withCard(deal, update.cardPlayed) };
  const score = update.dealEnded?.deal?.score;
  if (score) return { scores: [...view.scores, score], totals: score.totals };
  if (update.gameEnded) return { outcome: update.gameEnded.outcome, lobby: undefined };
  return {};
}

/**
 * @param {GameView} view
 * @param {SeatChanged} changed
 * @returns {Partial<GameView>}
 */
function reseated(view, { seat, occupant, lobby, hosting, turnTime, deal = view.deal }) {
  if (!occupant) return {};
  const occupants = view.occupants.with(seat, occupant);
  const assisted = occupants.some((each) => each.assisted);
  return { occupants, assisted, lobby, hosting, turnTime, deal };
}

/**
 * @param {DealView} deal
 * @param {CardPlayed} played
 * @returns {DealView}
 */
function withCard(deal, { trick, heartsBroken }) {
  if (trick?.winner === undefined) return { ...deal, heartsBroken, currentTrick: trick };
  const points = deal.points.map((taken, seat) => (seat === trick.winner ? taken + trick.points : taken));
  return { ...deal, heartsBroken, points, tricks: [...deal.tricks, trick], currentTrick: undefined };
}

/**
 * Whether the seat is a bot's own. Every bot has a name, which tells it from an erased person without an id.
 * @param {Pick<Occupant, "playerId" | "displayName">} occupant
 */
export function isBot({ playerId, displayName }) {
  return !playerId && displayName !== "";
}

/**
 * Whether a person plays the seat at the moment, in a game that has started.
 * @param {Pick<GameView, "occupants">} view
 * @param {number | undefined} seat
 */
export function isPerson(view, seat) {
  const occupant = view.occupants[seat ?? -1];
  return occupant?.botLevel === "LEVEL_UNSPECIFIED";
}

/**
 * Whether a bot keeps a person's seat, because they left or let their time run out too often.
 * @param {GameView} view
 * @param {number | undefined} seat
 */
export function isKeptByBot(view, seat) {
  const occupant = view.occupants[seat ?? -1];
  return occupant !== undefined && !isBot(occupant) && !isPerson(view, seat);
}

/**
 * The seats that people other than the player are playing, whether they are present or away.
 * @param {GameView} view
 */
export function otherPeople(view) {
  return [...view.occupants.keys()].filter((seat) => seat !== view.seat && isPerson(view, seat));
}

/**
 * Whether the player is the table's host at the moment.
 * @param {GameView} view
 */
export function isHost({ seat, hosting }) {
  return seat !== undefined && seat === hosting?.hostSeat;
}

/**
 * Whether the game waits for the player's move.
 * @param {Pick<GameView, "occupants" | "seat" | "turn">} view
 */
export function awaitsPlayer(view) {
  return isPerson(view, view.seat) && Boolean(view.turn?.seats.some((seat) => seat === view.seat));
}

/**
 * Whether the player has taken a hint in this game, or is trying a deal again.
 * @param {GameView} view
 */
export function isPractice(view) {
  return Boolean(view.origin || view.occupants[view.seat ?? -1]?.assisted);
}

/**
 * Whether it is one deal whose cards are the same for everyone: a daily, or a tournament's.
 * @param {Pick<GameView, "daily" | "tournament">} view
 */
export function isDuplicate({ daily, tournament }) {
  return Boolean(daily ?? tournament);
}

/**
 * In milliseconds; 0 without a clock.
 * @param {GameView} view
 */
export function turnTime(view) {
  return 1000 * Number.parseFloat(view.turnTime ?? "0s");
}

/**
 * The seats that share first place in a finished game of a fixed number of deals. Otherwise there are none.
 * @param {GameView} view
 */
export function tiedSeats({ outcome, rules, origin }) {
  if (!rules?.deals || origin || outcome?.ending !== "ENDING_FINISHED" || outcome.winner !== undefined)
    return [];
  return [...outcome.ranks.keys()].filter((seat) => outcome.ranks[seat] === 1);
}

/**
 * What people call a deal. One that is tried again keeps the number that it first had.
 * @param {Pick<GameView, "origin" | "tournament">} view
 * @param {number} number The server's.
 */
export function dealNumber({ origin, tournament }, number) {
  return tournament?.deal ?? number + (origin?.dealsPlayed ?? 0);
}

/**
 * How many deals that number is out of. Undefined in a game to a target.
 * @param {Pick<GameView, "rules" | "tournament">} view
 */
export function dealsInAll({ rules, tournament }) {
  return tournament?.dealCount ?? rules?.deals;
}
