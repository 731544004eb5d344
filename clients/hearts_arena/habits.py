"""What a side does with its choices: the figures that tell one style from another."""

from collections.abc import Iterator
from enum import StrEnum

from hearts_ai.ranks import LOW_SPADES
from hearts_engine.play.cards import NO_CARDS, QUEEN_OF_SPADES, Card, Cards
from hearts_engine.play.seat_view import PassView, PlayView, SeatView

_HIGH_RANK = 10


class Habit(StrEnum):
    KEEPS_THE_QUEEN = "keeps_the_queen"
    HUNTS_THE_QUEEN = "hunts_the_queen"
    LEADS_HIGH = "leads_high"
    OVERTAKES = "overtakes"
    FOLLOWS_LOWEST = "follows_lowest"


def habits_in(view: SeatView, cards: tuple[Card, ...]) -> Iterator[tuple[Habit, bool]]:
    """Each habit that the seat was free to show or not, and whether its move did."""
    if isinstance(view, PassView):
        if QUEEN_OF_SPADES in view.hand:
            yield Habit.KEEPS_THE_QUEEN, QUEEN_OF_SPADES not in cards
        return
    for habit, showing in _cards_that_show(view).items():
        if showing and showing != view.legal:
            yield habit, cards[0] in showing


def _cards_that_show(view: PlayView) -> dict[Habit, Cards]:
    legal, trick = view.legal, view.board.trick
    if trick.led is None:
        return {
            Habit.HUNTS_THE_QUEEN: legal & LOW_SPADES if QUEEN_OF_SPADES in view.outstanding else NO_CARDS,
            Habit.LEADS_HIGH: Cards.of(card for card in legal if card.rank >= _HIGH_RANK),
        }
    if not legal & trick.led.cards:
        return {}
    return {Habit.OVERTAKES: legal.above(trick.best), Habit.FOLLOWS_LOWEST: Cards.of([min(legal)])}
