"""What the cards and the moon are worth."""

from collections.abc import Iterable, Mapping
from functools import cache

from hearts_engine.play.cards import DECK, HEARTS, QUEEN_OF_SPADES, Card, Cards
from hearts_engine.play.seats import SEATS, BySeat, Seat

JACK_OF_DIAMONDS = Card.parse("JD")


class Scoring:
    """Nothing else knows a card's value or what makes a moon. `Rules.scoring` gives a table's."""

    def __init__(self, values: Mapping[Card, int], moon_points: int, shooter_points: int = 0) -> None:
        self.values = {card: values.get(card, 0) for card in DECK}
        """What each of the 52 costs the seat that takes it."""
        self.moon_points = moon_points
        """What a moon costs each of the other seats."""
        self.shooter_points = shooter_points
        """What it costs the shooter: nothing, or less."""
        self.point_cards = Cards.of(card for card in DECK if self.values[card])
        """The cards that change a score, either way."""
        self.penalty_cards = Cards.of(card for card in DECK if self.values[card] > 0)
        """A seat that takes all of these shoots the moon."""
        self.most_points = max(moon_points, sum(self.values[card] for card in self.penalty_cards))
        """No deal costs a seat more than this."""
        self.fewest_points = shooter_points + sum(min(value, 0) for value in self.values.values())
        """Nor less than this."""
        self._values_by_index = tuple(self.values.values())  # quicker than hashing a card

    def value(self, cards: Iterable[Card]) -> int:
        points = 0
        for card in cards:
            points += self._values_by_index[card.index]
        return points

    def taken(self, won: BySeat[Cards]) -> BySeat[int]:
        """What the cards that each seat has won are worth, with no regard to a moon."""
        return tuple([self.value(cards & self.point_cards) for cards in won])

    def shooter(self, won: BySeat[Cards]) -> Seat | None:
        """The seat that has taken every penalty card."""
        return next((seat for seat in SEATS if self.penalty_cards <= won[seat]), None)

    def moon(self, shooter: Seat) -> BySeat[int]:
        """What the penalty cards cost each seat when one of them shoots the moon."""
        return tuple(self.shooter_points if seat == shooter else self.moon_points for seat in SEATS)

    def points(self, won: BySeat[Cards]) -> BySeat[int]:
        """What a deal costs each seat. A moon takes the place of the penalty cards, and of no others."""
        if (shooter := self.shooter(won)) is None:
            return self.taken(won)
        moon = self.moon(shooter)
        return tuple(moon[seat] + self.value(won[seat] - self.penalty_cards) for seat in SEATS)


@cache
def scoring_of(*, jack_of_diamonds: bool, moon_subtracts: bool) -> Scoring:
    """Stored games rely on these values. Others need a house rule, which a game's first event then stores."""
    values = dict.fromkeys(HEARTS, 1) | {QUEEN_OF_SPADES: 13}
    if jack_of_diamonds:
        values[JACK_OF_DIAMONDS] = -10
    return Scoring(values, 0, shooter_points=-26) if moon_subtracts else Scoring(values, moon_points=26)
