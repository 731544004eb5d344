"""A bot's move, with the reason for it."""

from hearts_ai.bots import choose
from hearts_ai.reasons import reason_for
from hearts_engine.advice import Advice
from hearts_engine.players import Level
from hearts_engine.view import SeatView


def advise(view: SeatView, level: Level, seed: int) -> Advice:
    cards = choose(view, level, seed).cards
    return Advice(cards, reason_for(view, cards))
