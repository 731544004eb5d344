"""One of the two cards that are compared, and what can be said of the pair."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from hearts_ai.reasons.play import Play
from hearts_engine.advice import Advice, MistakeKind, Reason
from hearts_engine.play.cards import Card, Suit
from hearts_engine.play.seat_view import PlayView
from hearts_engine.play.seats import Seat

if TYPE_CHECKING:
    from hearts_ai.hard.judging import Outlook

_LIKELIER = 0.1
"""A difference in the chance of winning a trick that is worth a sentence."""
_HIGHER = 0.15
"""The same, in the share of its suit that a card beats."""


class Contrast(NamedTuple):
    kind: MistakeKind
    risk: Advice
    """Of the move that was played."""
    change: Advice
    """What the better move does about it."""


class Move(Play):
    def __init__(self, view: PlayView, card: Card, outlook: Outlook) -> None:
        super().__init__(view, card)
        self.outlook = outlook
        self.suit = card.suit
        self.leads = not self.trick.cards
        self.wins = self.sure_winner(card) == view.seat
        """For certain."""
        self.strength = self.height(card) if self.out(card.suit) else 0.0
        """Roughly the chance that it wins a later trick that another seat leads."""

    @property
    def percent_won(self) -> int:
        """How often it won the trick. A card that can go either way is never said to be certain."""
        return min(max(round(100 * self.outlook.this_trick), 1), 100 if self.wins else 99)

    @property
    def penalties_now(self) -> float:
        """The penalty cards that it takes in this trick, on average. The chance of taking any is no more."""
        return self.outlook.hearts_now + self.outlook.queen_now

    def wins_more_than(self, other: Move) -> bool:
        return self.could_win and self.outlook.this_trick >= other.outlook.this_trick + _LIKELIER

    def is_stronger_than(self, other: Move) -> bool:
        return self.strength > other.strength + (0 if self.suit is other.suit else _HIGHER)

    def says(
        self,
        code: str,
        seat: Seat | None = None,
        suit: Suit | None = None,
        card: Card | None = None,
        number: int | None = None,
    ) -> Advice:
        return Advice((self.card,), Reason(code, seat, suit, card, number))
