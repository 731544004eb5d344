"""Reasons for a pass. Each comes with the cards that it is true of."""

from collections.abc import Iterator

from hearts_ai.ranks import HIGH_SPADES, LOW_SPADES, QUEEN, highest, lowest
from hearts_ai.reasons.moons import beats_own_moon
from hearts_ai.reasons.play import JACK, JACK_CATCHERS
from hearts_engine.advice import Advice, Reason
from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, Cards, Suit
from hearts_engine.play.seat_view import PassView

_ENOUGH_GUARDS = 4
_HIGH = 10
_LOW = 5
_SHORT = 3
_SIDE_SUITS = (Suit.CLUBS, Suit.DIAMONDS)


def parts(view: PassView, given: Cards, moon_is_in_reach: bool) -> Iterator[Advice]:
    """Each card is in one part, with the most telling reason that is true of it. A last may have none."""
    unexplained, kept = given, view.hand - given
    is_for_a_moon = moon_is_in_reach and beats_own_moon(view) is None
    for cards, reason in _reasons(view, given, is_for_a_moon):
        if cards & unexplained:
            yield Advice(tuple(cards & unexplained), reason)
            unexplained -= cards
    if view.rules.jack_of_diamonds and not is_for_a_moon:
        if kept & JACK:
            yield Advice((), Reason("KEEP_JACK"))
        elif kept & JACK_CATCHERS:
            yield Advice((), Reason("KEEP_FOR_JACK", card=max(kept & JACK_CATCHERS)))


def _reasons(view: PassView, given: Cards, is_for_a_moon: bool) -> Iterator[tuple[Cards, Reason]]:
    """A reason whose cards are not among those given says nothing."""
    hand = view.hand
    kept, high_spades = hand - given, given & HIGH_SPADES
    if is_for_a_moon:
        yield given, Reason("PASS_FOR_MOON")
    if len(hand & LOW_SPADES) < _ENOUGH_GUARDS:
        yield QUEEN, Reason("PASS_QUEEN")
        if high_spades and not kept & HIGH_SPADES and QUEEN_OF_SPADES not in kept:
            yield high_spades, Reason("PASS_HIGH_SPADE", card=highest(high_spades))
    if view.rules.jack_of_diamonds:
        yield JACK, Reason("PASS_JACK")
    guards_the_queen = QUEEN_OF_SPADES in kept and len(kept & LOW_SPADES) >= _ENOUGH_GUARDS
    for suit in (*_SIDE_SUITS, Suit.HEARTS):
        if not kept & suit.cards:
            yield suit.cards, Reason("PASS_VOID_FOR_QUEEN" if guards_the_queen else "PASS_VOID", suit=suit)
    yield from _for_hearts(given & HEARTS, kept & HEARTS)
    for suit in sorted(_SIDE_SUITS, key=lambda suit: -len(given & suit.cards)):
        yield from _for_a_side_suit(suit, given & suit.cards, kept & suit.cards)
    if high_hearts := _high(given & HEARTS):
        yield high_hearts, Reason("PASS_HIGH_HEART", card=highest(high_hearts))
    yield QUEEN, Reason("PASS_THIRTEEN_POINTS")
    if high_spades and QUEEN_OF_SPADES not in kept:
        yield high_spades, Reason("PASS_QUEEN_CATCHER", card=highest(high_spades))
    yield from _for_what_is_left(given, kept)


def _for_hearts(given: Cards, kept: Cards) -> Iterator[tuple[Cards, Reason]]:
    if not given or not kept:
        return
    if highest(kept) > highest(given) and highest(kept).rank >= 12 and len(kept) > 1:
        yield given, Reason("PASS_KEEP_STOPPER", card=highest(kept))
    if len(given) > 1:
        yield _high(given), Reason("PASS_HIGH_HEART", card=highest(given))


def _for_a_side_suit(suit: Suit, given: Cards, kept: Cards) -> Iterator[tuple[Cards, Reason]]:
    if not given or not kept:
        return
    if len(kept) == 1:
        yield given, Reason("PASS_SHORTEN", suit=suit)
    if highest(given).rank >= _HIGH:
        if lowest(kept).rank <= _LOW:
            yield given.above(highest(kept)), Reason("PASS_KEEP_LOW", suit=suit)
        if lowest(given | kept).rank > _LOW:
            yield given.above(highest(kept)), Reason("PASS_UNGUARDED", suit=suit)


def _for_what_is_left(given: Cards, kept: Cards) -> Iterator[tuple[Cards, Reason]]:
    yield _high(given), Reason("PASS_HIGH")
    for suit in Suit:
        rest = kept & suit.cards
        if rest:
            yield given.above(highest(rest)), Reason("PASS_HIGHEST", suit=suit)
        if len(rest) <= _SHORT and not rest & (QUEEN | HIGH_SPADES):
            yield suit.cards, Reason("PASS_FEWER", suit=suit)
    yield given, Reason("PASS_ON_BALANCE")


def _high(cards: Cards) -> Cards:
    return Cards.of(card for card in cards if card.rank >= _HIGH)
