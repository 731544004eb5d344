"""The fold that builds a game from its events. Events are facts, so nothing is checked or decided here."""

from collections.abc import Iterable
from datetime import datetime
from typing import TypeVar, assert_never

from hearts_engine import events
from hearts_engine.events import Event
from hearts_engine.game import format_1
from hearts_engine.game.players import Occupant
from hearts_engine.game.setup import Arrival, SharedTable
from hearts_engine.game.state import NO_GAME, UNTIMED, DealScore, Game, Phase
from hearts_engine.play.deal import Deal
from hearts_engine.play.seats import SEATS, Seat, replacing
from hearts_engine.play.shuffle import Shuffle

T = TypeVar("T")


def fold(stream: Iterable[Event], game: Game = NO_GAME, at: datetime = UNTIMED) -> Game:
    for event in stream:
        game = evolve(game, event, at)
    return game


def evolve(game: Game, event: Event, at: datetime = UNTIMED) -> Game:
    """The game after an event, which happened at that time."""
    match event:
        case events.CardPlayed():
            deal = _the(game.deal).after_play(event.seat, event.card)
            return game._replace(
                deal=deal, table=_after_move(game, event), turn=game.turn + 1, clock_started_at=at
            )
        case events.CardsPassed():
            deal = _the(game.deal).after_pass(event.seat, event.cards)
            return game._replace(deal=deal, table=_after_move(game, event))
        case events.PassesExchanged():
            deal = _the(game.deal).after_exchange()
            return game._replace(deal=deal, phase=Phase.PLAYING, turn=game.turn + 4, clock_started_at=at)
        case events.HintGiven():
            return game._replace(hints=replacing(game.hints, event.seat, event))
        case events.SeedCommitted():
            return game._replace(next_shuffle=Shuffle(event.seed))
        case events.EntropyAdded():
            return _with_entropy(game, event.seat, event.entropy)
        case events.DealStarted():
            deal = Deal.start(game.rules, event.direction, event.hands, event.shuffle)
            phase = Phase.PASSING if deal.board is None else Phase.PLAYING
            return game._replace(deal=deal, phase=phase, next_shuffle=None, clock_started_at=at)
        case events.DealEnded():
            return _scored(game, event)
        case events.GameCreated(rules, mode, occupants, hints_allowed, daily, table, deal_count):
            phase = Phase.LOBBY if table else Phase.DEALING
            return Game(rules, mode, occupants, hints_allowed, daily, table, deal_count, phase=phase)
        case events.PlayerJoined():
            return _joined(game, event)
        case events.PlayerLeft():
            return _kept_by_a_bot(game, event) if event.stand_in else _freed(game, event)
        case events.PlayerReturned():
            return _returned(game, event.seat)
        case events.ProgramTookOver():
            return game._replace(programs=(*game.programs, event.seat))
        case events.GameStarted():
            return _started(game, event)
        case events.ClockExtended():
            return game._replace(clock_started_at=at)
        case events.AlreadySo():
            return game
        case events.GameEnded(winner, ending, standings):
            standings = standings or format_1.standings(game, ending)
            return game._replace(phase=Phase.ENDED, ending=ending, winner=winner, standings=standings)
        case _:
            assert_never(event)


def _after_move(game: Game, move: events.CardPlayed | events.CardsPassed) -> SharedTable | None:
    table, seat = game.table, move.seat
    if table is None or not game.occupants[seat].player_id or not (move.author.bot or table.misses[seat]):
        return table
    return table._replace(
        misses=replacing(table.misses, seat, table.misses[seat] + 1 if move.author.timed_out else 0),
        bot_moves=replacing(table.bot_moves, seat, table.bot_moves[seat] + bool(move.author.bot)),
    )


def _with_entropy(game: Game, seat: Seat, entropy: bytes) -> Game:
    shuffle = _the(game.next_shuffle)
    return game._replace(next_shuffle=Shuffle(shuffle.seed, replacing(shuffle.entropy, seat, entropy)))


def _scored(game: Game, event: events.DealEnded) -> Game:
    totals = tuple(game.totals[seat] + event.points[seat] for seat in SEATS)
    return game._replace(
        phase=Phase.DEALING,
        scored=(*game.scored, _the(game.deal)),
        scores=(*game.scores, DealScore(event.points, event.shooter, totals)),
        totals=totals,
    )


def _joined(game: Game, event: events.PlayerJoined) -> Game:
    table = _the(game.table)
    # A quick match counts no arrivals, or one stranger could use up a seat for everyone else.
    if _the(table.lobby).invite_code:
        table = _after_arrival(game, event.seat)
    if event.starts_at:
        table = table._replace(lobby=_the(table.lobby)._replace(starts_at=event.starts_at, complete=True))
    occupants = replacing(game.occupants, event.seat, Occupant(event.player_id))
    return game._replace(occupants=occupants, table=table)


def _freed(game: Game, event: events.PlayerLeft) -> Game:
    """The person's randomness goes with them."""
    game = game._replace(occupants=replacing(game.occupants, event.seat, Occupant()))
    table = _the(game.table)
    lobby = _the(table.lobby)
    if lobby.host == event.seat:
        host = format_1.new_host(game) if event.new_host is None else event.new_host
        game = game._replace(table=table._replace(lobby=lobby._replace(host=host)))
    return _with_entropy(game, event.seat, b"") if game.next_shuffle else game


def _kept_by_a_bot(game: Game, event: events.PlayerLeft) -> Game:
    table, kept = _the(game.table), game.occupants[event.seat]._replace(bot=event.stand_in)
    return game._replace(
        occupants=replacing(game.occupants, event.seat, kept),
        table=table._replace(away=(*table.away, event.seat)),
    )


def _returned(game: Game, seat: Seat) -> Game:
    table = _after_arrival(game, seat)
    away = tuple(other for other in table.away if other != seat)
    return game._replace(
        occupants=replacing(game.occupants, seat, game.occupants[seat]._replace(bot=None)),
        table=table._replace(away=away, misses=replacing(table.misses, seat, 0)),
    )


def _after_arrival(game: Game, seat: Seat) -> SharedTable:
    table = _the(game.table)
    earlier = [arrival for arrival in table.arrivals if arrival.turn == game.turn]
    return table._replace(arrivals=(*earlier, Arrival(game.turn, seat)))


def _started(game: Game, event: events.GameStarted) -> Game:
    table = _the(game.table)
    by_invitation = bool(table.lobby and table.lobby.invite_code)
    return game._replace(
        phase=Phase.DEALING,
        occupants=tuple(each if each.player_id else Occupant(bot=table.level) for each in game.occupants),
        table=table._replace(
            lobby=None, by_invitation=by_invitation, rated=event.rated, clocked=event.clocked
        ),
    )


def _the(part: T | None) -> T:
    if part is None:
        raise ValueError("an event came before what it belongs to")
    return part
