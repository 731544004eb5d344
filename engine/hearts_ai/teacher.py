"""A bot's move, with the reason for it."""

from functools import cache

from hearts_ai.bots import choose
from hearts_ai.reasons import advice_for
from hearts_engine.advice import Advice
from hearts_engine.game.players import Level, Style
from hearts_engine.play.cards import Card
from hearts_engine.play.seat_view import SeatView


def advise(view: SeatView, level: Level, seed: int, style: Style = Style.HOPS) -> Advice:
    return explained(view, choose(view, level, seed, style).cards, level, seed)


def explained(view: SeatView, cards: tuple[Card, ...], level: Level, seed: int) -> Advice:
    """Only Hard sees a moon coming, so only its moves are explained by looking ahead."""
    if level is not Level.HARD:
        return advice_for(view, cards)
    from hearts_ai.hard.judging import forecast  # it loads numba, which the other levels do without

    return advice_for(view, cards, cache(lambda move: forecast(view, move, seed)))
