"""A club player's rough odds."""

from hearts_ai.ranks import HIGH_SPADES
from hearts_ai.reading import Reading
from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, SPADES, Card
from hearts_engine.play.seats import Seat

_HELD_ELSEWHERE = 0.69
"""The chance that a seat lacks one given card: over two in three, as players pass to make voids."""


def height(reading: Reading, card: Card) -> float:
    """The share of its suit's outstanding cards that a card beats; 1 when there are none."""
    outstanding = reading.outstanding.mask
    lower, higher = (outstanding & card.lower).bit_count(), (outstanding & card.higher).bit_count()
    return lower / (lower + higher) if higher else 1.0


def beaters(reading: Reading, card: Card) -> list[Seat]:
    """The seats behind that may have a higher card."""
    return [seat for seat in reading.behind if reading.may_hold[seat].mask & card.higher]


def chance_to_hold(reading: Reading, best: Card, points: int) -> float:
    """That the best card so far wins a trick with these points in it."""
    if not reading.may_be_beaten(best):
        return 1.0
    rivals, ducked = len(beaters(reading, best)), 0.0
    if points >= 0:  # whoever can will duck
        ducked = height(reading, best) ** (rivals / 6 if best is QUEEN_OF_SPADES else rivals / 1.5)
    if not reading.trick.cards:
        return ducked
    holders = len([cards for cards in reading.may_hold if cards.mask & best.higher])
    none_is_behind: float = (1 - rivals / holders) ** len(reading.outstanding.above(best))
    return max(ducked, none_is_behind)


def winners(reading: Reading, card: Card, points: int) -> dict[Seat, float]:
    """Each seat's chance of winning the trick, if this card brings it to these points."""
    trick = reading.trick_after(card)
    holds, rivals = chance_to_hold(reading, trick.best, points), beaters(reading, trick.best)
    return {seat: (1 - holds) / len(rivals) for seat in rivals} | {trick.winner: holds}


def points_to_come(reading: Reading, card: Card) -> float:
    """What the seats behind can be expected to add to a trick that this card is winning."""
    board = reading.view.board
    if not reading.behind or not (board.tricks or board.rules.points_on_first_trick):
        return 0.0
    suit = card.suit.cards
    void_by_chance = _HELD_ELSEWHERE ** len(reading.outstanding & suit)
    points = 0.0
    for seat in reading.behind:
        may_hold = reading.may_hold[seat].mask
        void = void_by_chance if may_hold & suit.mask else 1.0
        if may_hold & QUEEN_OF_SPADES.bit:
            may_drop_her = card in HIGH_SPADES if suit is SPADES else void
            points += may_drop_her * reading.queen_points / reading.queen_holders
        if may_hold & HEARTS.mask:
            points += 1.0 if suit is HEARTS else void
    return points
