// A game's view, kept current from updates alone, and what a client reads from it.

import { type DealView, type GameView, Level, type Occupant } from "../generated/hearts/v1/game_pb.ts";
import {
  type CardPlayed,
  SeatChange,
  type SeatChanged,
  type Update,
} from "../generated/hearts/v1/update_pb.ts";

const DEPARTURES = [SeatChange.LEFT, SeatChange.REMOVED, SeatChange.ABSENT];

/** The view after an update. An event that this SDK does not know still moves the number, phase, turn and hand. */
export function applied(view: GameView, update: Update): GameView {
  const { number, eventTime: updateTime, phase, turn, hand, event } = update;
  // Only someone with a seat gets a hand, so this is how a seat taken or given up on another device shows.
  const seat = hand && (view.seat ?? (event.case === "seatChanged" ? event.value.seat : undefined));
  return { ...view, ...changedBy(event, view), updateNumber: number, updateTime, phase, turn, hand, seat };
}

function changedBy(event: Update["event"], view: GameView): Partial<GameView> {
  const { deal } = view;
  switch (event.case) {
    case "gameStarted": {
      const { occupants, rated, turnTime, hosting } = event.value;
      return { occupants, rated, turnTime, hosting, lobby: undefined };
    }
    case "seatChanged":
      return reseated(view, event.value);
    case "lobbyChanged":
      return { lobby: event.value.lobby };
    case "seedCommitted":
      return { nextSeedHash: event.value.seedHash };
    case "dealStarted":
      return { deal: event.value.deal, nextSeedHash: new Uint8Array() };
    case "cardsPassed":
      return { deal: deal && { ...deal, givenCards: [...deal.givenCards, ...event.value.cards] } };
    case "passesExchanged":
      return { deal: deal && { ...deal, receivedCards: event.value.receivedCards } };
    case "cardPlayed":
      return { deal: deal && withCard(deal, event.value) };
    case "dealEnded": {
      const score = event.value.deal?.score;
      return score ? { scores: [...view.scores, score], totals: score.totals } : {};
    }
    case "gameEnded":
      return { outcome: event.value.outcome, ...(view.lobby && { lobby: undefined, turnTime: undefined }) };
    default:
      return {};
  }
}

function reseated(view: GameView, changed: SeatChanged): Partial<GameView> {
  const { seat, occupant, lobby, hosting, turnTime, deal = view.deal } = changed;
  if (!occupant) return {};
  const occupants = view.occupants.map((each, place) => (place === seat ? occupant : each));
  return { occupants, assisted: occupants.some((each) => each.assisted), lobby, hosting, turnTime, deal };
}

function withCard(deal: DealView, { trick, heartsBroken }: CardPlayed): DealView {
  if (trick?.winner === undefined) return { ...deal, heartsBroken, currentTrick: trick };
  const points = deal.points.map((taken, seat) => (seat === trick.winner ? taken + trick.points : taken));
  return { ...deal, heartsBroken, points, tricks: [...deal.tricks, trick], currentTrick: undefined };
}

/** The host moves people in several updates, between which a player has no seat but has not left. */
export function leavesWithoutSeat({ hand, event }: Update): boolean {
  return !hand && event.case === "seatChanged" && DEPARTURES.includes(event.value.change);
}

/** Whether the seat is a bot's own. Every bot has a name, which tells it from an erased person without an id. */
export function isBot({ playerId, displayName }: Pick<Occupant, "playerId" | "displayName">): boolean {
  return !playerId && displayName !== "";
}

/** Whether a person, or their program, plays the seat at the moment, in a game that has started. */
export function isPerson(view: Pick<GameView, "occupants">, seat: number | undefined): boolean {
  return view.occupants[seat ?? -1]?.botLevel === Level.UNSPECIFIED;
}

/** Whether a bot keeps a person's seat, because they left or let their time run out too often. */
export function isKeptByBot(view: Pick<GameView, "occupants">, seat: number | undefined): boolean {
  const occupant = view.occupants[seat ?? -1];
  return occupant !== undefined && !isBot(occupant) && !isPerson(view, seat);
}

/** Whether the player may start the game, and move, remove or replace people. It can change. */
export function isHost({ seat, hosting }: Pick<GameView, "seat" | "hosting">): boolean {
  return seat !== undefined && seat === hosting?.hostSeat;
}

/** Whether the game waits for the player's move. */
export function awaitsPlayer(view: Pick<GameView, "occupants" | "seat" | "turn">): boolean {
  return isPerson(view, view.seat) && Boolean(view.turn?.seats.some((seat) => seat === view.seat));
}

/** Whether it is one deal whose cards are the same for everyone: a daily, or a tournament's. */
export function hasFixedCards({ daily, tournament }: Pick<GameView, "daily" | "tournament">): boolean {
  return Boolean(daily ?? tournament);
}
