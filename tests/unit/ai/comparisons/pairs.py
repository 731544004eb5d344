"""Pairs of moves in seeded deals, with what the seat could know worked out apart from the code under test."""

from functools import cache, cached_property
from itertools import permutations
from random import Random
from typing import NamedTuple

from hearts_ai.comparisons import Comparison, Tried, compare, why_equal
from hearts_engine.advice import Advice, Reason
from hearts_engine.play.cards import QUEEN_OF_SPADES as QUEEN
from hearts_engine.play.cards import TWO_OF_CLUBS, Suit
from hearts_engine.play.rules import Rules
from hearts_engine.play.scoring import JACK_OF_DIAMONDS as JACK
from hearts_engine.play.seat_view import view_of
from tests.stories import game_after
from tests.unit.ai.reasons.lessons import DEALS_PLAYED, Lesson, above, any_positions, below, of, value

DEALS = 120
JACK_LED = [
    (
        game_after(
            "2C AC 3C 4C  JD", "QD AD 2S 3S 4S 5S 6S 7S 2H 3H 4H 5H", Rules(jack_of_diamonds=True)
        ).deal,
        (0, 0, 0, 0),
    )
]
"""Too rare to wait for: two cards that beat the jack, and one between them elsewhere."""


class Outlook(NamedTuple):
    this_trick: float = 0
    queen: float = 0
    queen_now: float = 0
    hearts: float = 0
    hearts_now: float = 0
    jack: float = 0
    own_moon: float = 0
    other_moon: float = 0
    win: float | None = None


class Side(Lesson):
    """One of the two moves."""

    def __init__(self, deal, totals, cards):
        advice = Advice(cards, Reason(""))
        super().__init__(deal, totals, advice, advice, None)
        self.suit = self.card.suit

    @cached_property
    def may_hold(self):
        """By seat: the cards that the play so far leaves possible."""
        board, passed = self.deal.board, self.deal.passes[self.me]
        receiver, opener = self.deal.direction.receiver(self.me), (*board.tricks, board.trick)[0].leader
        cards = {
            seat: {
                card
                for card in self.out
                if (seat == receiver or card not in passed) and (seat == opener or card is not TWO_OF_CLUBS)
            }
            for seat in {0, 1, 2, 3} - {self.me}
        }
        is_broken = self.rules.hearts_lead == "any_time"
        for number, trick in enumerate((*board.tricks, board.trick)):
            for seat, card in trick.plays():
                held = cards.get(seat, set())
                if card.suit is not trick.led:
                    held -= set(of(trick.led, held))
                if number == 0 and value(card) and not self.rules.points_on_first_trick:
                    held &= set(filter(value, held))
                if seat == trick.leader and card.suit is Suit.HEARTS and not is_broken:
                    spared = [QUEEN] if self.rules.hearts_lead == "instead_of_queen" else []
                    held &= {*of(Suit.HEARTS, held), *spared}
                is_broken |= card.suit is Suit.HEARTS or (card is QUEEN and self.rules.queen_breaks_hearts)
        return cards

    @cached_property
    def may_come(self):
        return [card for seat in self.behind for card in self.may_hold[seat]]

    @cached_property
    def must_win(self):
        return self.tops(self.card) and not above(self.card, self.may_come)

    @cached_property
    def may_win(self):
        before = [card for seat, cards in self.may_hold.items() if seat not in self.behind for card in cards]
        must_come = set(above(self.card, self.may_come)) - set(before)
        return self.tops(self.card) and bool(below(self.card, self.may_come) or not must_come)

    @property
    def strength(self):
        return self.risk(self.card)


class Pair(NamedTuple):
    played: Side
    better: Side
    outlooks: tuple[Outlook, Outlook]
    comparison: Comparison


@cache
def pairs():
    """Any two moves, either of which is made out to be the worse in each way that the position allows."""
    found, chance = [], Random(0)
    for deal, totals in (*JACK_LED, *(position for seed in range(DEALS) for position in any_positions(seed))):
        view = view_of(deal, deal.waiting_for[0], totals, DEALS_PLAYED)
        for moves in _some_moves(deal, view, chance):
            played, better = (Side(deal, totals, move) for move in moves)
            for worse, sounder in _losses(played, chance):
                outlooks = (_outlook(played, worse), _outlook(better, sounder))
                tried = (Tried(move, outlook) for move, outlook in zip(moves, outlooks, strict=True))
                found.append(Pair(played, better, outlooks, compare(view, *tried)))
    return found


def _some_moves(deal, view, chance):
    if deal.board is None:
        for shared in range(3):
            cards = chance.sample(list(view.hand), 6 - shared)
            yield tuple(cards[:3]), tuple(cards[-3:])
        return
    moves = [((one,), (other,)) for one, other in permutations(view.legal, 2)]
    # A trick of spades, or one with the jack in it, makes the rarer contrasts, so it has more pairs.
    table = deal.board.trick.cards
    is_rare = JACK in table or (table and {table[0].suit, max(view.legal).suit} == {Suit.SPADES})
    chance.shuffle(moves)
    yield from [pair for pair in moves[: 6 if is_rare else 2] if not why_equal(view, *pair)]


def _losses(side, chance):
    is_now = chance.random() < 0.5
    if side.deal.board is None or QUEEN in (*side.out, *side.hand, *side.table):
        yield {"queen": 0.5, "queen_now": 0.4 * is_now}, {"queen": 0.1}
        if chance.random() < 0.1:
            yield {"queen": 0.1, "hearts": 0.6, "other_moon": 0.04}, {"queen": 0.1 - chance.uniform(0, 0.06)}
    yield {"hearts": 3, "hearts_now": 2 * (not is_now)}, {"hearts": 1, "hearts_now": 0.7 * is_now}
    taken = side.taken if side.deal.board else (0, 0, 0, 0)
    if side.rules.jack_of_diamonds and (side.deal.board is None or JACK not in side.deal.board.in_tricks):
        yield {}, {"jack": 0.5}
    if sum(taken) == taken[side.me] and (is_now or sum(taken)):
        yield {}, {"own_moon": 0.4}
    if not taken[side.me] and taken.count(0) >= 3 and (not is_now or sum(taken)):
        yield {"other_moon": 0.5}, {}
    if side.deal.board and max(side.totals) >= 74:
        own = {"own_moon": 0.4} if sum(taken) == taken[side.me] > 0 else {}
        yield {"win": 0.1, **own}, {"win": 0.4, "other_moon": 0.4 * (not own and taken.count(0) == 3)}


def _outlook(side, figures):
    if side.deal.board is None or not side.may_win:
        return Outlook(**figures)
    return Outlook(1 if side.must_win else 0.01 + 0.9 * side.share_beaten(side.card) ** 2, **figures)
