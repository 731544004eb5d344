"""The fold that builds a game from its events. Events are facts, so nothing is checked here."""

from collections.abc import Iterable
from functools import reduce
from typing import TypeVar, assert_never

from hearts_engine.events import (
    AlreadySo,
    CardPlayed,
    CardsPassed,
    ClockExtended,
    DealEnded,
    DealStarted,
    EntropyAdded,
    Event,
    GameCreated,
    GameEnded,
    GameStarted,
    HintGiven,
    PassesExchanged,
    PlayerJoined,
    PlayerLeft,
    PlayerReturned,
    SeedCommitted,
)
from hearts_engine.game.players import Occupant
from hearts_engine.game.shared_table import SharedTable
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.deal import Deal
from hearts_engine.play.seats import SEATS, replacing
from hearts_engine.play.shuffle import Shuffle

T = TypeVar("T")


def fold(events: Iterable[Event], game: Game = Game()) -> Game:  # noqa: B008 (a Game is immutable)
    return reduce(evolve, events, game)


def evolve(game: Game, event: Event) -> Game:
    match event:
        case CardPlayed():
            deal = _the(game.deal).after_play(event.seat, event.card)
            return game.after_a_card(deal, _after_move(game, event))
        case CardsPassed():
            deal = _the(game.deal).after_pass(event.seat, event.cards)
            return game._replace(deal=deal, table=_after_move(game, event))
        case PassesExchanged():
            deal = _the(game.deal).after_exchange()
            return game._replace(deal=deal, phase=Phase.PLAYING, turn=game.turn + 4)
        case HintGiven():
            return game._replace(hints=replacing(game.hints, event.seat, event))
        case SeedCommitted():
            return game._replace(next_shuffle=Shuffle(event.seed))
        case EntropyAdded():
            seed, entropy = _the(game.next_shuffle)
            return game._replace(next_shuffle=Shuffle(seed, replacing(entropy, event.seat, event.entropy)))
        case DealStarted():
            deal = Deal.start(game.rules, event.direction, event.hands, event.shuffle)
            phase = Phase.PASSING if deal.board is None else Phase.PLAYING
            return game._replace(deal=deal, phase=phase, next_shuffle=None)
        case DealEnded():
            totals = tuple(game.totals[seat] + event.points[seat] for seat in SEATS)
            return game._replace(phase=Phase.DEALING, scored=(*game.scored, _the(game.deal)), totals=totals)
        case GameCreated(rules, mode, occupants, hints_allowed, daily, table):
            phase = Phase.LOBBY if table else Phase.DEALING
            return Game(rules, mode, occupants, hints_allowed, daily, table, phase)
        case PlayerJoined():
            return _joined(game, _the(game.table), event)
        case PlayerLeft():
            return _left(game, _the(game.table), event) if event.stand_in else _freed(game, event)
        case PlayerReturned():
            return _returned(game, _the(game.table), event)
        case GameStarted():
            return _started(game, _the(game.table), event)
        case ClockExtended() | AlreadySo():
            return game
        case GameEnded():
            return game._replace(phase=Phase.ENDED, ending=event.ending, winner=event.winner)
        case _:
            assert_never(event)


def _after_move(game: Game, move: CardPlayed | CardsPassed) -> SharedTable | None:
    table, seat = game.table, move.seat
    if table is None or not game.occupants[seat].player_id or not (move.author.bot or table.misses[seat]):
        return table
    return table._replace(
        misses=replacing(table.misses, seat, table.misses[seat] + 1 if move.author.timed_out else 0),
        covered=replacing(table.covered, seat, table.covered[seat] + bool(move.author.bot)),
    )


def _joined(game: Game, table: SharedTable, event: PlayerJoined) -> Game:
    if event.starts_at:
        table = table._replace(lobby=_the(table.lobby)._replace(starts_at=event.starts_at, complete=True))
    occupants = replacing(game.occupants, event.seat, Occupant(event.player_id))
    return game._replace(occupants=occupants, table=table)


def _freed(game: Game, event: PlayerLeft) -> Game:
    """A host who leaves hands the table on, and nobody's randomness outlasts their seat."""
    game = game._replace(occupants=replacing(game.occupants, event.seat, Occupant()))
    table = _the(game.table)
    lobby = _the(table.lobby)
    if lobby.host == event.seat:
        game = game._replace(table=table._replace(lobby=lobby._replace(host=min(game.present, default=None))))
    return evolve(game, EntropyAdded(event.seat, b"")) if game.next_shuffle else game


def _left(game: Game, table: SharedTable, event: PlayerLeft) -> Game:
    kept = game.occupants[event.seat]._replace(bot=event.stand_in)
    return game._replace(
        occupants=replacing(game.occupants, event.seat, kept),
        table=table._replace(leavers=(*table.leavers, event.seat)),
    )


def _returned(game: Game, table: SharedTable, event: PlayerReturned) -> Game:
    leavers = tuple(seat for seat in table.leavers if seat != event.seat)
    return game._replace(
        occupants=replacing(game.occupants, event.seat, game.occupants[event.seat]._replace(bot=None)),
        table=table._replace(leavers=leavers, misses=replacing(table.misses, event.seat, 0)),
    )


def _started(game: Game, table: SharedTable, event: GameStarted) -> Game:
    return game._replace(
        phase=Phase.DEALING,
        occupants=tuple(each if each.player_id else Occupant(bot=table.level) for each in game.occupants),
        table=table._replace(lobby=None, rated=event.rated, clocked=event.clocked),
    )


def _the(part: T | None) -> T:
    if part is None:
        raise ValueError("an event came before what it belongs to")
    return part
