"""The face-up part of a deal, and what it allows a hand to play."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hearts_engine.play.cards import CLUBS, HEARTS, NO_CARDS, QUEEN_OF_SPADES, TWO_OF_CLUBS, Card, Cards
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import HeartsLead, Rules
from hearts_engine.play.seats import BySeat, Seat, replacing
from hearts_engine.play.trick import Trick

NO_POINTS = (0, 0, 0, 0)

_HEARTS_AND_QUEEN = HEARTS | Cards.of([QUEEN_OF_SPADES])


class Options(NamedTuple):
    """The cards of a hand that may be used now. One rule refuses all its other cards."""

    legal: Cards
    against_the_rest: Refusal


class Board(NamedTuple):
    """Everyone at the table knows all of this."""

    rules: Rules
    trick: Trick
    tricks: tuple[Trick, ...] = ()
    won: BySeat[Cards] = (NO_CARDS,) * 4
    """The cards in each seat's tricks."""
    hearts_broken: bool = False
    """Whether hearts may be led. Where they need no breaking, it is true from the start."""

    @staticmethod
    def opened_by(leader: Seat, rules: Rules) -> Board:
        return Board(rules, Trick(leader), hearts_broken=rules.hearts_lead is HeartsLead.ANY_TIME)

    @staticmethod
    def after_plays(leader: Seat, rules: Rules, plays: Sequence[Card]) -> Board:
        """The same as `after` for each card from the first, but a trick at a time."""
        tricks, won = [], [NO_CARDS] * 4
        whole = len(plays) - len(plays) % 4
        for start in range(0, whole, 4):
            tricks.append(trick := Trick(leader, tuple(plays[start : start + 4])))
            leader = trick.winner
            won[leader] = won[leader].adding(trick.cards)
        hearts_broken = rules.hearts_lead is HeartsLead.ANY_TIME or bool(Cards.of(plays) & breakers(rules))
        return Board(rules, Trick(leader, tuple(plays[whole:])), tuple(tricks), tuple(won), hearts_broken)

    def options(self, hand: Cards) -> Options:
        """What the seat on turn may play. A rule gives way when it would leave nothing."""
        played, first_trick = self.trick.cards, not self.tricks
        if not played and first_trick:
            if self.rules.any_club_opens:
                return Options(hand & CLUBS, Refusal.MUST_OPEN_WITH_CLUB)
            return Options(hand & Cards(TWO_OF_CLUBS.bit), Refusal.MUST_LEAD_TWO_OF_CLUBS)
        if not played:
            any_card = self.hearts_broken or hand <= leads_hearts_unbroken(self.rules)
            return Options(hand if any_card else hand - HEARTS, Refusal.HEARTS_NOT_BROKEN)
        if following := hand & played[0].suit.cards:
            return Options(following, Refusal.MUST_FOLLOW_SUIT)
        barred = barred_from_first_trick(self.rules) if first_trick else NO_CARDS
        return Options((hand - barred) or hand, Refusal.NO_POINTS_ON_FIRST_TRICK)

    def after(self, card: Card) -> Board:
        """The board once the seat on turn has played a card that `options` allowed."""
        rules, (leader, cards), tricks, won, hearts_broken = self
        trick = Trick(leader, (*cards, card))
        if not hearts_broken and card.bit & _HEARTS_AND_QUEEN.mask:  # most cards are spared the two calls
            hearts_broken = card in breakers(rules)
        if len(cards) < 3:
            return Board(rules, trick, tricks, won, hearts_broken)
        winner = trick.winner
        won = replacing(won, winner, won[winner].adding(trick.cards))
        return Board(rules, Trick(winner), (*tricks, trick), won, hearts_broken)

    def plays(self) -> Iterator[tuple[Seat, Card]]:
        for trick in (*self.tricks, self.trick):
            yield from trick.plays()

    @property
    def cards(self) -> list[Card]:
        """In the order of play."""
        return [card for trick in (*self.tricks, self.trick) for card in trick.cards]

    @property
    def played(self) -> Cards:
        return self.in_tricks.adding(self.trick.cards)

    @property
    def in_tricks(self) -> Cards:
        """The cards of the finished tricks."""
        first, second, third, fourth = self.won
        return first | second | third | fourth

    @property
    def is_finished(self) -> bool:
        return len(self.tricks) == 13

    @property
    def is_settled(self) -> bool:
        """Every point card has been taken, so the tricks that are left change no score."""
        return self.rules.scoring.point_cards <= self.in_tricks

    @property
    def taken(self) -> BySeat[int]:
        """What each seat's tricks are worth, with no regard to a moon."""
        return self.rules.scoring.taken(self.won)

    @property
    def shooter(self) -> Seat | None:
        return self.rules.scoring.shooter(self.won)

    @property
    def points(self) -> BySeat[int]:
        """What the tricks so far cost each seat: what it took, unless someone shot the moon."""
        return self.rules.scoring.points(self.won)


def breakers(rules: Rules) -> Cards:
    """The cards that break hearts."""
    return _HEARTS_AND_QUEEN if rules.queen_breaks_hearts else HEARTS


def leads_hearts_unbroken(rules: Rules) -> Cards:
    """A hand that has only cards from among these may lead a heart before hearts are broken."""
    return _HEARTS_AND_QUEEN if rules.hearts_lead is HeartsLead.INSTEAD_OF_QUEEN else HEARTS


def barred_from_first_trick(rules: Rules) -> Cards:
    return NO_CARDS if rules.points_on_first_trick else rules.scoring.penalty_cards
