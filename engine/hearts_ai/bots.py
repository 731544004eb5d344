"""A bot is a function of a view, a level, a seed and a style."""

from random import Random
from typing import NamedTuple, assert_never

from hearts_ai import easy
from hearts_ai.medium.passing import pass_from
from hearts_ai.medium.play import play
from hearts_engine.game.players import Level, Style
from hearts_engine.play.cards import DECK, Card, Cards
from hearts_engine.play.rules import STANDARD
from hearts_engine.play.seat_view import PassView, SeatView
from hearts_engine.play.seats import PassDirection

VERSION = "6"
"""Stored with every bot move. Raise it whenever a bot may choose differently."""


class Choice(NamedTuple):
    cards: tuple[Card, ...]
    """Three to pass, or one to play."""


def choose(view: SeatView, level: Level, seed: int, style: Style = Style.HOPS) -> Choice:
    """The move of a seat that the deal is waiting for."""
    match level:
        case Level.EASY:
            if isinstance(view, PassView):
                return Choice(easy.pass_from(view, Random(seed)))
            return Choice((easy.play(view, Random(seed), style),))
        case Level.MEDIUM:
            if isinstance(view, PassView):
                return Choice(pass_from(view, style))
            return Choice((play(view, style),))
        case Level.HARD:
            from hearts_ai.hard import search

            return Choice(search.choose(view, seed, style))
        case _:
            assert_never(level)


def warm_up(level: Level) -> None:
    """Does now what would slow a level's first choice: Hard compiles its code, or loads it from a cache."""
    hand = Cards.of(list(DECK)[::4])
    choose(PassView(0, STANDARD, PassDirection.LEFT, hand), level, seed=0)
