"""The face-up part of a deal, and what it allows a hand to play."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hearts_engine.play.cards import HEARTS, NO_CARDS, PENALTY_CARDS, TWO_OF_CLUBS, Card, Cards
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import Rules
from hearts_engine.play.seats import SEATS, BySeat, Seat, replacing
from hearts_engine.play.trick import Trick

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

    @staticmethod
    def after_plays(leader: Seat, rules: Rules, plays: Sequence[Card]) -> Board:
        """The same as `after` for each card from the first, but a trick at a time."""
        tricks, taken = [], [0, 0, 0, 0]
        whole = len(plays) - len(plays) % 4
        for start in range(0, whole, 4):
            tricks.append(trick := Trick(leader, tuple(plays[start : start + 4])))
            leader = trick.winner
            taken[leader] += trick.points
        hearts_broken = bool(Cards.of(plays) & _breakers(rules))
        return Board(rules, Trick(leader, tuple(plays[whole:])), tuple(tricks), tuple(taken), hearts_broken)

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
        rules, (leader, cards), tricks, taken, hearts_broken = self
        trick = Trick(leader, (*cards, card))
        if card.points and not hearts_broken:
            hearts_broken = card in _breakers(rules)
        if len(cards) < 3:
            return Board(rules, trick, tricks, taken, hearts_broken)
        winner = trick.winner
        if points := trick.points:
            taken = replacing(taken, winner, taken[winner] + points)
        return Board(rules, Trick(winner), (*tricks, trick), taken, hearts_broken)

    def plays(self) -> Iterator[tuple[Seat, Card]]:
        for trick in (*self.tricks, self.trick):
            yield from trick.plays()

    @property
    def cards(self) -> list[Card]:
        """In the order of play."""
        return [card for trick in (*self.tricks, self.trick) for card in trick.cards]

    @property
    def played(self) -> Cards:
        return Cards.of(self.cards)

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


def _breakers(rules: Rules) -> Cards:
    """The cards that break hearts."""
    return PENALTY_CARDS if rules.queen_breaks_hearts else HEARTS
