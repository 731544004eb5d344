"""The face-up part of a deal, and what it allows a hand to play."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from hearts_engine.cards import HEARTS, NO_CARDS, PENALTY_CARDS, QUEEN_OF_SPADES, TWO_OF_CLUBS, Card, Cards
from hearts_engine.refusal import Refusal
from hearts_engine.rules import Rules
from hearts_engine.seats import SEATS, BySeat, Seat, replacing
from hearts_engine.trick import Trick

ALL_POINTS = 26
NO_POINTS = (0, 0, 0, 0)


class Options(NamedTuple):
    """The cards of a hand that may be used now. One rule stands against all the others."""

    legal: Cards
    against_the_rest: Refusal


class Board(NamedTuple):
    """Everyone at the table knows all of this."""

    rules: Rules
    trick: Trick
    tricks: tuple[Trick, ...] = ()
    taken: BySeat[int] = NO_POINTS
    hearts_broken: bool = False

    @staticmethod
    def opened_by(leader: Seat, rules: Rules) -> Board:
        return Board(rules, Trick(leader))

    def options(self, hand: Cards) -> Options:
        """What the seat on turn may play. A rule gives way when it would leave nothing."""
        led, first_trick = self.trick.led, not self.tricks
        if led is None and first_trick:
            return Options(hand & Cards(TWO_OF_CLUBS.bit), Refusal.MUST_LEAD_TWO_OF_CLUBS)
        if led is None:
            return Options(hand if self.hearts_broken else (hand - HEARTS) or hand, Refusal.HEARTS_NOT_BROKEN)
        if following := hand & led.cards:
            return Options(following, Refusal.MUST_FOLLOW_SUIT)
        barred = PENALTY_CARDS if first_trick and not self.rules.points_on_first_trick else NO_CARDS
        return Options((hand - barred) or hand, Refusal.NO_POINTS_ON_FIRST_TRICK)

    def after(self, card: Card) -> Board:
        """The board once the seat on turn has played a card that `options` allowed."""
        trick = Trick(self.trick.leader, (*self.trick.cards, card))
        breaks_hearts = card in HEARTS or (card is QUEEN_OF_SPADES and self.rules.queen_breaks_hearts)
        hearts_broken = self.hearts_broken or breaks_hearts
        if not trick.is_complete:
            return Board(self.rules, trick, self.tricks, self.taken, hearts_broken)
        winner = trick.winner
        taken = replacing(self.taken, winner, self.taken[winner] + trick.points)
        return Board(self.rules, Trick(winner), (*self.tricks, trick), taken, hearts_broken)

    def plays(self) -> Iterator[tuple[Seat, Card]]:
        for trick in (*self.tricks, self.trick):
            yield from trick.plays()

    @property
    def played(self) -> Cards:
        return Cards.of(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def is_finished(self) -> bool:
        return len(self.tricks) == 13

    @property
    def shooter(self) -> Seat | None:
        """The seat that has taken every point."""
        return self.taken.index(ALL_POINTS) if ALL_POINTS in self.taken else None

    @property
    def points(self) -> BySeat[int]:
        """What the tricks so far cost each seat: what it took, unless someone shot the moon."""
        if (shooter := self.shooter) is None:
            return self.taken
        return tuple(0 if seat == shooter else ALL_POINTS for seat in SEATS)
