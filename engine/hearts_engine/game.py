"""A game's state, and the fold that builds it from events."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple, assert_never

from hearts_engine.board import NO_POINTS
from hearts_engine.deal import Deal
from hearts_engine.events import (
    CardPlayed,
    CardsPassed,
    DealEnded,
    DealStarted,
    Event,
    GameCreated,
    GameEnded,
    HintGiven,
    PassesExchanged,
)
from hearts_engine.players import Mode, Occupant
from hearts_engine.rules import STANDARD, Rules
from hearts_engine.seats import SEATS, BySeat, PassDirection, Seat, replacing


class Phase(Enum):
    DEALING = auto()
    PASSING = auto()
    PLAYING = auto()
    ENDED = auto()


class Game(NamedTuple):
    rules: Rules = STANDARD
    mode: Mode = Mode.BOTS
    occupants: BySeat[Occupant] = (Occupant(),) * 4
    hints_allowed: bool = False
    phase: Phase = Phase.DEALING
    turn: int = 0
    """The count of moves made before this turn began. The four passes of a deal share one turn."""
    deal: Deal | None = None
    """The latest deal, which stays here after it is scored until the next is dealt."""
    scored: tuple[Deal, ...] = ()
    totals: BySeat[int] = NO_POINTS
    winner: Seat | None = None
    hints: BySeat[HintGiven | None] = (None,) * 4
    """The latest that each seat took."""

    @property
    def deals(self) -> tuple[Deal, ...]:
        """The scored deals, and the one under way."""
        if self.deal is None or (self.scored and self.scored[-1] is self.deal):
            return self.scored
        return (*self.scored, self.deal)

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        return () if self.deal is None or self.phase is Phase.ENDED else self.deal.waiting_for

    @property
    def next_direction(self) -> PassDirection:
        if not self.rules.passing:
            return PassDirection.NONE
        return PassDirection.LEFT if self.deal is None else self.deal.direction.following

    def is_assisted(self, seat: Seat) -> bool:
        return self.hints[seat] is not None

    def hint_this_turn(self, seat: Seat) -> HintGiven | None:
        hint = self.hints[seat]
        return hint if hint and hint.turn == self.turn else None

    def seat_of(self, player_id: str) -> Seat | None:
        for seat in SEATS:
            if self.occupants[seat].player_id == player_id:
                return seat
        return None


def evolve(game: Game, event: Event) -> Game:
    """The game after one more event. Events are facts, so nothing is checked here."""
    match event:
        case CardPlayed():
            return game._replace(deal=_deal(game).after_play(event.seat, event.card), turn=game.turn + 1)
        case CardsPassed():
            return game._replace(deal=_deal(game).after_pass(event.seat, event.cards))
        case PassesExchanged():
            return game._replace(deal=_deal(game).after_exchange(), phase=Phase.PLAYING, turn=game.turn + 4)
        case HintGiven():
            return game._replace(hints=replacing(game.hints, event.seat, event))
        case DealStarted():
            deal = Deal.start(game.rules, event.direction, event.hands)
            return game._replace(deal=deal, phase=Phase.PASSING if deal.board is None else Phase.PLAYING)
        case DealEnded():
            totals = tuple(game.totals[seat] + event.points[seat] for seat in SEATS)
            return game._replace(phase=Phase.DEALING, scored=(*game.scored, _deal(game)), totals=totals)
        case GameCreated():
            return Game(event.rules, event.mode, event.occupants, event.hints_allowed)
        case GameEnded():
            return game._replace(phase=Phase.ENDED, winner=event.winner)
        case _:
            assert_never(event)


def fold(events: Iterable[Event], game: Game = Game()) -> Game:  # noqa: B008 (a Game is immutable)
    return reduce(evolve, events, game)


def _deal(game: Game) -> Deal:
    if game.deal is None:
        raise ValueError("a move came before any deal")
    return game.deal
