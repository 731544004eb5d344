"""What the cards and the moon are worth."""

from collections.abc import Iterable, Mapping

from hearts_engine.play.cards import DECK, HEARTS, QUEEN_OF_SPADES, Card, Cards
from hearts_engine.play.seats import SEATS, BySeat, Seat


class Scoring:
    """Nothing else knows a card's value or what makes a moon. `Rules.scoring` gives a table's."""

    def __init__(self, values: Mapping[Card, int], moon_points: int) -> None:
        self.values = {card: values.get(card, 0) for card in DECK}
        """What each of the 52 costs the seat that takes it."""
        self.penalty_cards = Cards.of(card for card, value in values.items() if value > 0)
        """A seat that takes all of these shoots the moon."""
        self.moon_points = moon_points
        """What a moon costs each of the other seats."""

    def value(self, cards: Iterable[Card]) -> int:
        return sum([self.values[card] for card in cards])

    def shooter(self, won: BySeat[Cards]) -> Seat | None:
        """The seat that has taken every penalty card."""
        return next((seat for seat in SEATS if self.penalty_cards <= won[seat]), None)

    def moon(self, shooter: Seat) -> BySeat[int]:
        """What a deal costs each seat when one of them shoots the moon."""
        return tuple(0 if seat == shooter else self.moon_points for seat in SEATS)


STANDARD_SCORING = Scoring(dict.fromkeys(HEARTS, 1) | {QUEEN_OF_SPADES: 13}, moon_points=26)
