"""Reasons for a pass."""

from collections.abc import Iterator

from hearts_ai.ranks import HIGH_SPADES, LOW_SPADES, highest, lowest
from hearts_engine.advice import Reason
from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, Cards, Suit

_ENOUGH_GUARDS = 4
_HIGH = 10
_LOW = 5
_SIDE_SUITS = (Suit.CLUBS, Suit.DIAMONDS)


def reasons(hand: Cards, given: Cards, moon_is_in_reach: bool) -> Iterator[Reason]:
    kept = hand - given
    if moon_is_in_reach:
        yield Reason("PASS_FOR_MOON")
    is_unguarded = len(hand & LOW_SPADES) < _ENOUGH_GUARDS
    if QUEEN_OF_SPADES in given and is_unguarded:
        yield Reason("PASS_QUEEN")
    if given & HIGH_SPADES and is_unguarded and not kept & HIGH_SPADES and QUEEN_OF_SPADES not in kept:
        yield Reason("PASS_HIGH_SPADE", card=highest(given & HIGH_SPADES))
    guards_the_queen = QUEEN_OF_SPADES in kept and len(kept & LOW_SPADES) >= _ENOUGH_GUARDS
    for suit in (*_SIDE_SUITS, Suit.HEARTS):
        if given & suit.cards and not kept & suit.cards:
            yield Reason("PASS_VOID_FOR_QUEEN" if guards_the_queen else "PASS_VOID", suit=suit)
    yield from _for_hearts(given & HEARTS, kept & HEARTS)
    for suit in sorted(_SIDE_SUITS, key=lambda suit: -len(given & suit.cards)):
        yield from _for_a_side_suit(suit, given & suit.cards, kept & suit.cards)
    if high_hearts := [card for card in given & HEARTS if card.rank >= _HIGH]:
        yield Reason("PASS_HIGH_HEART", card=max(high_hearts))
    if QUEEN_OF_SPADES in given:
        yield Reason("PASS_THIRTEEN_POINTS")
    if given & HIGH_SPADES and QUEEN_OF_SPADES not in kept:
        yield Reason("PASS_QUEEN_CATCHER", card=highest(given & HIGH_SPADES))


def _for_hearts(given: Cards, kept: Cards) -> Iterator[Reason]:
    if not given or not kept:
        return
    if highest(kept) > highest(given) and highest(kept).rank >= 12 and len(kept) > 1:
        yield Reason("PASS_KEEP_STOPPER", card=highest(kept))
    if highest(given).rank >= _HIGH and len(given) > 1:
        yield Reason("PASS_HIGH_HEART", card=highest(given))


def _for_a_side_suit(suit: Suit, given: Cards, kept: Cards) -> Iterator[Reason]:
    if not given or not kept:
        return
    if len(kept) == 1:
        yield Reason("PASS_SHORTEN", suit=suit)
    if highest(given).rank >= _HIGH and highest(given) > highest(kept):
        if lowest(kept).rank <= _LOW:
            yield Reason("PASS_KEEP_LOW", suit=suit)
        if lowest(given | kept).rank > _LOW:
            yield Reason("PASS_UNGUARDED", suit=suit)
